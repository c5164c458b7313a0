import { z } from "zod/v3";
import { MINUTE } from "../base/time.js";
import type { Games } from "../kit/view.js";
import type { Terms, TurnClock } from "../tables/table.js";

const CHALLENGE_MINUTES = 5;

const loose = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, "passthrough"> =>
  z.object(shape).passthrough();

/** The fields that format 2 replaced, and those that decide what replaces them. */
const firstFormat = loose({
  guildId: z.string().optional(),
  setup: loose({ game: z.string(), options: loose({}), position: z.string().optional() }),
  side: z.string().optional(),
  match: loose({ seats: z.array(loose({ kind: z.string(), id: z.unknown().optional() })) }).optional(),
  standard: z.boolean().optional(),
  waitingSince: z.number(),
  idleMinutes: z.number().default(CHALLENGE_MINUTES),
  reminded: z.boolean().optional(),
  daily: z.object({ day: z.number(), counted: z.boolean() }).optional(),
});

/** Gives a format-1 snapshot its terms, clock and occasion. Anything else comes back as it is. */
export function upgraded(stored: unknown, games: Games): unknown {
  if (!(stored instanceof Object && "waitingSince" in stored)) return stored;
  const { waitingSince, idleMinutes, reminded, daily, ...table } = firstFormat.parse(stored);
  const { setup, match } = table;
  const [first, second] = match?.seats ?? [];
  const betweenPeople =
    !match || (match.seats.every((seat) => seat.kind !== "bot") && (first?.id ?? "") !== second?.id);
  const even =
    table.standard ??
    (table.side === undefined &&
      setup.position === undefined &&
      games.get(setup.game)?.isStandard(setup.options));
  const terms: Terms = {
    pace: "normal",
    rated: betweenPeople && even === true && table.guildId !== undefined,
    tallied: !daily,
    help: !betweenPeople && !daily?.counted,
    binding: daily?.counted === true,
  };
  const clock: TurnClock = {
    since: waitingSince,
    allowed: idleMinutes * MINUTE,
    forfeits: false,
    ...(reminded && { rung: "overdue" }),
  };
  return { ...table, terms, clock, ...(daily && { occasion: { feature: "daily", data: daily } }) };
}
