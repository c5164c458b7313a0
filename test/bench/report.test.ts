import { expect, test } from "vitest";
import { ratioWithInterval } from "../../bench/report.js";

test("a ratio is the geometric mean of paired repeats, with Student's interval", () => {
  // The logarithms are -ln 2, 0 and ln 2, so the margin is 4.3 ln 2 / √3.
  expect(ratioWithInterval([1, 10, 200], [2, 10, 100]).text).toBe("1.00 (0.18 to 5.59)");
  expect(ratioWithInterval([1, 30], [2, 60]).text).toBe("0.50 (0.50 to 0.50)");
});
