import { DEFAULT_LEVEL, type Level, type OptionSpec } from "../../src/engine/game.js";
import type { Games, PlayableGame } from "../../src/kit/view.js";
import { PACES, type Pace } from "../../src/tables/table.js";

export const ANYONE = "anyone";
/** A member who is still to be picked. */
export const SOMEONE = "someone";
/** A select has 25 choices, and one is the game's own default. */
const MOST_VALUES = 24;

export type OptionValue = boolean | number | string | undefined;

/** All that the menu has been told. It travels in the ids of its controls, so nothing is kept between taps. */
export interface Choice {
  readonly game: PlayableGame;
  /** A level, `ANYONE`, `SOMEONE` or a member's id. */
  readonly opponent: string;
  readonly side: string | undefined;
  readonly pace: Pace;
  /** For each of the game's options, a place in its `valuesOf`. */
  readonly places: readonly number[];
}

function valuesBesideDefault(spec: OptionSpec): readonly OptionValue[] {
  switch (spec.kind) {
    case "boolean":
      return [true];
    case "text":
      return spec.examples ?? [];
    case "choice":
      return spec.values;
    case "integer": {
      const step = Math.ceil((spec.max - spec.min + 1) / MOST_VALUES);
      return Array.from({ length: (spec.max - spec.min) / step + 1 }, (_, index) => spec.min + index * step);
    }
  }
}

/** What the menu offers for an option. The first, `undefined`, leaves it to the game. */
export function valuesOf(spec: OptionSpec): OptionValue[] {
  const values = valuesBesideDefault(spec);
  const { recommended = false } = spec;
  const missing = recommended === false || values.includes(recommended) ? [] : [recommended];
  return [undefined, ...[...missing, ...values].slice(0, MOST_VALUES)];
}

export function optionsOf({ game, places }: Choice): Record<string, OptionValue> {
  return Object.fromEntries(
    game.options.map((spec, index) => [spec.key, valuesOf(spec)[places[index] ?? 0]]),
  );
}

export function levelOf({ game, opponent }: Choice): Level | undefined {
  return game.bot.levels.find((level) => level === opponent);
}

export function memberOf({ opponent }: Choice): string | undefined {
  return /^\d+$/.test(opponent) ? opponent : undefined;
}

/** Against Gato: at the level that was chosen, or else at the usual one. */
export function againstGato(choice: Choice): Choice {
  const { levels } = choice.game.bot;
  const usual = levels.includes(DEFAULT_LEVEL) ? DEFAULT_LEVEL : (levels[0] ?? DEFAULT_LEVEL);
  return { ...choice, opponent: levelOf(choice) ?? usual };
}

function withPossibleOpponent(choice: Choice): Choice {
  return [ANYONE, SOMEONE].includes(choice.opponent) || memberOf(choice) ? choice : againstGato(choice);
}

/** The last choice if it was of this game. Another game keeps its opponent and pace. */
export function choiceFor(game: PlayableGame, last: Choice | undefined): Choice {
  if (last?.game === game) return last;
  const places = game.options.map((spec) => Math.max(0, valuesOf(spec).indexOf(spec.recommended)));
  const { opponent = "", pace = "normal" } = last ?? {};
  return withPossibleOpponent({ game, opponent, side: undefined, pace, places });
}

/** Options that the new value does not go with fall back to their defaults. */
export function withOption(choice: Choice, index: number, place: number): Choice {
  const changed = { ...choice, places: choice.places.map((old, at) => (at === index ? place : old)) };
  if (choice.game.parseOptions(optionsOf(changed)).ok) return changed;
  return { ...choice, places: choice.places.map((_, at) => (at === index ? place : 0)) };
}

export function formatChoice({ game, opponent, side, pace, places }: Choice): string {
  const sidePlace = side === undefined ? "" : game.sides.indexOf(side);
  return [game.id, opponent, sidePlace, pace, places.map((place) => place.toString(36)).join("")].join(":");
}

/** Nothing if the game has gone. Any other part that no longer fits takes its default. */
export function parseChoice(text: string | undefined, games: Games): Choice | undefined {
  const [id = "", opponent = "", sidePlace, pace, digits = ""] = text?.split(":") ?? [];
  const game = games.get(id);
  if (!game) return undefined;
  const places = game.options.map((spec, index) => {
    const place = Number.parseInt(digits.charAt(index), 36);
    return place < valuesOf(spec).length ? place : 0;
  });
  const side = sidePlace ? game.sides[Number(sidePlace)] : undefined;
  return withPossibleOpponent({
    game,
    opponent,
    side,
    pace: PACES.find((known) => known === pace) ?? "normal",
    places,
  });
}
