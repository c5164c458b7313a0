import { codeBlock, TimestampStyles, time, userMention } from "discord.js";
import { DAY } from "../../base/time.js";
import { dailyDifficulty } from "../../games/trap-the-cat/daily.js";
import type { Catalogue } from "../../locales/index.js";
import type { DailyResult } from "../../store/store.js";
import { dotted, lines } from "./components.js";

const HARDEST = 7;

export interface DailySummary {
  readonly day: number;
  readonly result: DailyResult;
  readonly streak: number;
  /** Absent outside a server. */
  readonly standings?: { readonly results: readonly DailyResult[]; readonly total: number } | undefined;
}

function dateOf(day: number): string {
  return new Date(day * DAY).toISOString().slice(0, "yyyy-mm-dd".length);
}

export function dailyTitle(day: number, { daily }: Catalogue): string {
  return dotted(`**${daily.title(dateOf(day))}**`, daily.difficulty(dailyDifficulty(day), HARDEST));
}

export function dailySummaryText(
  { day, result, streak, standings }: DailySummary,
  { daily }: Catalogue,
): string {
  const shared = result.won ? daily.shareWon(dateOf(day), result.blocks) : daily.shareLost(dateOf(day));
  return lines(
    `${(result.won ? daily.trapped : daily.escaped)(result.blocks)} ${daily.streak(streak)}`,
    standings && `**${daily.table(standings.total)}**`,
    ...(standings?.results ?? []).map(
      ({ memberId, won, blocks }, index) =>
        `${index + 1}. ${dotted(userMention(memberId), won ? daily.won(blocks) : daily.lost)}`,
    ),
    daily.share,
    codeBlock(dotted(shared, streak > 1 && `🔥 ${streak}`)),
    `-# ${daily.next(time(new Date((day + 1) * DAY), TimestampStyles.RelativeTime))}`,
  );
}
