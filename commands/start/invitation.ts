import type { AnyRefusal, Request } from "../../src/discord/request.js";
import { DEFAULT_LEVEL } from "../../src/engine/game.js";
import { accept, type Result, refuse } from "../../src/engine/result.js";
import { typedOption, typedPosition } from "../../src/kit/typed.js";
import type { Games } from "../../src/kit/view.js";
import { optionWords } from "../../src/kit/words.js";
import type { Catalogue } from "../../src/locales/catalogue.js";
import { type Invitation, whyUnrated } from "../../src/tables/seating.js";
import { readSetup } from "../../src/tables/setup.js";
import { PACES } from "../../src/tables/table.js";
import { newSeries, SERIES_LENGTHS } from "../series/score.js";
import { readRival } from "../starting/rival.js";

/** What `/start` asks for. */
export function readInvitation(
  request: Request,
  games: Games,
  catalogue: Catalogue,
  ownId: string | undefined,
): Result<Invitation, AnyRefusal> {
  const { options, words, memberId } = request;
  const game = games.get(options.subcommand ?? "");
  const level = game?.bot.levels.find((known) => known === (options.text("level") ?? DEFAULT_LEVEL));
  const side = options.text("side");
  if (!game || !level || (side !== undefined && !game.sides.includes(side)))
    return refuse({ reason: "outdated" });
  const rival = readRival(
    request,
    { id: options.text("opponent"), isOpen: options.values.open === true, level },
    ownId,
  );
  if (!rival.ok) return rival;
  const languages = catalogue.everyLanguage(game, words);
  const typed = (value: unknown): unknown =>
    typeof value === "string" ? typedOption(value, languages) : value;
  const given = Object.fromEntries(game.options.map(({ key, name }) => [key, typed(options.values[name])]));
  const position = options.text("position");
  const setup = readSetup(game, given, position && typedPosition(game, position, languages));
  if (!setup.ok && setup.reason === "position-with-option") {
    return refuse({
      reason: setup.reason,
      facts: { option: optionWords(words.of(game), setup.option).name },
    });
  }
  if (!setup.ok) return setup;
  const length = SERIES_LENGTHS.find((known) => known === options.values.games);
  if (length && rival.value?.kind === "member" && rival.value.id === memberId)
    return refuse({ reason: "series-alone" });
  const invitation = {
    setup: setup.value,
    rival: rival.value,
    side,
    pace: PACES.find((known) => known === options.values.pace),
    rated: options.values.rated !== false,
    occasion: length && newSeries(length),
  };
  const unrated = options.values.rated === true ? whyUnrated(request, invitation) : undefined;
  return unrated ? refuse({ reason: unrated }) : accept(invitation);
}
