import { createHash } from "node:crypto";
import { type Clock, DAY } from "../../src/base/time.js";
import type { Position } from "../../src/engine/game.js";
import { dailyBoard } from "../../src/games/trap-the-cat/daily.js";
import { isCopyOf } from "../../src/games/trap-the-cat/likeness.js";
import type { Document, Documents } from "../../src/hall/documents.js";
import type { Hall } from "../../src/hall/hall.js";
import { WriteConflict } from "../../src/hall/journal.js";
import { privateKeyOf, type Table } from "../../src/tables/table.js";
import { attemptAt, dayOf, endOf, liveAttemptAt, resultAt } from "./attempt.js";
import type { DailyRecords, DailyResult } from "./records.js";

export const PLAYERS_SHOWN = 10;
const SPENT = "daily-spent";
const SHARED = "daily-shared";

export interface ScorekeeperNeeds {
  readonly clock: Clock;
  readonly daily: DailyRecords;
  readonly documents: Documents;
  readonly hall: Hall;
}

export interface Summary {
  readonly day: number;
  readonly result: DailyResult;
  readonly streak: number;
  /** Absent outside a server. */
  readonly standings?: Standings | undefined;
}

export type Standings = Awaited<ReturnType<DailyRecords["standings"]>>;

/** It outlives an erased member by some hours, so it does not spell out their id. */
function markOf(memberId: string, day: number): string {
  return createHash("sha256").update(`${day} ${memberId}`).digest("base64url");
}

/** Sees to it that each member has one counted attempt a day, made without Gato's help. */
export class Scorekeeper {
  constructor(private readonly needs: ScorekeeperNeeds) {}

  get today(): number {
    return dayOf(this.needs.clock());
  }

  /** Harmless to repeat, so whoever needs the result sees to it, in case a kill came just after the last move. */
  async record(table: Table | undefined): Promise<void> {
    const result = resultAt(table);
    if (!table || !result) return;
    await this.needs.daily.record(result.day, result, table.clock.since);
    if (table.guildId !== undefined) await this.needs.daily.enter(table.guildId, result.memberId, result.day);
  }

  /** The member's private table, with its result recorded if it has one. */
  async lastTableOf(memberId: string): Promise<Table | undefined> {
    const table = await this.needs.hall.read({ key: privateKeyOf(memberId) });
    await this.record(table);
    return table;
  }

  /** Nothing until the member's counted attempt has ended. Asking in a server enters them in its table. */
  async summaryOf(memberId: string, guildId: string | undefined, day: number): Promise<Summary | undefined> {
    const { daily } = this.needs;
    const result = await daily.result(memberId, day);
    if (!result) return undefined;
    const streak = await daily.streak(memberId, day);
    if (guildId === undefined) return { day, result, streak };
    await daily.enter(guildId, memberId, day);
    return { day, result, streak, standings: await daily.standings(guildId, day, PLAYERS_SHOWN) };
  }

  /** Yesterday's streak stands until today's puzzle is lost or missed. Nothing for someone who played neither. */
  async streakOf(memberId: string): Promise<number | undefined> {
    const { daily } = this.needs;
    for (const day of [this.today, this.today - 1]) {
      if (await daily.result(memberId, day)) return daily.streak(memberId, day);
    }
    return undefined;
  }

  async hasPlayed(memberId: string, day: number): Promise<boolean> {
    const { clock, daily, documents } = this.needs;
    const trace =
      (await daily.result(memberId, day)) ?? (await documents.read(SPENT, markOf(memberId, day), clock()));
    return trace !== undefined;
  }

  /** Before an erasure: keeps, until the day ends, only that the member has had today's attempt. */
  async keepMark(memberId: string): Promise<void> {
    const day = this.today;
    const hasBegun = attemptAt(await this.lastTableOf(memberId))?.day === day;
    if (!hasBegun && !(await this.hasPlayed(memberId, day))) return;
    await this.mark({ kind: SPENT, key: markOf(memberId, day), expiresAt: endOf(day) });
  }

  /** Gives a way to take the claim back, unless the member has shared this result in the channel already. */
  async claimShare(
    memberId: string,
    day: number,
    channelId: string,
  ): Promise<(() => Promise<void>) | undefined> {
    const { clock, documents } = this.needs;
    const key = `${channelId} ${markOf(memberId, day)}`;
    const isFirst = await this.mark({ kind: SHARED, key, members: [memberId], expiresAt: clock() + DAY });
    return isFirst ? () => documents.remove(SHARED, key) : undefined;
  }

  /** False if the mark is there already. */
  private async mark(mark: Omit<Document, "revision" | "data">): Promise<boolean> {
    const { clock, documents } = this.needs;
    try {
      await documents.write({ ...mark, revision: 0, data: null }, clock());
      return true;
    } catch (error) {
      if (error instanceof WriteConflict) return false;
      throw error;
    }
  }

  /** Whether advice on this position would give away a puzzle that can still count for the member. */
  async wouldSpoil(memberId: string, { rows }: Position): Promise<boolean> {
    const isCopy = (day: number): boolean => isCopyOf(dailyBoard(day).rows, rows);
    const underWay = liveAttemptAt(await this.lastTableOf(memberId));
    if (underWay?.counted && isCopy(underWay.day)) return true;
    return isCopy(this.today) && !(await this.hasPlayed(memberId, this.today));
  }
}
