export interface DailyResult {
  readonly memberId: string;
  readonly won: boolean;
  /** The blocks that the member placed. */
  readonly blocks: number;
}

export interface DailyRecords {
  /** The first result to be recorded for a member and day stands. */
  record(day: number, result: DailyResult, finishedAt: number): Promise<void>;
  /** The counted attempt, once it has ended. */
  result(memberId: string, day: number): Promise<DailyResult | undefined>;
  /** Days won in a row, ending on `day`. */
  streak(memberId: string, day: number): Promise<number>;
  /** Lists a member's result of the day in a server's table, wherever they played it. */
  enter(guildId: string, memberId: string, day: number): Promise<void>;
  /** Winners first, by fewest blocks and then by who finished first. */
  standings(guildId: string, day: number, limit: number): Promise<{ results: DailyResult[]; total: number }>;
}
