import type { Emblem, Pen } from "../scene.js";

const CROSS = "M-25-25L25 25M25-25L-25 25";
const EAR = "M8-30L29-40Q32-41 32-37L32-10Z";

function paintCross(pen: Pen): void {
  pen.shape(CROSS, { line: "ink", width: 28 });
  pen.shape(CROSS, { line: "red", width: 21 });
  pen.shape("M-28-24L-19-15M23-28L16-21", { line: "rose", width: 4.5 });
}

/** The O has a cat's ears, which also tell it from the rings that mark cells. */
function paintNought(pen: Pen): void {
  for (const [colour, spread] of [
    ["ink", 7],
    ["blue", 0],
  ] as const) {
    for (const mirror of [false, true]) {
      pen.placed({ mirror, y: 2 }, () => pen.shape(EAR, { fill: colour, line: colour, width: spread + 1 }));
    }
    pen.oval(0, 4, 28.5, 27, { line: colour, width: 17 + spread });
  }
  pen.shape("M-28-3Q-25-16-13-21", { line: "sky", width: 4.5 });
}

/** A bare X or O, in a square of 100 units. */
export function paintMark(pen: Pen, side: string): void {
  if (side === "x") paintCross(pen);
  else paintNought(pen);
}

/** An X or O on a counter that can be slid about, in a square of 100 units. */
export function paintCounter(pen: Pen, side: string): void {
  const [face, edge] = side === "x" ? (["red", "wine"] as const) : (["sky", "blue"] as const);
  pen.oval(0, 1, 43, 44, { fill: edge });
  pen.oval(0, -4, 41, 39, { fill: face });
  pen.oval(0, 1, 43, 44, { line: "ink", width: 4.5 });
  pen.placed({ y: -3, scale: 0.6 }, () => {
    if (side === "x") {
      pen.shape(CROSS, { line: "cream", width: 22 });
      return;
    }
    for (const mirror of [false, true]) pen.placed({ mirror }, () => pen.shape(EAR, { fill: "navy" }));
    pen.oval(0, 2, 27, 26, { line: "navy", width: 18 });
  });
}

export function counterEmblem(side: string): Emblem {
  return { name: `counter ${side}`, paint: (pen) => paintCounter(pen, side) };
}
