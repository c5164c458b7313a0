export type Child = Node | string | undefined | null | false;

/** Strings become text nodes, so nothing that anyone types is ever read as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML">> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

export function byId<Type extends HTMLElement>(id: string, type: new () => Type): Type {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} #${id}.`);
  return found;
}

const drawnFrom = new WeakMap<HTMLElement, string>();

/** Refills a box only when its data changed, keeping its current item in view and the focus on the same id. */
export function redraw(box: HTMLElement, data: unknown, children: () => Node[]): void {
  const key = JSON.stringify(data);
  if (drawnFrom.get(box) === key) return;
  drawnFrom.set(box, key);
  const focused = box.contains(document.activeElement) ? document.activeElement?.id : undefined;
  box.replaceChildren(...children());
  box.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (focused) document.getElementById(focused)?.focus();
}
