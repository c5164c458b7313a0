import type { Colour } from "../colours.js";
import type { Pen, Style } from "../scene.js";

export type Mood = "playing" | "escaped" | "trapped";

const OUTLINE: Style = { line: "ink", width: 4 };
const HEAD =
  "M0-29C24-29 39-16 41 4L46 10L41 13L44 20L37 22C30 35 16 40 0 40C-16 40-30 35-37 22L-44 20L-41 13L-46 10L-41 4C-39-16-24-29 0-29Z";

function onBothSides(pen: Pen, paint: () => void): void {
  paint();
  pen.placed({ mirror: true }, paint);
}

function paintEar(pen: Pen, mood: Mood): void {
  pen.placed(mood === "trapped" ? { x: 27, y: -13, turn: 0.55 } : { x: 24, y: -17 }, () => {
    pen.shape("M-17-8Q-6-23 9-29Q13-30 14-26Q18-10 14 8Z", { fill: "ginger", ...OUTLINE });
    pen.shape("M-7-8Q-1-17 8-21Q11-10 9 2Z", { fill: "rose" });
  });
}

function paintEye(pen: Pen, mood: Mood): void {
  if (mood === "escaped") {
    pen.shape("M10 5Q18-8 27 5", { line: "ink", width: 5 });
    return;
  }
  pen.oval(18, 2, 9, 10, { fill: "ink" });
  pen.oval(15, -2, 3.6, 3.6, { fill: "white" });
  if (mood === "playing") {
    pen.oval(21.5, 6.5, 1.7, 1.7, { fill: "white" });
    return;
  }
  pen.shape("M11-13L31-3L31-13Z", { fill: "ginger" });
  pen.shape("M10-13Q17-6 29-4", { line: "ink", width: 3.5 });
  pen.shape("M23 9Q32 22 29 27Q23 33 18 27Q15 22 23 9Z", { fill: "sky", line: "navy", width: 2 });
}

function paintMouth(pen: Pen, mood: Mood): void {
  const line: Style = { line: "ink", width: 3 };
  if (mood === "escaped") {
    pen.shape("M-9 23Q-8 36 0 36Q8 36 9 23L0 20Z", { fill: "wine", ...line });
    pen.oval(0, 31, 5, 3.6, { fill: "rose" });
  }
  if (mood === "trapped") pen.shape("M0 16V22M-8 29Q0 18 8 29", line);
  else pen.shape("M-12 21Q-5 28 0 18Q5 28 12 21", line);
  pen.shape("M-5 12H5L0 17.5Z", { fill: "red", line: "red", width: 2.5 });
}

/** A ginger tabby's head, in a square of 100 units; the whiskers reach 57 from the middle. */
export function paintCat(pen: Pen, mood: Mood, whiskers: Colour = "ink"): void {
  onBothSides(pen, () => paintEar(pen, mood));
  pen.shape(HEAD, { fill: "ginger" });
  pen.inside(HEAD, () => {
    pen.shape("M0 2C6 12 25 11 25 27C25 46-25 46-25 27C-25 11-6 12 0 2Z", { fill: "cream" });
    pen.shape("M0-30V-14M-11-30L-9-19M11-30L9-19", { line: "rust", width: 5 });
    onBothSides(pen, () => pen.shape("M42-2L34 1", { line: "rust", width: 4.5 }));
  });
  pen.shape(HEAD, OUTLINE);
  onBothSides(pen, () => {
    paintEye(pen, mood);
    const droop = mood === "trapped" ? 7 : 0;
    pen.shape(`M31 16Q43 13 55 ${13 + droop}M31 23Q42 24 52 ${28 + droop}`, { line: whiskers, width: 2.4 });
  });
  paintMouth(pen, mood);
}

export function paintPaw(pen: Pen, colour: Colour): void {
  pen.shape("M0-4C12-4 16 8 25 16C36 27 26 43 12 39Q0 35-12 39C-26 43-36 27-25 16C-16 8-12-4 0-4Z", {
    fill: colour,
  });
  onBothSides(pen, () => {
    pen.placed({ x: 14, y: -26, turn: 0.2 }, () => pen.oval(0, 0, 11, 15, { fill: colour }));
    pen.placed({ x: 36, y: -5, turn: 0.5 }, () => pen.oval(0, 0, 10, 13, { fill: colour }));
  });
}
