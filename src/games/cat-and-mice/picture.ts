import { cellsHolding, cellsOfMove, symbolAt } from "../../engine/cells.js";
import { advice } from "../../kit/advice.js";
import { type Mood, paintCat } from "../../kit/art/cat.js";
import { type MouseMood, paintMouse } from "../../kit/art/mouse.js";
import { header } from "../../kit/card.js";
import { crownOn, heldMark, lastMoveTrack, offers } from "../../kit/marks.js";
import { centred, figure, type Point, type Scene, type Stamp } from "../../kit/scene.js";
import type { Frame } from "../../kit/view.js";
import { stageFor } from "./backdrops.js";
import { boardOf, CAT, MOUSE } from "./board.js";
import { isLegal, play } from "./rules.js";

function mouse(mood: MouseMood, size: number, point: Point): Stamp {
  return centred(
    figure(`mouse ${mood}`, size, (pen) => paintMouse(pen, mood)),
    point,
  );
}

/** A chain that is being built is drawn as if the cat had stopped there, though the turn stays its own. */
function withChainPlayed(frame: Frame): Frame {
  const { position, selection } = frame;
  if (selection === undefined || position.turn !== "cat") return frame;
  const start = { rows: position.rows, turn: "cat" } as const;
  if (!isLegal(start, selection)) return frame;
  const { rows } = play(start, selection);
  return { ...frame, position: { ...position, rows }, previous: position, lastMove: selection };
}

export function picture(given: Frame): Scene {
  const frame = withChainPlayed(given);
  const { position, previous, lastMove, outcome } = frame;
  const { backdrop, layout, tally, cuts } = stageFor(position.rows);
  const { locate, size } = layout;
  const lostOrPlaying: Mood = outcome?.winner === "mice" ? "trapped" : "playing";
  const catMood = outcome?.winner === "cat" ? "escaped" : lostOrPlaying;
  const miceMood = outcome?.winner === "mice" ? "cheering" : "playing";
  const mice = cellsHolding(position.rows, MOUSE);
  const route = lastMove ? cellsOfMove(lastMove) : [];
  const captured =
    previous?.turn === "cat"
      ? cellsHolding(previous.rows, MOUSE).filter((cell) => symbolAt(position.rows, cell) !== MOUSE)
      : [];
  const catSize = size + 4;
  const cat = figure(`cat ${catMood}`, catSize, (pen) => paintCat(pen, catMood), 1.16);
  const cats = cellsHolding(position.rows, CAT).map(locate);
  const { ways, badges } = advice(frame, layout);
  const stamps = [
    ...header(frame, backdrop, (side) =>
      side === "cat"
        ? { name: `cat ${catMood}`, paint: (pen) => paintCat(pen, catMood, "cream") }
        : { name: `mouse ${miceMood}`, paint: (pen) => paintMouse(pen, miceMood) },
    ),
    ...tally
      .slice(0, boardOf(position.rows).miceAtStart - mice.length)
      .map((point) => mouse("caught", 34, point)),
    ...lastMoveTrack(route, layout),
    ...captured.map((cell) => mouse("caught", size - 24, locate(cell))),
    ...ways,
    ...heldMark(frame, layout),
    ...mice.map((cell) => mouse(miceMood, size - 6, locate(cell))),
    ...cats.map((point) => centred(cat, point)),
    ...(outcome?.winner === "cat" ? cats.map((point) => crownOn(point, catSize)) : []),
    ...offers(frame, layout),
    ...badges,
  ];
  return { backdrop, stamps, cuts };
}
