import type { Bot, Game, Position } from "../engine/game.js";
import type { Fault } from "../engine/result.js";
import { PIECE_COLOURS } from "./colours.js";
import { defaultBot } from "./defaults/bot.js";
import { defaultRules } from "./defaults/rules.js";
import { viewOf } from "./defaults/view.js";
import type { GameDefinition, GridPosition, KitFault, Presentation, WholeDefinition } from "./definition.js";
import { MAX_ID_LENGTH, MAX_MOVE_LIMIT, MAX_OPTIONS, MAX_SIDE_LENGTH, SHARED_OPTIONS } from "./limits.js";
import type { PlayableGame } from "./view.js";

const OF_A_WHOLE_GAME = [
  "options",
  "parseOptions",
  "isStandard",
  "parseMove",
  "parsePosition",
  "formatPosition",
  "bot",
] as const;

function isName(value: unknown, longest: number): boolean {
  return typeof value === "string" && value.length <= longest && /^[a-z][a-z\d-]*$/.test(value);
}

/** Plug-ins are often plain JavaScript, where no compiler has looked. */
function flawOf(definition: Partial<GameDefinition & WholeDefinition>): string | undefined {
  const {
    id,
    sides,
    start,
    setup,
    words,
    options = [],
    origin = "top-left",
    colours,
    moveLimit = 1,
  } = definition;
  const spelling = "lower-case letters, digits and hyphens";
  if (!isName(id, MAX_ID_LENGTH)) return `"id" must be up to ${MAX_ID_LENGTH} ${spelling}, like "hexapawn"`;
  const areNames = Array.isArray(sides) && sides.every((side) => isName(side, MAX_SIDE_LENGTH));
  if (!areNames || sides.length !== 2 || sides[0] === sides[1]) {
    return `"sides" must be two different names of up to ${MAX_SIDE_LENGTH} ${spelling}, like ["x", "o"]`;
  }
  const missing = (["moves", "play", "outcome"] as const).find(
    (key) => typeof definition[key] !== "function",
  );
  if (missing) return `"${missing}" must be a function`;
  const lacking = setup ? OF_A_WHOLE_GAME.filter((key) => !definition[key]) : [];
  if (lacking.length > 0) {
    return `"setup" makes it a whole Game, which must also have ${lacking.join(", ")}. Add them, or give "start" instead of "setup", and the kit supplies them`;
  }
  if (!setup && typeof start !== "string" && typeof start !== "function") {
    return `"start" must be position text, like "ooo/.../xxx x"`;
  }
  const names = [...SHARED_OPTIONS, ...options.map(({ name }) => name)];
  if (options.length > MAX_OPTIONS || new Set(names).size < names.length) {
    return `"options" may be up to ${MAX_OPTIONS}, each with a name of its own that is none of ${SHARED_OPTIONS.join(", ")}`;
  }
  if (definition.formatPosition && !definition.parsePosition) {
    return `"formatPosition" needs a "parsePosition" that reads its text`;
  }
  if (origin !== "top-left" && origin !== "bottom-left")
    return `"origin" must be "top-left" or "bottom-left"`;
  if (colours && (colours.length !== 2 || !colours.every((colour) => colour in PIECE_COLOURS))) {
    return `"colours" must be two of ${Object.keys(PIECE_COLOURS).join(", ")}`;
  }
  if (!Number.isInteger(moveLimit) || moveLimit < 1 || moveLimit > MAX_MOVE_LIMIT) {
    return `"moveLimit" must be a whole number from 1 to ${MAX_MOVE_LIMIT}`;
  }
  const english = words instanceof URL ? "a folder" : words?.en;
  const hasWords = typeof english === "string" || (english?.name && english.summary && english.rules);
  return hasWords ? undefined : `"words" must have "en": { name, summary, rules }`;
}

function completed(definition: GameDefinition): Game {
  const rules = defaultRules(definition);
  const { bot = {}, dealer } = definition;
  const isWhole = bot.levels && bot.choose && bot.quickMove && bot.solve;
  const whole = isWhole ? (bot as Bot) : { ...defaultBot(definition, rules), ...bot };
  return { ...rules, bot: whole, ...(dealer && { dealer }) };
}

/** Makes a whole game of its rules and a few words. Throws a TypeError that names what is amiss. */
export function defineGame<
  const Side extends string,
  Options extends object = object,
  Why extends Fault = never,
  P extends GridPosition<Side, Options> = GridPosition<Side, Options>,
>(definition: GameDefinition<Side, Options, Why, P>): PlayableGame<P, Options, Why | KitFault>;
export function defineGame<P extends Position, Options extends object, Why extends Fault>(
  definition: WholeDefinition<P, Options, Why>,
): PlayableGame<P, Options, Why>;
export function defineGame(definition: Presentation): PlayableGame {
  const flaw = flawOf(definition ?? {});
  if (flaw) throw new TypeError(`In defineGame, ${flaw}.`);
  const game =
    "setup" in definition ? (definition as WholeDefinition) : completed(definition as GameDefinition);
  return { id: definition.id, ...game, view: viewOf(definition, game), words: definition.words };
}
