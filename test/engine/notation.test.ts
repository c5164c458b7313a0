import { describe, expect, test } from "vitest";
import { cellName } from "../../src/engine/cells.js";
import { readCells, readPosition } from "../../src/engine/notation.js";

const board = Array.from({ length: 11 }, () => ".".repeat(11));

function read(text) {
  const cells = readCells(board, text);
  return cells.ok ? cells.value.map(cellName).join("-") : cells.reason;
}

describe("typed cells", () => {
  test.each([
    "c2",
    "C2",
    " c 2 ",
    "2c",
    "2 C",
    "2 3",
    "2,3",
    "(2, 3)",
    "ｃ２",
    "（２，３）",
    "`c2`",
    "c\u200b2",
    "c2.",
    "¡c2!",
    "“c2”",
    "« c2 ».",
    "„c2“",
    "**c2**",
    "ç2",
    "[2, 3]",
    "2️⃣ 3️⃣",
    "\u04412",
  ])("%j is c2", (text) => expect(read(text)).toBe("c2"));

  test.each(["h10", "H 10", "10h", "10 8", "h 1 0", "ｈ１０"])("%j is h10, never h1", (text) =>
    expect(read(text)).toBe("h10"),
  );

  test.each([
    "a1-b2",
    "a1 b2",
    "a1b2",
    "a1xb2",
    "A1 X B2",
    "a1–b2",
    "a1 -> b2",
    "1a2b",
    "a1 ➡️ b2",
    "a1 => b2",
    "\u04101-\u04122",
    "'a1' 'b2'",
    "(1,1) (2,2)",
    "1 1 - 2 2",
  ])("%j is a1-b2", (text) => expect(read(text)).toBe("a1-b2"));

  test.each([
    "",
    "hello",
    "c",
    "23",
    "-1 2",
    "1.5 2",
    ".5 2",
    "b2 ⬅️ a1",
    "~~c2~~",
    "\u04332",
    "a1-",
    "@everyone",
  ])("%j is unreadable", (text) => expect(read(text)).toBe("unreadable-move"));

  test.each(["l1", "a12", "a0", "0 1", "1 12", "h100", "c2 3", "z9", "99999999999999999999 1"])(
    "%j is off the board",
    (text) => expect(read(text)).toBe("off-board"),
  );
});

describe("position text", () => {
  const parse = (text) => readPosition(text, [".", "-", "x"], ["x", "o"]);

  test.each([
    "x./-- o",
    " X. / --  O ",
    "`x./-- o`",
    "x./— o",
    "“x./-- o”.",
    "x./--, o!",
    "\u0445./-- \u043e",
  ])("%j is read as typed or pasted", (text) =>
    expect(parse(text)).toEqual({ ok: true, value: { rows: ["x.", "--"], turn: "o" } }),
  );

  test("gives back the three dots that a phone makes into one", () => {
    expect(parse("…/x.. o").value.rows).toEqual(["...", "x.."]);
  });

  test.each([
    ["x./..", "position-format"],
    ["x./.. o x", "position-format"],
    ["x./.. cat", "position-side"],
    ["x?/.. o", "position-symbol"],
  ])("%j is refused: %s", (text, reason) => expect(parse(text).reason).toBe(reason));
});
