import type { Colour } from "../../../src/kit/colours.js";
import type { Pen } from "../../../src/kit/scene.js";
import type { Words } from "../../../src/kit/words.js";
import { type Encounter, standingsOf } from "../rules/standings.js";
import { plannedRounds, type Tournament } from "../rules/tournament.js";
import { drawnName, pointsText, writtenName } from "./names.js";
import { MARGIN, ROW_HEIGHT, ROWS_A_PAGE, SHEET_TOP, type Sheet, sceneOf, strip, WIDTH } from "./sheet.js";

const SWISS_COLUMNS = 7;
const MIDDLE = ROW_HEIGHT / 2;
const NAME_LEFT = 58;
const POINTS_WIDTH = 50;
const TIE_BREAK_WIDTH = 52;
const POINTS_RIGHT = WIDTH - MARGIN - TIE_BREAK_WIDTH;
const CELLS_RIGHT = POINTS_RIGHT - POINTS_WIDTH;
const CELLS_WIDTH = 336;
const WIDEST_CELL = 84;

interface Cell {
  readonly text: string;
  readonly fill?: Colour;
}

interface Row {
  readonly rank: string;
  readonly name: string;
  readonly isOut?: boolean;
  readonly cells: readonly Cell[];
  readonly points: string;
  /** The first one. The text has them all. */
  readonly tieBreak: string;
}

function layoutOf(columns: number): { readonly width: number; readonly left: number; readonly room: number } {
  const width = Math.min(WIDEST_CELL, Math.floor(CELLS_WIDTH / columns));
  const left = CELLS_RIGHT - columns * width;
  return { width, left, room: left - NAME_LEFT - 4 };
}

function paintRow(pen: Pen, { rank, name, isOut, cells, points, tieBreak }: Row): void {
  const { width, left, room } = layoutOf(cells.length);
  const colour = isOut ? "oak" : "cocoa";
  pen.text(rank, NAME_LEFT - 8, MIDDLE, { size: 22, colour: "oak", align: "right" });
  pen.text(name, NAME_LEFT, MIDDLE, { size: 25, colour, align: "left", room });
  cells.forEach(({ text, fill }, column) => {
    const x = left + column * width;
    if (fill) pen.box(x + 1, 2, width - 2, ROW_HEIGHT - 4, 6, { fill });
    pen.text(text, x + width / 2, MIDDLE, { size: 24, colour: fill ? "ink" : "oak", room: width - 5 });
  });
  pen.text(points, POINTS_RIGHT, MIDDLE, { size: 26, colour, align: "right", room: POINTS_WIDTH - 4 });
  pen.text(tieBreak, WIDTH - MARGIN, MIDDLE, {
    size: 22,
    colour: "oak",
    align: "right",
    room: TIE_BREAK_WIDTH - 8,
  });
}

/** Signs as well as colours, for those who cannot tell red from green. */
function markOf({ by, points }: Encounter): { readonly sign: string; readonly fill: Colour } {
  if (!by) return { sign: "", fill: "sky" };
  if (points === 0.5) return { sign: "=", fill: "butter" };
  return points === 1 ? { sign: "+", fill: "mint" } : { sign: "−", fill: "rose" };
}

export function crossTablePages({ entrants }: Tournament): number {
  return Math.ceil(entrants.length / ROWS_A_PAGE);
}

/** A round robin has a column for each opponent. A Swiss has one for each round, which gives the opponent's rank. */
export function crossTable(tournament: Tournament, page: number, title: string, words: Words): Sheet {
  const standings = standingsOf(tournament);
  const rankOf = (player: number): number => standings.findIndex((other) => other.player === player) + 1;
  const against = (met: Encounter): string =>
    met.opponent === null ? words.say("tournament-bye-short") : `${markOf(met).sign}${rankOf(met.opponent)}`;
  const firstRound = Math.max(0, tournament.rounds.length - SWISS_COLUMNS);
  const isSwiss = tournament.format === "swiss";
  const columns = Array.from(
    { length: isSwiss ? Math.min(SWISS_COLUMNS, plannedRounds(tournament)) : standings.length },
    (_, column) => (isSwiss ? firstRound + column : column),
  );

  const shown = standings.slice(page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE);
  const rows = shown.map(({ player, points, encounters, tieBreaks }): Row => {
    const cellAt = (column: number): Cell => {
      const rival = standings[column]?.player;
      const met = encounters.find(({ round, opponent }) => (isSwiss ? round === column : opponent === rival));
      if (!met) return { text: "", fill: !isSwiss && rival === player ? "tan" : "sand" };
      const score = met.by ? pointsText(met.points) : "•";
      return { text: isSwiss ? against(met) : score, fill: markOf(met).fill };
    };
    return {
      rank: String(rankOf(player)),
      name: drawnName(tournament, player, layoutOf(columns.length).room, words),
      isOut: tournament.entrants[player]?.withdrawn !== undefined,
      cells: columns.map(cellAt),
      points: pointsText(points),
      tieBreak: pointsText(tieBreaks[0] ?? 0),
    };
  });
  const heading: Row = {
    rank: "",
    name: "",
    cells: columns.map((column) => ({
      text: isSwiss ? words.say("tournament-round-short", { round: column + 1 }) : String(column + 1),
    })),
    points: words.say("tournament-points-short"),
    tieBreak: words.say("tournament-tie-break-short", { format: tournament.format }),
  };

  const stamps = [heading, ...rows].map((row, at) =>
    strip(SHEET_TOP + at * ROW_HEIGHT, ROW_HEIGHT, row, paintRow),
  );
  const resultsIn = (all: readonly Encounter[]): string =>
    all
      .filter(({ by }) => by)
      .map(against)
      .join(" ");
  const lines = shown.map(({ player, points, encounters, tieBreaks }) =>
    words.say("tournament-standing", {
      rank: rankOf(player),
      name: writtenName(tournament, player, words),
      points: pointsText(points),
      tieBreaks: tieBreaks.map(pointsText).join(" / "),
      results: resultsIn(encounters),
      withdrawn: tournament.entrants[player]?.withdrawn ?? "no",
    }),
  );
  return {
    scene: sceneOf(title, stamps.length, stamps),
    lines: [
      ...lines,
      words.say("tournament-legend"),
      words.say("tournament-tie-breaks", { format: tournament.format }),
    ],
  };
}
