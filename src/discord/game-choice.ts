import { type APIApplicationCommandOptionChoice, ComponentType } from "discord.js";
import { accept, type Result, refuse } from "../engine/result.js";
import type { Games, PlayableGame } from "../kit/view.js";
import type { SharedWords } from "../locales/catalogue.js";
import { buttonId } from "./button-id.js";
import { type Button, button, clipped, MAX_CHOICES, type Row, rowsOf } from "./components.js";
import type { AnyRefusal, Request } from "./request.js";

/** Three rows. More would push the rest of a menu off a phone's screen. */
export const GAMES_AS_BUTTONS = 15;

function nameOf(game: PlayableGame, words: SharedWords): string {
  return clipped(words.of(game).say("name"));
}

function waysToType(game: PlayableGame, words: SharedWords): string[] {
  return [game.id, nameOf(game, words).toLowerCase()];
}

function typedIn({ options }: Request): string | undefined {
  return options.text("game")?.trim().toLowerCase();
}

/** What a command's `game` option names, if it was given. A client may send a suggestion's label for its value. */
export function gameIn(request: Request, games: Games): Result<PlayableGame | undefined, AnyRefusal> {
  const typed = typedIn(request);
  if (typed === undefined) return accept(undefined);
  const game =
    games.get(typed) ?? [...games.values()].find((each) => waysToType(each, request.words).includes(typed));
  return game ? accept(game) : refuse({ reason: "unknown-game" });
}

/** For a `game` option that has more games than Discord takes as choices. */
export async function suggestGames(
  request: Request,
  games: Iterable<PlayableGame>,
): Promise<APIApplicationCommandOptionChoice[]> {
  const typed = typedIn(request) ?? "";
  return [...games]
    .filter((game) => waysToType(game, request.words).some((way) => way.includes(typed)))
    .map((game) => ({ name: nameOf(game, request.words), value: game.id }));
}

/** Buttons for the first games, and selects for the rest. Each select's id is `selectId` and its number. */
export function gameControls(
  games: Games,
  words: SharedWords,
  buttonFor: (game: PlayableGame) => Button,
  selectId: string,
): Row[] {
  const all = [...games.values()];
  const rows = rowsOf(...all.slice(0, GAMES_AS_BUTTONS).map(buttonFor));
  for (let from = GAMES_AS_BUTTONS; from < all.length; from += MAX_CHOICES) {
    const options = all
      .slice(from, from + MAX_CHOICES)
      .map((game) => ({ label: nameOf(game, words), value: game.id }));
    const placeholder = clipped(options.map(({ label }) => label).join(", "));
    rows.push({
      type: ComponentType.ActionRow,
      components: [
        { type: ComponentType.StringSelect, custom_id: `${selectId}:${from}`, placeholder, options },
      ],
    });
  }
  return rows;
}

const MAX_BUTTON_ID = 100;

/** It carries the options, where they fit, so that the rules are shown on the board that is played. */
export function rulesButton(game: PlayableGame, options: object, words: SharedWords): Button {
  const json = JSON.stringify(options);
  const whole = buttonId("rules", game.id, json);
  const id = json === "{}" || whole.length > MAX_BUTTON_ID ? buttonId("rules", game.id) : whole;
  return button(words.say("button-rules"), id);
}

/** The options in the last fields of a `rulesButton`. None where the game no longer takes them. */
export function optionsInRulesButton(game: PlayableGame, fields: readonly string[]): object {
  const json = fields.join(":");
  const options = json.startsWith("{") ? game.parseOptions(JSON.parse(json)) : undefined;
  return options?.ok ? options.value : {};
}
