import { chanceOf, type Grade } from "../../src/engine/judgement.js";
import { centred, figure, type Pen, pathThrough, type Scene, type Sprite } from "../../src/kit/scene.js";
import { gradeOf, type Judgements, type Mistakes } from "./course.js";

const HEIGHT = 132;
const BORDER = 6;
const MARGIN = 16;

/** Each grade has a size and a shape of its own, so that no mark relies on colour. */
const MARKS: Record<Grade, (pen: Pen, x: number, y: number) => void> = {
  blunder: (pen, x, y) => pen.shape(`M${x} ${y - 12}l11 20h-22Z`, { fill: "red", line: "white", width: 2 }),
  mistake: (pen, x, y) => pen.box(x - 7, y - 7, 14, 14, 2, { fill: "rust", line: "white", width: 2 }),
  inaccuracy: (pen, x, y) => pen.oval(x, y, 5, 5, { fill: "gold", line: "ink", width: 2 }),
};

const CURSOR = figure("review cursor", 34, (pen) => {
  pen.oval(0, 0, 40, 40, { line: "white", width: 20 });
  pen.oval(0, 0, 40, 40, { line: "ink", width: 10 });
});

export interface Course {
  readonly judgements: Judgements;
  readonly mistakes: Mistakes;
  readonly page: number;
  /** The side whose chance is drawn upwards. */
  readonly side: string;
  /** Of that side, and of the other. */
  readonly names: readonly string[];
}

/** The board, and under it the course of the match: one side's chance after each move. */
export function withGraph(board: Scene, { judgements, mistakes, page, side, names }: Course): Scene {
  const { width, height: top } = board.backdrop;
  const [upper, lower] = [MARGIN, HEIGHT - BORDER - MARGIN];
  const middle = (upper + lower) / 2;
  const points = judgements.map(
    (judgement, index) =>
      judgement && {
        x: Math.round(
          BORDER + MARGIN + (index * (width - 2 * (BORDER + MARGIN))) / Math.max(1, judgements.length - 1),
        ),
        y: Math.round(lower + (upper - lower) * chanceOf(judgement, side)),
      },
  );
  const known = points.filter((point) => point !== undefined);
  const line = pathThrough(known);
  const marks = [...mistakes].map(([at, mistake]) => [at, gradeOf(mistake)] as const);

  const backdrop: Sprite = {
    key: `${board.backdrop.key} with a graph`,
    width,
    height: top + HEIGHT,
    paint(pen) {
      pen.box(0, 0, width, top + HEIGHT, 0, { fill: "ink" });
      board.backdrop.paint(pen);
      pen.box(BORDER, top, width - 2 * BORDER, HEIGHT - BORDER, 16, { fill: "paper" });
    },
  };
  const graph: Sprite = {
    key: `graph ${width} ${line} ${marks} ${names}`,
    width,
    height: HEIGHT,
    paint(pen) {
      pen.shape(`${line}V${middle}H${known[0]?.x}Z`, { fill: "tan" });
      pen.shape(`M${BORDER + MARGIN} ${middle}H${width - BORDER - MARGIN}`, { line: "oak", width: 2 });
      names.forEach((name, index) => {
        pen.text(name, BORDER + MARGIN, index === 0 ? upper + 4 : lower - 4, {
          size: 22,
          colour: "cocoa",
          align: "left",
        });
      });
      pen.shape(line, { line: "cocoa", width: 4 });
      for (const [at, grade] of marks) {
        const point = points[at];
        if (point) MARKS[grade](pen, point.x, point.y);
      }
    },
  };
  const here = points[page];
  return {
    backdrop,
    stamps: [
      ...board.stamps,
      { sprite: graph, x: 0, y: top },
      ...(here ? [centred(CURSOR, { x: here.x, y: top + here.y })] : []),
    ],
    cuts: [...board.cuts, top],
  };
}
