import { type Clock, DAY } from "../../src/base/time.js";
import type { ActAndShow } from "../../src/discord/board/act.js";
import { buttonId } from "../../src/discord/button-id.js";
import { button, lines, panel, rowsOf } from "../../src/discord/components.js";
import type { Feature } from "../../src/discord/feature.js";
import { type Handled, type Request, refusalIn } from "../../src/discord/request.js";
import { membersOf } from "../../src/engine/match.js";
import { formatPosition } from "../../src/engine/notation.js";
import { dailyBoard } from "../../src/games/trap-the-cat/daily.js";
import { trapTheCat } from "../../src/games/trap-the-cat/index.js";
import type { DailyRecords } from "../../src/hall/daily-records.js";
import type { Hall } from "../../src/hall/hall.js";
import { occurrenceAt } from "../../src/hall/occurrence.js";
import { seatPlayers } from "../../src/tables/seating.js";
import { isLive, type MatchTable, type Table } from "../../src/tables/table.js";
import { type DailySummary, dailySummaryText, dailyTitle } from "./summary.js";

const DAILY = "daily";
const PLAYERS_SHOWN = 10;

/** `day` counts UTC days from 1970-01-01. Only a member's first attempt of the day is `counted`. */
interface Attempt {
  readonly day: number;
  readonly counted: boolean;
}

interface Needs {
  readonly actAndShow: ActAndShow;
  readonly clock: Clock;
  readonly daily: DailyRecords;
  readonly hall: Hall;
}

function attemptAt(table: Table | undefined): Attempt | undefined {
  return table?.occasion?.feature === DAILY ? (table.occasion.data as Attempt) : undefined;
}

function seatAttempt({ privatePlace, memberId, words }: Request, attempt: Attempt, now: number): MatchTable {
  const { id, seed } = occurrenceAt(now);
  const base = {
    ...privatePlace,
    id,
    setup: { game: trapTheCat, options: {}, position: formatPosition(dailyBoard(attempt.day)) },
    terms: { pace: "normal", rated: false, tallied: false, help: !attempt.counted, binding: attempt.counted },
    clock: { since: now, allowed: DAY, forfeits: false },
    occasion: { feature: DAILY, data: attempt },
    language: words.language,
  } as const;
  return {
    ...seatPlayers(
      base,
      [
        { kind: "member", id: memberId },
        { kind: "bot", level: "master" },
      ],
      seed,
    ),
    winnable: true,
  };
}

export const daily: Feature<Needs> = {
  name: DAILY,
  words: new URL("./words/", import.meta.url),
  define: (define) => [define.command("daily")],

  serve({ actAndShow, clock, daily: results, hall }) {
    const today = (): number => Math.floor(clock() / DAY);

    /** Harmless to repeat, so whoever needs the result sees to it, in case a kill came just after the last move. */
    async function record(table: Table | undefined): Promise<void> {
      const attempt = attemptAt(table);
      if (table?.kind !== "match" || isLive(table) || !attempt?.counted) return;
      const [memberId] = membersOf(table.match);
      if (!memberId) return;
      const won = table.match.outcome?.winner === "trapper";
      await results.record(
        attempt.day,
        { memberId, won, blocks: Math.ceil(table.match.moves.length / 2) },
        table.clock.since,
      );
      if (table.guildId !== undefined) await results.enter(table.guildId, memberId, attempt.day);
    }
    hall.subscribe(({ ended }) => record(ended));

    /** Nothing until the member's counted attempt has ended. Asking in a server enters them in its table. */
    async function summaryOf(
      memberId: string,
      guildId: string | undefined,
      day: number,
    ): Promise<DailySummary | undefined> {
      const result = await results.result(memberId, day);
      if (!result) return undefined;
      const streak = await results.streak(memberId, day);
      if (guildId === undefined) return { day, result, streak };
      await results.enter(guildId, memberId, day);
      return { day, result, streak, standings: await results.standings(guildId, day, PLAYERS_SHOWN) };
    }

    /** Resumes today's attempt, or begins one. It counts only if the member has no result for today. */
    async function play(request: Request, showsResult = false): Handled {
      const { memberId, place, privatePlace, words } = request;
      const last = await hall.read(privatePlace);
      if (last && isLive(last) && attemptAt(last)?.day === today()) {
        return refusalIn(await actAndShow(request, "private", privatePlace, { kind: "resume" }));
      }
      await record(last);
      const summary = await summaryOf(memberId, place.guildId, today());
      if (summary && showsResult) {
        const practise = button(words.say("button-practise"), buttonId("daily"), "green");
        return request.answer(
          "private",
          panel(lines(dailyTitle(summary.day, words), dailySummaryText(summary, words)), rowsOf(practise)),
        );
      }
      const table = seatAttempt(request, { day: today(), counted: !summary }, clock());
      const at = last && { id: last.id };
      return refusalIn(await actAndShow(request, "private", privatePlace, { kind: "open", table, at }));
    }

    return {
      commands: { daily: (request) => play(request, true) },
      buttons: { daily: (request) => play(request) },
      again: (request) => play(request),
      async dress(table, words) {
        const attempt = attemptAt(table);
        if (table.kind !== "match" || !attempt) return {};
        await record(table);
        const [memberId] = membersOf(table.match);
        const summary =
          attempt.counted &&
          !isLive(table) &&
          memberId &&
          (await summaryOf(memberId, table.guildId, attempt.day));
        return {
          title: dailyTitle(attempt.day, words),
          lines: [
            table.step === 0 &&
              isLive(table) &&
              words.say(attempt.counted ? "daily-counts" : "daily-practice"),
            summary ? dailySummaryText(summary, words) : undefined,
          ],
          endButtons: [button(words.say("button-play-again"), buttonId("daily"), "green")],
        };
      },
    };
  },
};
