import { type Contender, changeFor, NEWCOMER, type Skill, sum } from "./skill.js";

/** What a match added to one player's skill in one table. */
export interface Step extends Skill {
  /** Its index in the match's seats. */
  readonly seat: number;
  readonly game: string;
  /** What it was worked out from. A step without it cannot be worked out again, and stands as it is. */
  readonly from?: Contender | undefined;
}

/** What a match did to the ratings, kept with it so that it can be voided. It names nobody. */
export interface Ledger {
  readonly season: number;
  readonly changes: readonly Step[];
}

export interface RatedMatch extends Ledger {
  /** By seat. A member who has been erased is missing. */
  readonly members: readonly (string | undefined)[];
}

/** An erased member's ratings leave their matches too. Their opponents' steps then stand as they are. */
export function withoutSeat(ledger: Ledger, seat: number): Ledger {
  const changes = ledger.changes.filter((step) => step.seat !== seat).map(({ from: _, ...step }) => step);
  return { ...ledger, changes };
}

export function shifted(skill: Skill, shift: Skill): Skill {
  const moved = sum(skill, shift);
  return { ...moved, certainty: Math.max(moved.certainty, NEWCOMER.certainty) };
}

const NOTHING: Skill = { points: 0, certainty: 0, matches: 0, opponents: 0 };

/**
 * Follows a season from a voided match on, as it would have gone without it. It keeps only how far each skill
 * then differs from the recorded one, so it needs no earlier match, and can stop or skip one at any point.
 */
export class Correction {
  /** By member, then by table. */
  readonly shifts = new Map<string, Map<string, Skill>>();
  /** The steps of the voided match in which a player first met the other. Their next match is now that meeting. */
  readonly #meetings: Set<Step>;

  /** `scores` are by seat. */
  constructor(
    private readonly voided: RatedMatch,
    private readonly scores: readonly number[],
  ) {
    this.#meetings = new Set(voided.changes.filter((step) => step.opponents > 0));
    for (const step of voided.changes) this.#shift(voided, step, sum(NOTHING, step, -1));
  }

  /** Call it with each later match in turn. Returns the match's steps as they should have been. */
  redo(match: RatedMatch): Step[] {
    const isTouched = match.members.some((memberId) => memberId !== undefined && this.shifts.has(memberId));
    if (!isTouched || match.season !== this.voided.season) return [...match.changes];
    const steps = match.changes.map((step) => this.#corrected(match, step));
    return match.changes.map((recorded, index) => {
      const own = steps[index] ?? recorded;
      const other = steps.find((step) => step.game === own.game && step.seat !== own.seat);
      const step = own.from && other?.from ? { ...own, ...changeFor(own.from, other.from) } : own;
      this.#shift(match, step, sum(step, recorded, -1));
      return step;
    });
  }

  #corrected({ members }: RatedMatch, step: Step): Step {
    const { from, game, seat } = step;
    const memberId = members[seat];
    const isRematch = members.every((each) => each !== undefined && this.voided.members.includes(each));
    const voided = this.voided.changes.find(
      (each) => isRematch && each.game === game && this.voided.members[each.seat] === memberId,
    );
    const opponents = voided && this.#meetings.delete(voided) ? 1 : step.opponents;
    if (!from || memberId === undefined) return { ...step, opponents };
    const before = shifted(from.before, this.shifts.get(memberId)?.get(game) ?? NOTHING);
    const matches = Math.max(0, from.earlier.matches - (voided ? 1 : 0));
    const score = from.earlier.score - ((voided && this.scores[voided.seat]) ?? 0);
    const earlier = { matches, score };
    return { ...step, opponents, from: { ...from, before, earlier, meetsAnew: opponents > 0 } };
  }

  #shift({ members }: RatedMatch, { seat, game }: Step, by: Skill): void {
    const memberId = members[seat];
    if (memberId === undefined) return;
    const own = this.shifts.get(memberId) ?? new Map<string, Skill>();
    this.shifts.set(memberId, own.set(game, sum(own.get(game) ?? NOTHING, by)));
  }
}
