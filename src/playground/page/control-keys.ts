/** Keeps a game playable by keyboard: arrows move among a message's controls, and an edit keeps the focus. */

const STEPS: Record<string, readonly [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function liveControls(message: Element): HTMLElement[] {
  return [...message.querySelectorAll<HTMLElement>(".control:not(:disabled)")];
}

function centreOf(control: Element): readonly [x: number, y: number] {
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function cheapest(controls: HTMLElement[], cost: (x: number, y: number) => number): HTMLElement | undefined {
  const costed = controls.map((control) => ({ control, cost: cost(...centreOf(control)) }));
  return costed.filter(({ cost }) => cost < Infinity).sort((one, other) => one.cost - other.cost)[0]?.control;
}

export function moveAmongControls(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  const from = event.target;
  if (!step || !(from instanceof HTMLElement) || !from.matches(".control:not(select)")) return;
  event.preventDefault();
  const [fromX, fromY] = centreOf(from);
  const next = cheapest(liveControls(from.closest("article") ?? from), (x, y) => {
    const ahead = (x - fromX) * step[0] + (y - fromY) * step[1];
    const aside = Math.abs((x - fromX) * step[1] + (y - fromY) * step[0]);
    return ahead > 1 ? ahead + 3 * aside : Infinity;
  });
  next?.focus();
}

/** If the focus was on a control of the old message, it goes to the nearest. If on the message, it stays there. */
export function replaceKeepingFocus(old: HTMLElement, next: HTMLElement): void {
  const focused = old.contains(document.activeElement) ? document.activeElement : null;
  const [fromX, fromY] = centreOf(focused ?? old);
  old.replaceWith(next);
  if (!focused) return;
  const controls = focused === old ? [] : liveControls(next);
  const nearest = cheapest(controls, (x, y) => Math.hypot(x - fromX, y - fromY));
  (nearest ?? next).focus({ preventScroll: true });
}
