import { codeBlock, userMention } from "discord.js";
import { DAY } from "../../src/base/time.js";
import { buttonId } from "../../src/discord/button-id.js";
import {
  type Button,
  button,
  countdown,
  dotted,
  given,
  lines,
  panel,
  rowsOf,
} from "../../src/discord/components.js";
import type { Illustrated } from "../../src/discord/illustrator.js";
import type { Message } from "../../src/discord/transport/message.js";
import { dailyBoard, dailyDifficulty, dailyPar, WEEK } from "../../src/games/trap-the-cat/daily.js";
import { trapTheCat } from "../../src/games/trap-the-cat/index.js";
import type { SharedWords } from "../../src/locales/catalogue.js";
import { endOf } from "./attempt.js";
import type { DailyResult } from "./records.js";
import type { Standings, Summary } from "./scorekeeper.js";

const SQUARES_IN_A_LINE = 10;

function dateOf(day: number): string {
  return new Date(day * DAY).toISOString().slice(0, "yyyy-mm-dd".length);
}

export function title(day: number, words: SharedWords): string {
  return dotted(
    `**${words.say("daily-title", { date: dateOf(day) })}**`,
    words.say("daily-difficulty", { level: dailyDifficulty(day), highest: WEEK }),
    words.say("daily-par", { par: dailyPar(day) }),
  );
}

export function playButton(words: SharedWords): Button {
  return button(words.say("button-daily"), buttonId("daily-today"), "green");
}

export function practiseButton(day: number, words: SharedWords): Button {
  return button(words.say("button-practise"), buttonId("daily", day), "green");
}

export function shareButton(day: number, words: SharedWords): Button {
  return button(words.say("button-share"), buttonId("daily-share", day), "blue");
}

export function againstPar(day: number, blocks: number, words: SharedWords): string {
  const over = blocks - dailyPar(day);
  if (over === 0) return words.say("daily-at-par");
  return words.say(over < 0 ? "daily-under-par" : "daily-over-par", { count: Math.abs(over) });
}

export function namesIn(standings: Standings | undefined): string[] {
  return standings?.results.map(({ memberId }) => memberId) ?? [];
}

/** The last part of the names of the sentences that tell a result. */
function endOfAttempt({ won, resigned }: DailyResult): "won" | "lost" | "resigned" {
  return won ? "won" : resigned ? "resigned" : "lost";
}

function table(day: number, today: number, { results, total }: Standings, words: SharedWords): string {
  const facts = { players: total, date: dateOf(day), par: dailyPar(day) };
  return lines(
    `**${words.say(day === today ? "daily-table" : "daily-table-past", facts)}**`,
    ...results.map((result, index) => {
      const score = words.say(`daily-${endOfAttempt(result)}`, { count: result.blocks });
      return `${index + 1}. ${dotted(userMention(result.memberId), score)}`;
    }),
  );
}

function flame(streak: number): string | false {
  return streak > 1 && `🔥 ${streak}`;
}

export function summaryText(
  { day, result, streak, standings }: Summary,
  today: number,
  words: SharedWords,
): string {
  const { won, blocks } = result;
  const facts = { date: dateOf(day), count: blocks };
  const sentences = [
    ...(won
      ? [words.say("daily-trapped", facts), againstPar(day, blocks, words)]
      : [words.say(result.resigned ? "daily-gave-up" : "daily-escaped", facts)]),
    words.say("daily-streak", { days: streak }),
  ];
  return lines(
    sentences.join(" "),
    standings && table(day, today, standings, words),
    words.say("daily-share"),
    codeBlock(dotted(words.say(`daily-share-${endOfAttempt(result)}`, facts), flame(streak))),
    day === today && `-# ${words.say("daily-next", { when: countdown(endOf(day)) })}`,
  );
}

/** A square a block: green up to par and yellow past it, with white for those that par would still allow. */
function squares(blocks: number, par: number): string {
  const all = Array.from({ length: Math.max(blocks, par) }, (_, index) => {
    const square = index >= blocks ? "⬜" : index < par ? "🟩" : "🟨";
    return index > 0 && index % SQUARES_IN_A_LINE === 0 ? `\n${square}` : square;
  });
  return all.join("");
}

/** It tells how many blocks were placed, and never where. */
export function shareCard({ day, result, streak }: Summary, words: SharedWords): Message {
  const { memberId, won, blocks } = result;
  const facts = { member: userMention(memberId), count: blocks };
  const text = lines(
    dotted(title(day, words), flame(streak)),
    given([
      words.say(`daily-card-${endOfAttempt(result)}`, facts),
      won && againstPar(day, blocks, words),
    ]).join(" "),
    won && squares(blocks, dailyPar(day)),
  );
  return { ...panel(text, rowsOf(playButton(words))), names: [memberId] };
}

/** A server's post of the day: the board, and the table of the day before. */
export function announcement(day: number, yesterday: Standings, words: SharedWords): Illustrated {
  return {
    game: trapTheCat,
    frame: { position: dailyBoard(day), caption: words.say("daily-title", { date: dateOf(day) }) },
    text: lines(
      title(day, words),
      words.say("daily-invitation"),
      yesterday.total > 0 && table(day - 1, day, yesterday, words),
    ),
    rows: rowsOf(playButton(words)),
  };
}
