import type { Temporal as Times } from "temporal-polyfill";
import { DAY, SECOND } from "../../../src/base/time.js";
import { accept, type Result, refuse } from "../../../src/engine/result.js";
import type { SharedWords } from "../../../src/locales/catalogue.js";

interface TimeFault {
  readonly reason:
    | "time-unreadable"
    | "time-past"
    | "time-too-far"
    | "time-half-of-day"
    | "time-date-order"
    | "time-clock-change";
}

export interface Reading {
  readonly now: number;
  readonly timeZone: string;
  /** The languages in which a day may be named, the member's own first. */
  readonly languages: readonly SharedWords[];
}

const FURTHEST = 365 * DAY;
const TIMESTAMP = /^<t:(\d{1,12})(?::[a-z])?>$/i;
const ISO_DATE = /(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})t?/;
const OTHER_DATE = /\d\/\d|\d[.-]\d{1,2}[.-]\d/;
const TIME_OF_DAY =
  /(?<!\d)(\d{1,2})(?:(?:[:.]|\s?h\s?)(\d\d)(?::00)?)?(?!\d)\s*(?:([ap])\.?\s?m\.?(?!\p{L}))?/u;

export function isTimestamp(text: string): boolean {
  return TIMESTAMP.test(text.trim());
}

function folded(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
}

function timeOfDay([, hours = "", minutes = "0", half]: RegExpExecArray): Result<
  { hour: number; minute: number },
  TimeFault
> {
  const [hour, minute] = [Number(hours), Number(minutes)];
  if (minute > 59 || hour > (half ? 12 : 23)) return refuse({ reason: "time-unreadable" });
  if (half) return accept({ hour: (hour % 12) + (half === "p" ? 12 : 0), minute });
  // Only a 24-hour clock is written as 08:00, 10:00 or 20.
  const isPlain = hour === 0 || hour > 12 || (hours.length === 2 && minutes.length === 2);
  return isPlain ? accept({ hour, minute }) : refuse({ reason: "time-half-of-day" });
}

/** The days, counted from today, that a word can mean: one, or for a weekday this week's and the next's. */
function daysNamed(
  word: string,
  today: Times.PlainDate,
  { locales: [locale] }: SharedWords,
): number[] | undefined {
  const relative = new Intl.RelativeTimeFormat(locale, { numeric: "auto" });
  const near = [0, 1].find((days) => folded(relative.format(days, "day")) === word);
  if (near !== undefined) return [near];
  // Dropping a long word's last letter finds its plural, and its other cases.
  const stem = word.length > 4 ? word.slice(0, -1) : word;
  const named = [0, 1, 2, 3, 4, 5, 6].filter((days) =>
    folded(today.add({ days }).toLocaleString(locale, { weekday: "long" })).startsWith(stem),
  );
  return stem.length > 1 && named.length === 1 ? named.flatMap((days) => [days, days + 7]) : undefined;
}

/** The dates that the rest of the text allows, the earliest first. */
function datesIn(
  rest: string,
  isoDate: RegExpExecArray | null,
  today: Times.PlainDate,
  languages: readonly SharedWords[],
): Times.PlainDate[] {
  const fillers = languages.flatMap((words) => folded(words.say("tournament-time-fillers")).split(" "));
  const [word, ...more] = rest.split(/[\s,.]+/).filter((each) => each !== "" && !fillers.includes(each));
  if (more.length > 0) return [];
  if (isoDate) {
    const [year, month, day] = isoDate.slice(1).map(Number);
    const date = month && day ? today.with({ year, month, day }) : undefined;
    return date && date.month === month && date.day === day && word === undefined ? [date] : [];
  }
  const days =
    word === undefined ? [0, 1] : languages.map((words) => daysNamed(word, today, words)).find(Boolean);
  return (days ?? []).map((each) => today.add({ days: each }));
}

async function readLocalTime(
  text: string,
  { now, timeZone, languages }: Reading,
): Promise<Result<number, TimeFault>> {
  // Loaded on first use, since most bots never schedule anything.
  const { Temporal } = await import("temporal-polyfill");
  const isoDate = ISO_DATE.exec(text);
  const undated = text.replace(ISO_DATE, " ");
  if (OTHER_DATE.test(undated)) return refuse({ reason: "time-date-order" });
  const today = Temporal.Instant.fromEpochMilliseconds(Math.floor(now))
    .toZonedDateTimeISO(timeZone)
    .toPlainDate();
  const dates = datesIn(undated.replace(TIME_OF_DAY, " "), isoDate, today, languages);
  const typed = TIME_OF_DAY.exec(undated);
  if (!typed || dates.length === 0) return refuse({ reason: "time-unreadable" });
  const time = timeOfDay(typed);
  if (!time.ok) return time;
  for (const date of dates) {
    const at = (disambiguation: "earlier" | "later"): number =>
      date.toPlainDateTime(time.value).toZonedDateTime(timeZone, { disambiguation }).epochMilliseconds;
    if (at("later") > now)
      return at("earlier") === at("later") ? accept(at("later")) : refuse({ reason: "time-clock-change" });
  }
  return refuse({ reason: "time-past" });
}

/** A moment in the coming year, as people type one. Without a date, a time or a weekday means the next such. */
export async function readTime(text: string, reading: Reading): Promise<Result<number, TimeFault>> {
  const seconds = TIMESTAMP.exec(text.trim())?.[1];
  const read = seconds ? accept(Number(seconds) * SECOND) : await readLocalTime(folded(text), reading);
  if (!read.ok) return read;
  if (read.value <= reading.now) return refuse({ reason: "time-past" });
  return read.value > reading.now + FURTHEST ? refuse({ reason: "time-too-far" }) : read;
}
