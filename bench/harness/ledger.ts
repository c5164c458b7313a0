import { dotted } from "../../src/discord/components.js";
import { memberIn, positionsOf, RECENT, seatOf } from "../../src/engine/match.js";
import { catalogueOf } from "../../src/gato.js";
import { moveList } from "../../src/kit/move-list.js";
import type { SharedWords } from "../../src/locales/catalogue.js";
import type { Store } from "../../src/store/open.js";
import type { MatchTable } from "../../src/tables/table.js";
import type { Board } from "./board.js";

interface Entry {
  readonly channelId: string;
  /** The moves that were made before anyone here looked. */
  readonly earlier: number;
  /** Each list of last moves, with the number of moves that had been played. */
  readonly shown: Map<string, number>;
  /** As "number move". */
  readonly asked: Set<string>;
  wasShownOver: boolean;
}

export interface Audit {
  readonly matches: number;
  readonly shownMoves: number;
  /** Shown, but stored otherwise or not at all. */
  readonly lost: readonly string[];
  /** In the store as a member's move, though nobody asked for that move at that point. */
  readonly doubled: readonly string[];
  /** Lost on time, though the players here move as soon as they can. */
  readonly timedOut: readonly string[];
}

/** All that members asked for and were shown, kept apart from the bot so that it can be held against its store. */
export class Ledger {
  private readonly entries = new Map<string, Entry>();

  saw(board: Board): void {
    const entry = this.entryOf(board);
    entry.wasShownOver ||= board.isOver;
    entry.shown.set(board.lastMoves, board.played);
  }

  asked(board: Board, move: string): void {
    this.entryOf(board).asked.add(`${board.played + 1} ${move}`);
  }

  /** Every match must have been played to its end, or be live still. */
  async audit({ journal, records }: Pick<Store, "journal" | "records">): Promise<Audit> {
    const words = catalogueOf({}).in("en");
    const lost: string[] = [];
    const doubled: string[] = [];
    const timedOut: string[] = [];
    let shownMoves = 0;
    for (const [id, entry] of this.entries) {
      const table = (await records.match(id)) ?? (await journal.read(entry.channelId)).table;
      shownMoves += Math.max(0, ...entry.shown.values());
      if (table?.kind !== "match" || table.id !== id) {
        lost.push(`${id}: the match is gone`);
        continue;
      }
      if (table.match.outcome?.reason === "timeout") timedOut.push(id);
      if (entry.wasShownOver && !table.match.outcome) lost.push(`${id}: its ending is not stored`);
      lost.push(...unstoredLists(table, entry, words).map((list) => `${id}: "${list}" is not stored`));
      doubled.push(...unaskedMoves(table, entry).map((move) => `${id}: nobody asked for move ${move}`));
    }
    return { matches: this.entries.size, shownMoves, lost, doubled, timedOut };
  }

  private entryOf({ matchId, message, played }: Board): Entry {
    const entry = this.entries.get(matchId) ?? {
      channelId: message.channel_id,
      earlier: played,
      shown: new Map(),
      asked: new Set(),
      wasShownOver: false,
    };
    this.entries.set(matchId, entry);
    return entry;
  }
}

function unstoredLists(
  { setup: { game }, match }: MatchTable,
  { shown }: Entry,
  words: SharedWords,
): string[] {
  const positions = positionsOf(game, match);
  return [...shown].flatMap(([list, played]) => {
    const from = Math.max(0, played - RECENT);
    const stored = moveList(
      game,
      positions.slice(from),
      match.moves.slice(from, played),
      words.of(game),
      from,
    );
    return list === dotted(...stored) ? [] : list;
  });
}

function unaskedMoves({ setup: { game }, match }: MatchTable, { earlier, asked }: Entry): string[] {
  return positionsOf(game, match)
    .slice(0, -1)
    .flatMap(({ turn }, index) => {
      const move = `${index + 1} ${match.moves[index]}`;
      const isMembers = memberIn(seatOf(game, match, turn)) !== undefined;
      return isMembers && index >= earlier && !asked.has(move) ? [move] : [];
    });
}
