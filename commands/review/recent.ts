import { DAY, HOUR, MINUTE } from "../../src/base/time.js";
import { dotted } from "../../src/discord/components.js";
import { lengthOf } from "../../src/discord/match-phrases.js";
import type { Request } from "../../src/discord/request.js";
import { botLevelIn, membersOf, sidesOf } from "../../src/engine/match.js";
import { foldText } from "../../src/engine/notation.js";
import type { FinishedMatch } from "../../src/hall/records.js";
import type { SharedWords } from "../../src/locales/catalogue.js";
import { isPrivate, type MatchTable } from "../../src/tables/table.js";
import type { Names } from "./names.js";

const MAX_LABEL = 100;
const TAG_LENGTH = 5;

function resultKey({ setup, match }: MatchTable, memberId: string): string {
  const [side, second] = sidesOf(setup.game, match, memberId);
  if (second !== undefined) return "review-entry-solo";
  if (match.outcome?.winner === null) return "review-entry-drawn";
  return match.outcome?.winner === side ? "review-entry-won" : "review-entry-lost";
}

function ageOf(milliseconds: number, { language }: SharedWords): string {
  const times = new Intl.RelativeTimeFormat(language);
  if (milliseconds >= DAY) return times.format(-Math.floor(milliseconds / DAY), "day");
  if (milliseconds >= HOUR) return times.format(-Math.floor(milliseconds / HOUR), "hour");
  return times.format(-Math.max(1, Math.floor(milliseconds / MINUTE)), "minute");
}

export function opponentIn({ match }: MatchTable, memberId: string): string | undefined {
  return membersOf(match).find((id) => id !== memberId);
}

/** It ends a label, and is the one part of it that changes with neither the language nor the time. */
const tagOf = ({ id }: MatchTable): string => `#${id.slice(-TAG_LENGTH)}`;

export function labelOf(
  { table, finishedAt }: FinishedMatch,
  { memberId, words }: Request,
  names: Names,
  now: number,
): string {
  const level = botLevelIn(table.match);
  const opponent = opponentIn(table, memberId);
  const about = dotted(
    isPrivate(table) ? words.say("daily-name") : words.of(table.setup.game).say("name"),
    words.say(resultKey(table, memberId)),
    level ? words.say("board-bot", { level: words.say(`level-${level}`) }) : opponent && names.of(opponent),
    words.say("board-length", { moves: lengthOf(table.setup.game, table.match.moves.length) }),
    ageOf(now - finishedAt, words),
  );
  const tag = ` ${tagOf(table)}`;
  return about.slice(0, MAX_LABEL - tag.length).replace(/\p{Surrogate}$/u, "") + tag;
}

/** Discord sends a suggestion's label in place of its value when the member edits, pastes or recalls it. */
export function isLabelOf({ table }: FinishedMatch, typed: string): boolean {
  return foldText(typed).endsWith(foldText(tagOf(table)));
}
