import { createContext, Script } from "node:vm";
import { SECOND } from "../base/time.js";
import type { Sprite } from "./scene.js";
import type { Frame, PlayableGame } from "./view.js";

/** A call that is cut off gets a longer try, since the machine may have paused. After one hang, there is no second. */
const TRIES = [SECOND, 4 * SECOND];

/** A script's time-out is the only way that Node has to stop a loop on the thread that runs it. */
const CALL = new Script("work()");
let context: { work?: () => unknown } | undefined;

function tryFor<Value>(timeout: number, work: () => Value): { readonly value: Value } | undefined {
  context ??= createContext({});
  context.work = work;
  try {
    return { value: CALL.runInContext(context, { timeout }) };
  } catch (error) {
    if ((error as NodeJS.ErrnoException)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return undefined;
    throw error;
  }
}

/** The same game for the main thread, where a function that never returns throws instead of hanging the bot. */
export function guarded(game: PlayableGame): PlayableGame {
  let tries = TRIES;
  function call<Value>(name: string, work: () => Value): Value {
    for (const timeout of tries) {
      const done = tryFor(timeout, work);
      if (done) return done.value;
    }
    tries = TRIES.slice(0, 1);
    throw new Error(
      `The plug-in "${game.id}" did not return from ${name}(), and was stopped. Look for a loop that never ends, with: gato check`,
    );
  }
  function guarding<Part extends object>(part: Part): Part {
    const functions = Object.entries(part).filter(([, member]) => typeof member === "function");
    const guard = ([name, member]: [string, (...given: unknown[]) => unknown]) =>
      [name, (...given: unknown[]) => call(name, () => member.apply(part, given))] as const;
    // A part may be an instance of a class, whose methods are not its own.
    return Object.assign(Object.create(part), part, Object.fromEntries(functions.map(guard)));
  }
  const painted = (sprite: Sprite): Sprite => ({
    ...sprite,
    paint: (pen) => call("paint", () => sprite.paint(pen)),
  });
  const view = guarding(game.view);
  const picture = (frame: Frame) => {
    const { backdrop, stamps, cuts } = view.picture(frame);
    return {
      backdrop: painted(backdrop),
      stamps: stamps.map((stamp) => ({ ...stamp, sprite: painted(stamp.sprite) })),
      cuts,
    };
  };
  const { bot, dealer } = game;
  return {
    ...guarding(game),
    bot: guarding(bot),
    ...(dealer && { dealer: guarding(dealer) }),
    view: { ...view, picture },
  };
}
