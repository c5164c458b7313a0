import type { APIApplicationCommandOptionChoice } from "discord.js";
import { gameIn } from "../../src/discord/game-choice.js";
import type { AnyRefusal, Request } from "../../src/discord/request.js";
import { accept, type Result, refuse } from "../../src/engine/result.js";
import { typedOption, typedPosition } from "../../src/kit/typed.js";
import type { Games, PlayableGame } from "../../src/kit/view.js";
import { sideWords } from "../../src/kit/words.js";
import type { Catalogue } from "../../src/locales/catalogue.js";
import { PACES } from "../../src/tables/table.js";
import { SERIES_LENGTHS } from "../series/score.js";
import type { Wish } from "../starting/wish.js";
import { MORE } from "./definition.js";

export function sideChoices(game: PlayableGame, { words }: Request): APIApplicationCommandOptionChoice[] {
  return game.sides.map((side) => ({ name: sideWords(words.of(game), side).name, value: side }));
}

/** Under `/start more` the side is free text, which may be its name. */
function sideIn(request: Request, game: PlayableGame): string | undefined {
  const typed = request.options.text("side");
  if (typed === undefined || game.sides.includes(typed)) return typed;
  const isMeant = (text: unknown): boolean => String(text).toLowerCase() === typed.trim().toLowerCase();
  const named = sideChoices(game, request).find(({ name, value }) => isMeant(name) || isMeant(value));
  return String(named?.value ?? typed);
}

/** What `/start` asks for. */
export function readWish(request: Request, games: Games, catalogue: Catalogue): Result<Wish, AnyRefusal> {
  const { subcommand = "", values, text } = request.options;
  const isMore = subcommand === MORE && text("game") !== undefined;
  const named = isMore ? gameIn(request, games) : accept(games.get(subcommand));
  if (!named.ok) return named;
  const game = named.value;
  if (!game) return refuse({ reason: "outdated" });
  const languages = catalogue.everyLanguage(game, request.words);
  const typed = (value: unknown): unknown =>
    typeof value === "string" ? typedOption(value, languages) : value;
  const position = text("position");
  return accept({
    game,
    opponent: text("opponent"),
    open: values.open === true,
    level: text("level"),
    side: sideIn(request, game),
    pace: PACES.find((known) => known === values.pace),
    rated: typeof values.rated === "boolean" ? values.rated : undefined,
    games: SERIES_LENGTHS.find((known) => known === values.games),
    options: isMore
      ? {}
      : Object.fromEntries(game.options.map(({ key, name }) => [key, typed(values[name])])),
    position: position && typedPosition(game, position, languages),
  });
}
