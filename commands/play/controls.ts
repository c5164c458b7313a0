import { ComponentType, SelectMenuDefaultValueType } from "discord.js";
import { buttonId } from "../../src/discord/button-id.js";
import { button, clipped, dotted, type Row, rowsOf } from "../../src/discord/components.js";
import { gameControls, rulesButton } from "../../src/discord/game-choice.js";
import type { OptionSpec } from "../../src/engine/game.js";
import type { Games } from "../../src/kit/view.js";
import { optionWords, sideWords, type Words } from "../../src/kit/words.js";
import type { SharedWords } from "../../src/locales/catalogue.js";
import { PACES } from "../../src/tables/table.js";
import {
  ANYONE,
  type Choice,
  formatChoice,
  levelOf,
  memberOf,
  optionsOf,
  SOMEONE,
  valuesOf,
} from "./choice.js";

export const NO_SIDE = "-";

interface Entry {
  readonly value: string;
  readonly label: string;
  readonly description?: string;
}

function select(part: string, choice: Choice, entries: readonly Entry[], chosen: string): Row {
  const options = entries.map(({ value, label, description }) => ({
    value,
    label: clipped(label),
    ...(description && { description: clipped(description) }),
    default: value === chosen,
  }));
  const custom_id = buttonId("play", part, formatChoice(choice));
  return {
    type: ComponentType.ActionRow,
    components: [{ type: ComponentType.StringSelect, custom_id, options }],
  };
}

function opponentRows(choice: Choice, words: Words, hasCompany: boolean): Row[] {
  const member = memberOf(choice);
  const levels = choice.game.bot.levels.map((level) => ({
    value: level,
    label: words.say("play-against-gato", { level: words.say(`level-${level}`) }),
  }));
  const people = [
    { value: SOMEONE, label: words.say("play-against-member") },
    { value: ANYONE, label: words.say("play-against-anyone") },
  ];
  const chosen = member ? SOMEONE : choice.opponent;
  const kinds = select("rival", choice, hasCompany ? [...levels, ...people] : levels, chosen);
  if (chosen !== SOMEONE) return [kinds];
  const picker = {
    type: ComponentType.UserSelect as const,
    custom_id: buttonId("play", "member", formatChoice(choice)),
    placeholder: words.say("play-pick-member"),
    ...(member && { default_values: [{ id: member, type: SelectMenuDefaultValueType.User as const }] }),
  };
  return [kinds, { type: ComponentType.ActionRow, components: [picker] }];
}

function sideRow(choice: Choice, words: Words, isRated: boolean): Row {
  const { sides, usualSide } = choice.game;
  const nameOf = (side: string): string => sideWords(words, side).name;
  const unchosen =
    usualSide && !isRated
      ? words.say("play-side-usual", { side: nameOf(usualSide) })
      : words.say("play-side-lot");
  const entries = sides.map((side, place) => ({
    value: side,
    label: words.say("play-side", { side: nameOf(side) }),
    description: words.say(place === 0 ? "play-moves-first" : "play-moves-second"),
  }));
  return select("side", choice, [{ value: NO_SIDE, label: unchosen }, ...entries], choice.side ?? NO_SIDE);
}

function optionRow(choice: Choice, words: Words, spec: OptionSpec, index: number): Row[] {
  const { name, title, description } = optionWords(words, spec.name);
  const entries = valuesOf(spec).map((value, place) => {
    const switched = spec.kind === "boolean" && words.say(value ? "challenge-on" : "challenge-off");
    const shown = switched || String(value ?? words.say("play-option-usual"));
    const label = words.say("play-option", { name: title, value: shown });
    const isExplained = place === (switched ? 1 : 0) && description !== name;
    return { value: String(place), label, ...(isExplained && { description }) };
  });
  return entries.length > 1 ? [select(String(index), choice, entries, String(choice.places[index]))] : [];
}

/** `isRatable` says whether the match is rated when no side is chosen. Without company there is only Gato to play. */
export function settingRows(
  choice: Choice,
  shared: SharedWords,
  hasCompany: boolean,
  isRatable: boolean,
): Row[] {
  const { game } = choice;
  const words = shared.of(game);
  const paces = PACES.map((value) => ({ value, label: words.say(`pace-${value}`) }));
  return [
    ...opponentRows(choice, words, hasCompany),
    sideRow(choice, words, isRatable),
    ...game.options.flatMap((spec, index) => optionRow(choice, words, spec, index)),
    select("pace", choice, paces, choice.pace),
    ...rowsOf(
      button(
        words.say("button-play"),
        buttonId("play", "start", formatChoice(choice)),
        "green",
        choice.opponent === SOMEONE,
      ),
      rulesButton(game, optionsOf(choice), shared),
      button(words.say("button-other-games"), buttonId("play", "games")),
    ),
  ];
}

/** A button for each game, and one that starts the last choice again, if that needs no member to be picked. */
export function gameRows(games: Games, words: SharedWords, last: Choice | undefined): Row[] {
  const controls = gameControls(
    games,
    words,
    (game) =>
      button(
        words.of(game).say("name"),
        buttonId("play", "game", game.id),
        game === last?.game ? "blue" : "grey",
      ),
    buttonId("play", "game"),
  );
  if (!last || last.opponent === SOMEONE) return controls;
  const level = levelOf(last);
  const rival = level ? words.say(`level-${level}`) : words.say("play-against-anyone");
  const label = words.say("button-play-last", { choice: dotted(words.of(last.game).say("name"), rival) });
  const again = button(label, buttonId("play", "start", formatChoice(last)), "green");
  return [...controls, ...rowsOf(again)];
}
