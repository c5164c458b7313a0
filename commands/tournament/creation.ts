import { MINUTE } from "../../src/base/time.js";
import { gameIn } from "../../src/discord/game-choice.js";
import type { AnyRefusal, Request } from "../../src/discord/request.js";
import { accept, type Result, refuse } from "../../src/engine/result.js";
import type { ServerSettings } from "../../src/hall/preferences.js";
import { ENGLISH } from "../../src/locales/catalogue.js";
import { PACES } from "../../src/tables/table.js";
import type { Parts } from "./parts.js";
import { signUpFor } from "./rules/nights.js";
import { FORMATS, type Tournament } from "./rules/tournament.js";
import { readTime } from "./rules/typed-time.js";
import { visibleText } from "./views/names.js";

async function startOf(
  { catalogue, clock }: Parts,
  { options, words }: Request,
  { timeZone = "UTC" }: ServerSettings,
): Promise<Result<number | undefined, AnyRefusal>> {
  const [typed, minutes] = [options.text("starts-at"), options.values["starts-in"]];
  if (typed === undefined)
    return accept(typeof minutes === "number" ? clock() + minutes * MINUTE : undefined);
  if (minutes !== undefined) return refuse({ reason: "tournament-two-starts" });
  const read = await readTime(typed, { now: clock(), timeZone, languages: [words, catalogue.in(ENGLISH)] });
  return read.ok ? read : refuse({ reason: read.reason, facts: { zone: `\`${timeZone}\`` } });
}

/** The sign-up that `/tournament create` asks for. */
export async function askedFor(
  parts: Parts,
  request: Request,
  guildId: string,
  settings: ServerSettings,
): Promise<Result<Tournament, AnyRefusal>> {
  const { options, interaction, memberId: organiser, roomId: channelId, words } = request;
  const chosen = gameIn(request, parts.games);
  if (!chosen.ok) return chosen;
  const game = chosen.value?.id;
  const format = FORMATS.find((each) => each === options.text("format"));
  const name = visibleText(options.text("name") ?? "");
  if (!game || !format) return refuse({ reason: "outdated" });
  const { rounds, repeat: every } = options.values;
  if (rounds !== undefined && format !== "swiss") return refuse({ reason: "tournament-rounds-need-swiss" });
  const start = await startOf(parts, request, settings);
  if (!start.ok) return start;
  const startsAt = start.value;
  const repeats = every === "daily" || every === "weekly";
  if (repeats && startsAt === undefined) return refuse({ reason: "tournament-repeat-needs-time" });
  return accept(
    signUpFor(
      {
        ...{ guildId, channelId, organiser, name, language: words.language, game, format, startsAt },
        pace: PACES.find((pace) => pace === options.text("pace")) ?? "normal",
        roundsAsked: typeof rounds === "number" ? rounds : undefined,
        repeat: repeats && startsAt !== undefined ? { every, firstAt: startsAt, emptyNights: 0 } : undefined,
      },
      interaction.id,
      parts.clock(),
    ),
  );
}
