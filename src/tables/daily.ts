import { DAY } from "../base/time.js";
import { formatPosition } from "../engine/notation.js";
import { dailyBoard } from "../games/trap-the-cat/daily.js";
import { type Host, seatMatch } from "./seating.js";
import { isLive, type MatchTable, type Table } from "./table.js";

export function dayOf(time: number): number {
  return Math.floor(time / DAY);
}

export function isAttemptUnderWay(table: Table | undefined, now: number): table is MatchTable {
  return table?.kind === "match" && isLive(table) && table.daily?.day === dayOf(now);
}

export function seatDaily(host: Host, counted: boolean, now: number): MatchTable {
  const day = dayOf(now);
  const setup = { game: "trap-the-cat", options: {}, position: formatPosition(dailyBoard(day)) } as const;
  const rival = { kind: "bot", level: "master" } as const;
  const table = seatMatch(host, { setup, rival, side: "trapper" }, rival, now);
  return { ...table, winnable: true, daily: { day, counted } };
}
