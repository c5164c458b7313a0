import { describe, expect, it } from "vitest";
import { framesOfMatch, SUBJECTS } from "../../bench/pictures/matches.js";
import { HEADER_HEIGHT } from "../../src/kit/card.js";
import { COLOURS } from "../../src/kit/colours.js";
import { paintSprite } from "../../src/render/pen.js";
import { countOf, greyDifference, pixelsOf, positionOf } from "./support.js";

/** Enough pixels to be seen on a picture shrunk to 300 wide. */
const PLAIN = 150;

const boardOf = (scene) => ({
  ...scene,
  stamps: scene.stamps.filter(({ y, sprite }) => y + sprite.height > HEADER_HEIGHT),
});
const pictureOf = (id, text, frame = {}) =>
  boardOf(SUBJECTS[id].game.view.picture({ position: positionOf(text), caption: "", ...frame }));

function fits({ sprite, x, y }, { width, height }) {
  const isWhole = [x, y, sprite.width, sprite.height].every(Number.isInteger);
  return isWhole && x >= 0 && y >= 0 && x + sprite.width <= width && y + sprite.height <= height;
}

describe.each(Object.entries(SUBJECTS))("%s", (_, subject) => {
  const { game } = subject;
  const { picture } = game.view;
  const { position, previous, lastMove } = framesOfMatch(subject, 5)[3];
  const plain = { position, caption: "" };

  it("has a green caption until the game is over", () => {
    const frame = { ...plain, caption: "¿Ação?" };
    expect(countOf(picture(plain), "mint")).toBe(0);
    expect(countOf(picture(frame), "mint")).toBeGreaterThan(500);
    const resigned = picture({ ...frame, outcome: { winner: game.sides[0], reason: "resignation" } });
    expect(countOf(resigned, "mint")).toBe(0);
    expect(greyDifference(picture(plain), picture({ ...plain, detail: "Move 4" }))).toBeGreaterThan(PLAIN);
  });

  it("shows the last move, the better move and the mistake without colour", () => {
    const [move] = game.moves(position);
    const marks = [
      {},
      { previous, lastMove },
      { better: move },
      { mistake: move },
      { better: move, mistake: move },
    ];
    const scenes = marks.map((mark) => picture({ ...plain, ...mark }));
    scenes.forEach((scene, index) => {
      for (const other of scenes.slice(0, index)) expect(greyDifference(scene, other)).toBeGreaterThan(PLAIN);
    });
  });
});

it.each([
  ["tic-tac-toe", {}],
  ["morris", {}],
  ["four-in-a-row", {}],
  ["reversi", {}],
  ["checkers", {}],
  ["cat-and-mice", {}],
  ["atrapados", { gaps: [1] }],
  ["atrapados", { gaps: [8, 1, 2, 7, 3, 8] }],
  ...[5, 7, 9, 11].map((size) => ["trap-the-cat", { size }]),
])("keeps a whole match of %s %j inside one size, with one drawing for each key", (id, options) => {
  const { game } = SUBJECTS[id];
  const frames = [1, 2].flatMap((seed) => framesOfMatch(SUBJECTS[id], seed, options));
  const { width, height } = game.view.picture(frames[0]).backdrop;
  const drawings = new Map();
  for (const frame of frames) {
    const moves = game.moves(frame.position);
    const { backdrop, stamps } = game.view.picture({ ...frame, better: moves[0], mistake: moves.at(-1) });
    expect([backdrop.width, backdrop.height]).toEqual([width, height]);
    for (const { sprite, x, y } of stamps) {
      if (!fits({ sprite, x, y }, backdrop)) expect.fail(`${sprite.key} is off the picture or its pixels`);
      const calls = [sprite.width, sprite.height];
      const record =
        (name) =>
        (...values) => {
          calls.push(name, values);
          if (typeof values.at(-1) === "function") values.at(-1)();
        };
      sprite.paint(new Proxy({}, { get: (_, name) => record(name) }));
      const drawing = JSON.stringify(calls);
      if ((drawings.get(sprite.key) ?? drawing) !== drawing) expect.fail(`two drawings of ${sprite.key}`);
      drawings.set(sprite.key, drawing);
    }
  }
});

it.each([
  "O to move",
  "Es el turno de los ratones",
  "Os ratos venceram porque o gato abandonou a partida antes do fim",
  "W".repeat(40),
])("fits the caption %j in the narrowest header", (caption) => {
  const frame = { position: positionOf(".../.../... x"), caption, detail: "Movimiento 400" };
  const { stamps } = SUBJECTS["tic-tac-toe"].game.view.picture(frame);
  const lettered = stamps.filter(({ sprite }) => /^(caption|detail)/.test(sprite.key));
  expect(lettered).toHaveLength(2);
  for (const { sprite } of lettered) {
    const { width, height } = sprite;
    const inked = [...paintSprite(sprite)].flatMap((alpha, at) => (at % 4 === 3 && alpha > 0 ? at >> 2 : []));
    expect(inked.length).toBeGreaterThan(PLAIN);
    const isOnEdge = (at) => [0, width - 1].includes(at % width) || at < width || at >= width * (height - 1);
    expect(inked.filter(isOnEdge)).toEqual([]);
  }
});

it.each(["tic-tac-toe", "morris"])("marks the winning line of %s, and none after a resignation", (id) => {
  const difference = (text) =>
    greyDifference(pictureOf(id, text), pictureOf(id, text, { outcome: { winner: "x", reason: "" } }));
  expect(difference("xoo/.x./..x o")).toBeGreaterThan(PLAIN);
  expect(difference("xoo/.x./... x")).toBe(0);
});

it.each([
  ["morris", "xo./ox./.xo x", "b2", "c2"],
  ["atrapados", "x...o/x....o x", "a2", "c2"],
  ["cat-and-mice", "--...--/--...--/......./...c.../mmmmmmm/--mmm--/--mmm-- mice", "b5", "b4"],
])("points out the held piece and the offered cells of %s", (id, text, piece, free) => {
  for (const mark of [{ held: piece }, { offered: [piece] }, { offered: [free] }]) {
    expect(greyDifference(pictureOf(id, text), pictureOf(id, text, mark))).toBeGreaterThan(PLAIN);
  }
});

it("traces a slide of Atrapados from where the mover's piece stood", () => {
  const trackFrom = (before) =>
    countOf(pictureOf("atrapados", "x..o... x", { previous: positionOf(before), lastMove: "d1" }), "gold");
  expect(trackFrom("x.....o o")).toBeGreaterThan(trackFrom("x...o.. o") + 1000);
});

it("shows the mouse that the cat has just caught", () => {
  const after = "--...--/--...--/......./......./mmm.mmm/--mcm--/--m.m-- mice";
  const previous = positionOf("--...--/--...--/......./...c.../mmmmmmm/--m.m--/--m.m-- cat");
  const scenes = [undefined, previous].map((previous) =>
    pictureOf("cat-and-mice", after, { previous, lastMove: "d4-d6" }),
  );
  expect(greyDifference(...scenes)).toBeGreaterThan(PLAIN);
});

describe("Trap the Cat", () => {
  const board = "#..../#..../..c../...../..... trapper";

  it("has green free cells, red blocked ones and a blue one for the cat, with row 2 to the right", () => {
    const scene = pictureOf("trap-the-cat", board);
    const pixels = pixelsOf(scene);
    const colourAt = ({ x, y, sprite }, down) =>
      pixels[(y + Math.round(sprite.height * down)) * scene.backdrop.width + x + sprite.width / 2];
    const [a1, a2, cat] = scene.stamps;
    expect([colourAt(a1, 0.15), colourAt(cat, 0.15)]).toEqual([COLOURS.red, COLOURS.blue]);
    expect(colourAt({ ...a1, x: a1.x + 2 * a1.sprite.width }, 0.5)).toBe(COLOURS.grass);
    expect(a2.x - a1.x).toBe(a1.sprite.width / 2);
  });

  it("gives the cat three faces", () => {
    const [playing, escaped, trapped] = [undefined, "cat", "trapper"].map((winner) =>
      pictureOf("trap-the-cat", board, { outcome: winner && { winner, reason: "resignation" } }),
    );
    for (const pair of [
      [playing, escaped],
      [playing, trapped],
      [escaped, trapped],
    ]) {
      expect(greyDifference(...pair)).toBeGreaterThan(PLAIN);
    }
  });

  it.each([5, 7, 9, 11])("has room for the cat's celebration in every cell of a board of %i", (size) => {
    for (let at = 0; at < size * size; at++) {
      const rows = `${".".repeat(at)}c`.padEnd(size * size, ".").match(new RegExp(`.{${size}}`, "g"));
      const scene = pictureOf("trap-the-cat", `${rows.join("/")} trapper`, {
        outcome: { winner: "cat", reason: "escaped" },
      });
      expect(scene.stamps.filter((stamp) => !fits(stamp, scene.backdrop))).toEqual([]);
    }
  });

  it("names and outlines the offered cells", () => {
    const [plain, offering] = [[], ["d1", "e1", "d2", "e2"]].map((offered) =>
      pictureOf("trap-the-cat", board, { offered }),
    );
    expect(countOf(offering, "pine")).toBeGreaterThan(countOf(plain, "pine") + 4 * PLAIN);
    expect(countOf(offering, "ink")).toBeGreaterThan(countOf(plain, "ink") + 1000);
  });
});
