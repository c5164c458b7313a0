import { codeBlock, userMention } from "discord.js";
import { DAY } from "../../src/base/time.js";
import { countdown, dotted, lines } from "../../src/discord/components.js";
import { dailyDifficulty } from "../../src/games/trap-the-cat/daily.js";
import type { DailyResult } from "../../src/hall/daily-records.js";
import type { SharedWords } from "../../src/locales/catalogue.js";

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

export function dailyTitle(day: number, words: SharedWords): string {
  return dotted(
    `**${words.say("daily-title", { date: dateOf(day) })}**`,
    words.say("daily-difficulty", { level: dailyDifficulty(day), highest: HARDEST }),
  );
}

export function dailySummaryText(
  { day, result, streak, standings }: DailySummary,
  words: SharedWords,
): string {
  const shared = words.say(result.won ? "daily-share-won" : "daily-share-lost", {
    date: dateOf(day),
    count: result.blocks,
  });
  return lines(
    `${words.say(result.won ? "daily-trapped" : "daily-escaped", { count: result.blocks })} ${words.say("daily-streak", { days: streak })}`,
    standings && `**${words.say("daily-table", { players: standings.total })}**`,
    ...(standings?.results ?? []).map(
      ({ memberId, won, blocks }, index) =>
        `${index + 1}. ${dotted(userMention(memberId), words.say(won ? "daily-won" : "daily-lost", { count: blocks }))}`,
    ),
    words.say("daily-share"),
    codeBlock(dotted(shared, streak > 1 && `🔥 ${streak}`)),
    `-# ${words.say("daily-next", { when: countdown((day + 1) * DAY) })}`,
  );
}
