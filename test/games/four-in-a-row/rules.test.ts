import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { positionAfter } from "../../../bench/four-in-a-row/positions.js";
import { fourInARow as game } from "../../../src/games/four-in-a-row/index.js";
import { foursOf } from "../../../src/games/four-in-a-row/rules.js";
import { pick, seededRandom } from "../../../src/kit/index.js";

const FULL_BOARD = "111111222222333333544444455555666666777777";
const withRows = (rows, turn) => `${[...Array(6 - rows.length).fill("......."), ...rows].join("/")} ${turn}`;

it("has the known numbers of positions after each move", () => {
  let layer = [game.setup()];
  for (const known of [7, 49, 238, 1120, 4263, 16422]) {
    const next = layer.flatMap((position) => game.moves(position).map((move) => game.play(position, move)));
    layer = [...new Map(next.map((position) => [game.formatPosition(position), position])).values()];
    expect(layer).toHaveLength(known);
  }
});

it.each([
  ["a row", "4455667", "x"],
  ["a column", "12121232", "o"],
  ["a rising diagonal", "12233434474", "x"],
  ["a falling diagonal", "76655454414", "x"],
  ["a full board", FULL_BOARD, null],
])("ends with %s", (_, columns, winner) => {
  expect(game.outcome(positionAfter(columns.slice(0, -1)))).toBeUndefined();
  expect(game.outcome(positionAfter(columns))?.winner).toBe(winner);
});

it("finds a four in bits exactly where the 69 lines have one, and reads back every position of a game", () => {
  expect(foursOf(Array(6).fill("xxxxxxx"), "x")).toHaveLength(69);
  const random = seededRandom(1);
  for (let match = 0; match < 200; match++) {
    for (let position = game.setup(); !game.outcome(position); ) {
      const mover = position.turn;
      position = game.play(position, pick(game.moves(position), random));
      expect(game.outcome(position)?.winner === mover).toBe(foursOf(position.rows, mover).length > 0);
      expect(game.parsePosition(game.formatPosition(position)).ok).toBe(true);
    }
  }
});

it.each(["d5", "D", "4", " d. ", "“4”", "５ 4", "↓ d", "4️⃣"])("reads %j as d5", (text) => {
  expect(game.parseMove(positionAfter("4"), text)).toEqual({ ok: true, value: "d5" });
});

it.each([
  ["a", "column-full"],
  ["a1", "column-full"],
  ["d6", "taken"],
  ["d1", "would-fall"],
  ["h", "off-board"],
  ["0", "off-board"],
  ["8", "off-board"],
  ["44", "off-board"],
  ["-4", "unreadable-move"],
  ["de", "unreadable-move"],
  ["", "unreadable-move"],
])("refuses %j as %s", (text, reason) => {
  expect(game.parseMove(positionAfter("1111114"), text)).toMatchObject({ ok: false, reason });
});

it.each([
  [["x......", ".o....."], "x", "floating-piece"],
  [["xx....."], "o", "piece-counts"],
  [["xo....."], "o", "piece-counts"],
  [["ooo....", "xxxx..o"], "x", "played-past-win"],
  [["oo.....", "ooxo...", "xxxx..x"], "o", "played-past-win"],
  [["xo"], "x", "position-shape"],
])("refuses the position %j with %s to move as %s", (rows, turn, reason) => {
  expect(game.parsePosition(withRows(rows, turn))).toMatchObject({ ok: false, reason });
});

it("keeps each column's button in its place when another column fills", () => {
  const { rows } = game.view.controls(positionAfter("222222"));
  expect(rows.map((row) => row.map((button) => button.move))).toEqual([
    ["a6", undefined, "c6", "d6"],
    ["e6", "f6", "g6"],
  ]);
});

it("imports nothing of Gato's but the public kit", () => {
  const folder = new URL("../../../src/games/four-in-a-row/", import.meta.url);
  const imported = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".ts"))
    .flatMap((name) => {
      const file = new URL(name, folder);
      return [...readFileSync(file, "utf8").matchAll(/from "(.+)"/g)].map(
        ([, path]) => new URL(path, file).href,
      );
    });
  const outside = new Set(imported.filter((href) => !href.startsWith(folder.href)));
  expect([...outside]).toEqual([new URL("../../kit/index.js", folder).href]);
});
