import { DAY, HOUR, MINUTE } from "../../src/base/time.js";
import { dotted } from "../../src/discord/components.js";
import type { Request } from "../../src/discord/request.js";
import { botLevelIn, sidesOf } from "../../src/engine/match.js";
import type { FinishedMatch } from "../../src/hall/records.js";
import type { SharedWords } from "../../src/locales/catalogue.js";
import { isPrivate, type MatchTable } from "../../src/tables/table.js";

function resultKey({ setup, match }: MatchTable, memberId: string): string {
  const [side, second] = sidesOf(setup.game, match, memberId);
  if (second !== undefined) return "review-entry-solo";
  if (match.outcome?.winner === null) return "review-entry-drawn";
  return match.outcome?.winner === side ? "review-entry-won" : "review-entry-lost";
}

function ageOf(milliseconds: number, { locales }: SharedWords): string {
  const times = new Intl.RelativeTimeFormat(locales[0]);
  if (milliseconds >= DAY) return times.format(-Math.floor(milliseconds / DAY), "day");
  if (milliseconds >= HOUR) return times.format(-Math.floor(milliseconds / HOUR), "hour");
  return times.format(-Math.max(1, Math.floor(milliseconds / MINUTE)), "minute");
}

export function labelOf(
  { table, finishedAt }: FinishedMatch,
  { memberId, words }: Request,
  now: number,
): string {
  const level = botLevelIn(table.match);
  return dotted(
    isPrivate(table) ? words.say("daily-name") : words.of(table.setup.game).say("name"),
    words.say(resultKey(table, memberId)),
    level && words.say("board-bot", { level: words.say(`level-${level}`) }),
    words.say("board-length", { moves: table.match.moves.length }),
    ageOf(now - finishedAt, words),
  );
}
