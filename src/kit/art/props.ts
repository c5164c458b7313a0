import type { Pen } from "../scene.js";

const BALL = "M-38 0A38 38 0 1 0 38 0A38 38 0 1 0-38 0Z";

/** A ball of yarn, in a square of 100 units, with a loose end that trails beyond it. */
export function paintYarn(pen: Pen): void {
  pen.shape("M10 36C30 50 46 44 50 32S66 18 70 34", { line: "red", width: 4 });
  pen.shape(BALL, { fill: "rose" });
  pen.inside(BALL, () => {
    const strand = { line: "red", width: 3.5 } as const;
    pen.shape("M-40 14Q-24-26 14-40M-34 27Q-16-16 27-34M-24 37Q-6-6 36-24", strand);
    pen.shape(
      "M-10 14Q4 28 6 42M0 3Q18 16 20 38M11-7Q30 6 32 28M22-15Q36-8 41 6M-36-16L-27-9M-25-30L-15-22",
      strand,
    );
  });
  pen.shape(BALL, { line: "red", width: 4 });
}

/** A wedge of cheese, in a square of 100 units. */
export function paintCheese(pen: Pen): void {
  const side = "M-46-2L46-10V28L-46 36Z";
  const edge = { line: "rust", width: 3.5 } as const;
  pen.shape("M-46-2L14-36Q38-30 46-10Z", { fill: "butter", ...edge });
  pen.shape(side, { fill: "gold" });
  pen.inside(side, () => {
    pen.oval(-24, 15, 8, 8, { fill: "ginger" });
    pen.oval(4, 5, 5, 5, { fill: "ginger" });
    pen.oval(10, 31, 9, 9, { fill: "ginger" });
    pen.oval(30, 8, 7, 7, { fill: "ginger" });
  });
  pen.oval(12, -20, 8, 4, { fill: "gold" });
  pen.shape(side, edge);
}

/** A crown, in a square of 100 units. */
export function paintCrown(pen: Pen): void {
  pen.shape("M-31 26L-40-22L-18-2L0-32L18-2L40-22L31 26Z", { fill: "gold", line: "ink", width: 7 });
  pen.oval(0, 9, 7, 7, { fill: "red" });
}

/** A four-pointed twinkle, in a square of 100 units. */
export function paintSparkle(pen: Pen): void {
  pen.shape("M0-45Q8-8 45 0Q8 8 0 45Q-8 8-45 0Q-8-8 0-45Z", { fill: "white", line: "rust", width: 8 });
}
