import type { Pen, Style } from "../scene.js";

export type MouseMood = "playing" | "cheering" | "caught";

const OUTLINE: Style = { line: "ink", width: 4 };
const HEAD = "M0-22C20-22 32-8 31 7C30 22 14 29 6 36Q0 41-6 36C-14 29-30 22-31 7C-32-8-20-22 0-22Z";

function paintEye(pen: Pen, mood: MouseMood): void {
  if (mood === "cheering") pen.shape("M6 10Q11.5 0 17 10", { line: "ink", width: 4 });
  else if (mood === "caught") pen.shape("M7 2L17 12M17 2L7 12", { line: "ink", width: 3.5 });
  else {
    pen.oval(11.5, 7, 5, 6, { fill: "ink" });
    pen.oval(10, 4.6, 1.9, 1.9, { fill: "white" });
  }
}

/** A mouse's head, in a square of 100 units. */
export function paintMouse(pen: Pen, mood: MouseMood): void {
  const fur = mood === "caught" ? "white" : "grey";
  const sides = [false, true];
  for (const mirror of sides) {
    pen.placed({ mirror }, () => {
      pen.oval(26, -21, 20, 20, { fill: fur, ...OUTLINE });
      pen.oval(26, -20, 12.5, 12.5, { fill: "rose" });
    });
  }
  pen.shape(HEAD, { fill: fur, ...OUTLINE });
  for (const mirror of sides) {
    pen.placed({ mirror }, () => {
      paintEye(pen, mood);
      pen.shape("M15 22Q29 17 43 19M14 27Q28 27 39 33", { line: "ink", width: 2.2 });
    });
  }
  pen.oval(0, 30, 6.5, 5.5, { fill: "rose", line: "ink", width: 2.5 });
}
