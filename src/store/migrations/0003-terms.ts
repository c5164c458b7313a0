export type Snapshot = Readonly<Record<string, unknown>>;

const MINUTE = 60_000;
const CHALLENGE_MINUTES = 5;

interface Options {
  size?: number;
  blocks?: number;
  centreBan?: boolean;
  gaps?: number[];
}

/** The fields that format 2 replaced, and those that decide what replaces them. */
interface FirstFormat {
  guildId?: string;
  setup: { options: Options; position?: string };
  side?: string;
  match?: { seats: { kind: string; id?: string }[] };
  standard?: boolean;
  waitingSince: number;
  idleMinutes?: number;
  reminded?: boolean;
  daily?: { day: number; counted: boolean };
}

/** For the five games of format 1, no two of which share the name of an option. */
function areStandard({ size = 11, blocks, centreBan, gaps = [3, 4, 5] }: Options): boolean {
  return size === 11 && blocks === undefined && !centreBan && gaps.join() === "3,4,5";
}

/** Gives a snapshot of format 1, which migration 2 left as it was, its terms, clock and occasion. */
export function withTerms(stored: Snapshot): Snapshot {
  if (!("waitingSince" in stored)) return stored;
  const { waitingSince, idleMinutes, reminded, daily, ...table } = stored as Snapshot & FirstFormat;
  const { setup, match } = table;
  const [first, second] = match?.seats ?? [];
  const betweenPeople =
    !match || (match.seats.every((seat) => seat.kind !== "bot") && (first?.id ?? "") !== second?.id);
  const even =
    table.standard ??
    (table.side === undefined && setup.position === undefined && areStandard(setup.options));
  const terms = {
    pace: "normal",
    rated: betweenPeople && even && table.guildId !== undefined,
    tallied: !daily,
    help: !betweenPeople && !daily?.counted,
    binding: daily?.counted === true,
  };
  const clock = {
    since: waitingSince,
    allowed: (idleMinutes ?? CHALLENGE_MINUTES) * MINUTE,
    forfeits: false,
    ...(reminded && { rung: "overdue" }),
  };
  return { ...table, terms, clock, ...(daily && { occasion: { feature: "daily", data: daily } }) };
}
