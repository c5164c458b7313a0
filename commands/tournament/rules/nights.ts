import { HOUR, MINUTE } from "../../../src/base/time.js";
import { podiumOf } from "./standings.js";
import { MOST_EMPTY_NIGHTS, REPEATS, type Repeat, type Tournament } from "./tournament.js";

export const REMINDER_BEFORE = 10 * MINUTE;
/** A night that Gato finds more than this overdue was missed: its players have gone, and would all lose on time. */
const LATEST_START = HOUR;

type Plan = Pick<
  Tournament,
  | "guildId"
  | "channelId"
  | "organiser"
  | "name"
  | "language"
  | "game"
  | "format"
  | "pace"
  | "roundsAsked"
  | "startsAt"
  | "repeat"
>;

export function signUpFor(plan: Plan, id: string, now: number): Tournament {
  // Whoever joins in the last minutes knows when it starts.
  const owesReminder = plan.startsAt !== undefined && plan.startsAt - now > REMINDER_BEFORE;
  return { ...plan, id, stage: "sign-up", entrants: [], rounds: [], owesPing: true, owesReminder };
}

export function wasMissed({ stage, repeat, startsAt = Infinity }: Tournament, now: number): boolean {
  return stage === "sign-up" && repeat !== undefined && now > startsAt + LATEST_START;
}

/** The first night that starts later than `after`. Each is counted from the first, so none drifts when clocks change. */
export async function nightAfter(
  { every, firstAt }: Repeat,
  after: number,
  timeZone: string,
): Promise<number> {
  // Loaded on first use, since most bots never schedule anything.
  const { Temporal } = await import("temporal-polyfill");
  const local = (time: number) =>
    Temporal.Instant.fromEpochMilliseconds(Math.floor(time)).toZonedDateTimeISO(timeZone);
  const first = local(firstAt);
  const daysSince = first.toPlainDate().until(local(after).toPlainDate()).days;
  for (let days = daysSince - (daysSince % REPEATS[every]); ; days += REPEATS[every]) {
    const startsAt = first.add({ days }).epochMilliseconds;
    if (startsAt > after) return startsAt;
  }
}

/** How a repeat stands once a night is over. Nothing if it stops: it was cancelled, or nobody comes any more. */
export function repeatAfter(ended: Tournament): Repeat | undefined {
  const { repeat, stage, givenUp } = ended;
  if (!repeat || stage === "cancelled") return givenUp === "missed" ? repeat : undefined;
  const wasPlayed = stage === "finished" && podiumOf(ended).flat().length > 0;
  const emptyNights = wasPlayed ? 0 : repeat.emptyNights + 1;
  return emptyNights < MOST_EMPTY_NIGHTS ? { ...repeat, emptyNights } : undefined;
}

/** The sign-up that follows a night that is over, if one does. */
export async function nextNight(
  ended: Tournament,
  id: string,
  now: number,
  timeZone: string,
): Promise<Tournament | undefined> {
  const repeat = repeatAfter(ended);
  if (!repeat) return undefined;
  const { guildId, channelId, organiser, name, language, game, format, pace, roundsAsked } = ended;
  // A night that was started early must not come round again at its own time.
  const startsAt = await nightAfter(repeat, Math.max(now, ended.startsAt ?? now), timeZone);
  const plan = {
    guildId,
    channelId,
    organiser,
    name,
    language,
    game,
    format,
    pace,
    roundsAsked,
    startsAt,
    repeat,
  };
  return signUpFor(plan, id, now);
}
