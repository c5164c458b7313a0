export interface DailyResult {
  readonly memberId: string;
  readonly won: boolean;
  /** The blocks that the member placed. */
  readonly blocks: number;
  /** The member gave up while the cat could still get out. */
  readonly resigned?: boolean | undefined;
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
  /**
   * Winners first, by fewest blocks and then by who finished first; last, those who resigned. A member who has
   * entered no table that day stands in those that they entered in the two weeks before.
   */
  standings(guildId: string, day: number, limit: number): Promise<{ results: DailyResult[]; total: number }>;
}
