import { type Clock, HOUR } from "../../src/base/time.js";
import type { Position } from "../../src/engine/game.js";
import { botLevelIn, isBetweenPeople, membersOf, positionsOf } from "../../src/engine/match.js";
import type { Hall } from "../../src/hall/hall.js";
import type { PlayableGame } from "../../src/kit/view.js";
import { isLive, isPrivate, type MatchTable, type Table } from "../../src/tables/table.js";

/** A match that has stood still for this long may stand for days, whatever its pace. */
const STANDING_STILL = HOUR;

/** `any`: no help in that game at all. `copy`: none with this match, which has followed the rated one. */
export type Bar = "any" | "copy";

function isRated(table: Table | undefined): table is MatchTable {
  return table?.kind === "match" && table.terms.rated && isLive(table);
}

function keyOf({ rows, turn }: Position): string {
  return `${rows.join("/")} ${turn}`;
}

/** The position, mirrored and turned in every way. */
function copiesOf({ rows, turn }: Position): string[] {
  const columns = [...(rows[0] ?? "")].map((_, column) => rows.map((row) => row[column]).join(""));
  return [rows, columns]
    .flatMap((lines) => [lines, lines.toReversed()])
    .flatMap((lines) => [lines, lines.map((line) => [...line].reverse().join(""))])
    .map((lines) => keyOf({ rows: lines, turn }));
}

/** Whether a member could have set its position up at will: by typing it, or by playing both sides. */
function isArranged(table: MatchTable): boolean {
  const { setup, match } = table;
  // The position at a private place is the daily puzzle's.
  return (
    (setup.position !== undefined && !isPrivate(table)) || !(isBetweenPeople(match) || botLevelIn(match))
  );
}

/** Knows who is playing a rated match, and what Gato must not show them meanwhile. */
export class RatedPlay {
  /** By member. Every move against the bot asks, so the hall's tables are gone through only once. */
  private byMember: Map<string, MatchTable[]> | undefined;

  constructor(
    private readonly hall: Hall,
    private readonly clock: Clock,
  ) {
    hall.subscribe(({ before, after }) => this.replace(before, after));
  }

  matchesOf(memberId: string, game: PlayableGame): MatchTable[] {
    if (!this.byMember) {
      this.byMember = new Map();
      for (const table of this.hall.tables()) this.replace(undefined, table);
    }
    return this.byMember.get(memberId)?.filter(({ setup }) => setup.game.id === game.id) ?? [];
  }

  /**
   * `table` is the match in which Gato would move or advise; a typed position has none. An arranged position is
   * always barred, since no list of disguises would be complete. Any other can help only by following the rated
   * match to where that stands, so for slow play nothing else is barred.
   */
  barOn(memberId: string, game: PlayableGame, table: MatchTable | undefined): Bar | undefined {
    const rated = this.matchesOf(memberId, game);
    if (rated.length === 0) return undefined;
    const isBrisk = ({ terms, clock }: MatchTable): boolean =>
      terms.pace !== "slow" && this.clock() - clock.since < STANDING_STILL;
    if (!table || isArranged(table) || rated.some(isBrisk)) return "any";
    const copies = new Set(rated.flatMap(({ match }) => copiesOf(match.position)));
    // Every match passes through the opening.
    const [, ...reached] = positionsOf(game, table.match);
    return reached.some((position) => copies.has(keyOf(position))) ? "copy" : undefined;
  }

  private replace(before: Table | undefined, after: Table | undefined): void {
    const { byMember } = this;
    if (!byMember) return;
    for (const id of isRated(before) ? membersOf(before.match) : []) {
      const others = byMember.get(id)?.filter((table) => table.id !== before?.id) ?? [];
      if (others.length > 0) byMember.set(id, others);
      else byMember.delete(id);
    }
    if (!isRated(after)) return;
    for (const id of membersOf(after.match)) byMember.set(id, [...(byMember.get(id) ?? []), after]);
  }
}
