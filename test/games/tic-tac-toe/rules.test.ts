import { describe, expect, it } from "vitest";
import { ticTacToe as rules } from "../../../src/games/tic-tac-toe/index.js";
import { hasSharedData, readSharedData } from "../../support/shared-data.js";
import { positionOf, reachableFrom } from "../explore.js";

const graph = reachableFrom(rules, rules.setup());
const finals = [...graph.values()].map(({ position }) => position).filter(rules.outcome);

describe("the known counts", () => {
  it("has 5,478 positions, 958 of them final", () => {
    expect([graph.size, finals.length]).toEqual([5478, 958]);
  });

  it("has 255,168 games", () => {
    const games = { x: 0, o: 0, draw: 0 };
    const walk = ({ position, children }) => {
      if (children.size === 0) games[rules.outcome(position).winner ?? "draw"]++;
      for (const text of children.values()) walk(graph.get(text));
    };
    walk(graph.get(".../.../... x"));
    expect(games).toEqual({ x: 131_184, o: 77_904, draw: 46_080 });
  });

  it("reads exactly the positions that play can reach", () => {
    const threeOf = (items, glue) =>
      items.flatMap((a) => items.flatMap((b) => items.map((c) => [a, b, c].join(glue))));
    const texts = threeOf(threeOf([..."xo."], ""), "/").flatMap((board) => [`${board} x`, `${board} o`]);
    expect(texts.filter((text) => rules.parsePosition(text).ok).sort()).toEqual([...graph.keys()].sort());
  });
});

describe.skipIf(!hasSharedData)("outside data", () => {
  // David W. Aha, "Tic-Tac-Toe Endgame", UCI Machine Learning Repository, CC BY 4.0.
  it("ends on the boards of the UCI endgame set, with the same winners", () => {
    const [, ...records] = readSharedData("tic-tac-toe-endgame.csv").trim().split(/\r?\n/);
    const ours = finals.map((position) => {
      const cells = [...position.rows.join("").replaceAll(".", "b")];
      return [...cells, rules.outcome(position).winner === "x" ? "positive" : "negative"].join(",");
    });
    expect(ours.sort()).toEqual(records.sort());
  });

  // DeepMind Technologies Limited and the OpenSpiel authors, Apache-2.0.
  it("follows OpenSpiel's recorded game state by state", () => {
    const cellOf = (action) => `${"abc"[action % 3]}${Math.floor(action / 3) + 1}`;
    const states = readSharedData("open_spiel-tic_tac_toe.txt")
      .split(/^# State \d+$/m)
      .slice(1);
    let position = rules.setup();
    let compared = 0;
    for (const state of states) {
      const field = (name) => {
        const line = state.split("\n").find((text) => text.startsWith(`${name} = `));
        return line && JSON.parse(line.slice(name.length + 3));
      };
      if (field("ObservationString(0)")) {
        const winner = rules.outcome(position)?.winner;
        expect(position.rows.join("\n")).toBe(field("ObservationString(0)"));
        expect(rules.moves(position)).toEqual((field("LegalActions()") ?? []).map(cellOf));
        expect(winner ? -4 : rules.sides.indexOf(position.turn)).toBe(field("CurrentPlayer()"));
        expect(winner).toBe(rules.sides[field("Returns()").indexOf(1)]);
        compared++;
      }
      const action = state.match(/^action: (\d)$/m)?.[1];
      if (action) position = rules.play(position, cellOf(Number(action)));
    }
    expect(compared).toBe(7);
  });
});

describe("typed moves", () => {
  it.each(["c2", "C2", " c 2 ", "2c", "2 3", "2,3", "(2, 3)", "ｃ２", "（２，３）", "6", "６"])(
    "reads %j as c2",
    (text) => {
      expect(rules.parseMove(rules.setup(), text)).toEqual({ ok: true, value: "c2" });
    },
  );

  it("counts digits in reading order", () => {
    const cells = [..."123456789"].map((digit) => rules.parseMove(rules.setup(), digit).value);
    expect(cells.join(" ")).toBe("a1 b1 c1 a2 b2 c2 a3 b3 c3");
  });

  it.each([
    ["b2", "taken"],
    ["5", "taken"],
    ["d1", "off-board"],
    ["a10", "off-board"],
    ["0 1", "off-board"],
    ["0", "unreadable-move"],
    ["", "unreadable-move"],
    ["a1-a2", "unreadable-move"],
    ["@everyone", "unreadable-move"],
  ])("refuses %j as %s", (text, reason) => {
    expect(rules.parseMove(positionOf(rules, ".../.x./... o"), text)).toMatchObject({ ok: false, reason });
  });

  it("refuses any move once the game is won", () => {
    const won = positionOf(rules, "xxx/oo./... o");
    expect(rules.parseMove(won, "c2")).toEqual({ ok: false, reason: "game-over" });
    expect(() => rules.play(won, "c2")).toThrow(RangeError);
  });
});

it.each([
  [".../.../...", "position-format"],
  [".../.../... cat", "position-side"],
  [".../.#./... x", "position-symbol"],
  [".../... x", "position-shape"],
  ["..../.../.. x", "position-shape"],
  ["xx./.../... o", "piece-counts"],
  [".../.../... o", "piece-counts"],
  ["xxx/ooo/... x", "two-winners"],
  ["xxx/oo./o.. x", "played-past-win"],
])("refuses the position %j as %s", (text, reason) => {
  expect(rules.parsePosition(text)).toMatchObject({ ok: false, reason });
});
