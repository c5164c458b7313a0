import {
  advice,
  along,
  type Cell,
  cellsHolding,
  centred,
  chequeredGrid,
  type Frame,
  figure,
  type Grid,
  header,
  heldMark,
  lastMoveTrack,
  type Move,
  offers,
  type Pen,
  type Point,
  type Position,
  paintCrown,
  pathThrough,
  type Scene,
  type Stamp,
  sparklesAround,
  symbolAt,
} from "../../kit/index.js";
import { cellsOf, isCapture, KINGS, MEN, moves, NAMING, piecesOf, type Side, takenBy } from "./rules.js";

const SYMBOLS = [MEN.black, KINGS.black, MEN.white, KINGS.white];

/** In a square of 100 units. A black piece has a pale rim, which shows it on a dark ground. */
function paintPiece(pen: Pen, symbol: string): void {
  const isBlack = symbol.toLowerCase() === MEN.black;
  pen.oval(0, 0, 45, 45, {
    fill: isBlack ? "ink" : "white",
    line: isBlack ? "grey" : "ink",
    width: isBlack ? 3 : 5,
  });
  if (symbol === symbol.toLowerCase()) pen.oval(0, 0, 27, 27, { line: "grey", width: 4 });
  else pen.placed({ scale: 0.78 }, () => paintCrown(pen));
}

/** What is left of a captured piece: a small one, crossed out. */
function paintTaken(pen: Pen, symbol: string): void {
  const cross = "M-22-22L22 22M22-22L-22 22";
  pen.placed({ scale: 0.66 }, () => paintPiece(pen, symbol));
  pen.shape(cross, { line: "white", width: 17 });
  pen.shape(cross, { line: "red", width: 10 });
}

/** An arrow out of a piece that can move. A step's stops short, so that two into one cell stay apart. */
function legalMark(move: Move, { locate, size }: Grid): Stamp {
  const short = isCapture(move) ? 0 : size / 2;
  return along(`checkers legal ${size}`, cellsOf(move).map(locate), size / 2, (pen, points) => {
    const [from, to] = points.slice(-2) as [Point, Point];
    const turn = Math.atan2(to.y - from.y, to.x - from.x);
    const neck = { x: to.x - short * Math.cos(turn), y: to.y - short * Math.sin(turn) };
    for (const [colour, edge] of [
      ["pine", 6],
      ["sprout", 1],
    ] as const) {
      pen.shape(pathThrough([...points.slice(0, -1), neck]), { line: colour, width: 4 + edge });
      pen.placed({ ...neck, turn }, () =>
        pen.shape("M14 0L-2-8V8Z", { fill: colour, line: colour, width: edge }),
      );
    }
  });
}

export function picture(frame: Frame): Scene {
  const { previous, lastMove, outcome, viewer, held = "" } = frame;
  const position = frame.position as Position<Side>;
  const { rows } = position;
  const grid = chequeredGrid(rows, { naming: NAMING, turned: viewer === "black", squares: ["cream", "tan"] });
  const { backdrop, cuts, locate, size } = grid;
  const drawn = (name: string, paint: typeof paintPiece, symbol: string, cell: Cell): Stamp =>
    centred(
      figure(`checkers ${name} ${symbol}`, size, (pen) => paint(pen, symbol)),
      locate(cell),
    );
  const taken = previous && lastMove ? takenBy(lastMove) : [];
  const { ways, badges } = advice(frame, grid);
  const legal = outcome || badges.length > 0 ? [] : moves(position).filter((move) => move.startsWith(held));
  const winners = outcome?.winner ? piecesOf(rows, outcome.winner as Side) : [];
  const stamps = [
    ...header(frame, backdrop, (side) => ({
      name: `checkers ${side}`,
      paint: (pen) => paintPiece(pen, MEN[side as Side]),
    })),
    ...lastMoveTrack(lastMove ? cellsOf(lastMove) : [], grid),
    ...taken.map((cell) => drawn("taken", paintTaken, symbolAt(previous?.rows ?? [], cell) ?? "", cell)),
    ...ways,
    ...heldMark(frame, grid),
    ...legal.map((move) => legalMark(move, grid)),
    ...SYMBOLS.flatMap((symbol) =>
      cellsHolding(rows, symbol).map((cell) => drawn("piece", paintPiece, symbol, cell)),
    ),
    ...winners.flatMap((cell) => sparklesAround(locate(cell), size)),
    ...offers(frame, grid),
    ...badges,
  ];
  return { backdrop, stamps, cuts };
}
