import {
  advice,
  type Cell,
  card,
  cellsHolding,
  centred,
  dots,
  EMPTY,
  type Frame,
  figure,
  HEADER_HEIGHT,
  header,
  type Layout,
  type Pen,
  paintCoordinates,
  routeOf,
  type Scene,
  type Sprite,
  type Stamp,
  symbolAt,
} from "../../kit/index.js";
import { FIGURINES, FILLED_FIGURINES } from "./algebraic.js";
import { worthOf } from "./engine/exchange.js";
import { BLACK, KIND, KING, PAWN, QUEEN, SYMBOLS, WHITE } from "./engine/squares.js";
import { boardOf, type ChessPosition, NAMING } from "./position.js";

const SQUARE = 64;
const SIDE = 8 * SQUARE;
const LEFT = 36;
/** Above and below the board, for the material of the side that sits there. */
const STRIP = 36;
const TOP = HEADER_HEIGHT + STRIP;
const LETTERS = 30;
const WIDTH = LEFT + SIDE + 16;
const HEIGHT = TOP + SIDE + LETTERS + STRIP + 6;
const CUTS = [HEADER_HEIGHT, ...Array.from({ length: 9 }, (_, row) => TOP + row * SQUARE)];

function paintPiece(pen: Pen, piece: number): void {
  const kind = piece & KIND;
  // The font draws a pawn as large as a bishop.
  const [size, drop] = kind === PAWN ? [90, 3] : [108, -2];
  const glyph = (glyphs: string, colour: "white" | "ink", x = 0, y = 0): void =>
    pen.text(glyphs.charAt(kind), x, y + drop, { font: "symbols", size, colour });
  // Stamping the shape all round thickens it, for an edge that shows on a phone.
  const thickened = (colour: "white" | "ink", by: number): void => {
    for (let turn = 0; turn < 2 * Math.PI; turn += Math.PI / 6) {
      glyph(FILLED_FIGURINES, colour, by * Math.cos(turn), by * Math.sin(turn));
    }
  };
  if (piece < BLACK) {
    thickened("ink", 2);
    glyph(FILLED_FIGURINES, "white");
    glyph(FIGURINES, "ink");
  } else {
    thickened("white", 2.6);
    thickened("ink", 0.4);
  }
}

function pieceSprite(piece: number, size: number): Sprite {
  return figure(`chess ${piece}`, size, (pen) => paintPiece(pen, piece));
}

interface Stage {
  readonly layout: Layout;
  readonly backdrop: Sprite;
  /** By the letters of FEN. */
  readonly pieces: ReadonlyMap<string, Sprite>;
}

function stageFor(turned: boolean): Stage {
  const middle = (index: number): number => ((turned ? 7 - index : index) + 0.5) * SQUARE;
  const locate = ({ row, column }: Cell) => ({ x: LEFT + middle(column), y: TOP + middle(row) });
  const backdrop = card(`chess ${turned}`, WIDTH, HEIGHT, (pen) => {
    pen.box(LEFT - 2, TOP - 2, SIDE + 4, SIDE + 4, 3, { fill: "cocoa" });
    for (let row = 0; row < 8; row++) {
      for (let column = 0; column < 8; column++) {
        const fill = (row + column) % 2 ? "tan" : "cream";
        pen.box(LEFT + column * SQUARE, TOP + row * SQUARE, SQUARE, SQUARE, 0, { fill });
      }
    }
    paintCoordinates(pen, locate, 8, 8, { x: SQUARE / 2 + 16, y: SQUARE / 2 - SIDE - 17 }, NAMING);
  });
  const pieces = new Map([...SYMBOLS].map((symbol, piece) => [symbol, pieceSprite(piece, SQUARE)]));
  pieces.delete(EMPTY);
  return { layout: { locate, size: SQUARE, naming: NAMING }, backdrop, pieces };
}

const FROM_WHITE = stageFor(false);
const FROM_BLACK = stageFor(true);
const MOVED = figure("chess moved", SQUARE, (pen) =>
  pen.box(-47, -47, 94, 94, 0, { fill: "butter", line: "rust", width: 6 }),
);
const HELD = figure("chess held", SQUARE, (pen) =>
  pen.box(-45, -45, 90, 90, 0, { fill: "mint", line: "pine", width: 10 }),
);
const TARGET = figure("chess target", SQUARE, (pen) =>
  pen.oval(0, 0, 44, 44, { fill: "sprout", line: "pine", width: 9 }),
);
const CHECK = figure("chess check", SQUARE, (pen) =>
  pen.oval(0, 0, 44, 44, { fill: "rose", line: "red", width: 11 }),
);

/** The pieces that this colour has more of, and by how many pawns it leads. */
function material(position: ChessPosition, colour: number, y: number): Stamp[] {
  const board = boardOf(position);
  const extra: number[] = [];
  let lead = 0;
  for (let kind = QUEEN; kind >= PAWN; kind--) {
    const more = board.count(colour | kind) - board.count((colour ^ BLACK) | kind);
    lead += (more * worthOf(kind)) / 100;
    for (let count = 0; count < more; count++) extra.push((colour ^ BLACK) | kind);
  }
  const at = (index: number) => ({ x: LEFT + 16 + 28 * index, y });
  const stamps = extra.map((piece, index) => centred(pieceSprite(piece, 30), at(index)));
  const paint = (pen: Pen): void => pen.text(`+${lead}`, 2, 14, { size: 24, colour: "cocoa", align: "left" });
  const sprite = { key: `chess lead ${lead}`, width: 70, height: 28, paint };
  return lead > 0 ? [...stamps, { sprite, x: at(extra.length).x - 10, y: y - 14 }] : stamps;
}

/** The top right corner of each square, where a small badge hides neither piece nor arrow. */
function cornersOf(layout: Layout): Layout {
  const locate = (cell: Cell) => ({ x: layout.locate(cell).x + 20, y: layout.locate(cell).y - 20 });
  return { ...layout, locate, size: 40 };
}

export function picture(frame: Frame): Scene {
  const position = frame.position as ChessPosition;
  const { rows } = position;
  const turned = frame.viewer === "black";
  const { layout, backdrop, pieces } = turned ? FROM_BLACK : FROM_WHITE;
  const mark = (sprite: Sprite, cells: readonly Cell[]): Stamp[] =>
    cells.map((cell) => centred(sprite, layout.locate(cell)));
  const board = boardOf(position);
  const checked = board.inCheck() ? cellsHolding(rows, SYMBOLS.charAt(board.turn | KING)) : [];
  const targets = frame.held ? (frame.offered ?? []).map(NAMING.cell) : [];
  const stamps = [
    ...header(frame, backdrop, (side) => ({
      name: `chess ${side}`,
      paint(pen) {
        pen.oval(0, 0, 50, 50, { fill: "tan" });
        pen.placed({ scale: 0.85 }, () => paintPiece(pen, (side === "white" ? WHITE : BLACK) | KING));
      },
    })),
    ...material(position, turned ? WHITE : BLACK, TOP - STRIP / 2 - 1),
    ...material(position, turned ? BLACK : WHITE, TOP + SIDE + LETTERS + STRIP / 2 - 2),
    ...mark(MOVED, routeOf(rows, frame.lastMove ?? "", NAMING)),
    ...mark(CHECK, checked),
    ...mark(HELD, routeOf(rows, frame.held ?? "", NAMING)),
    ...mark(
      TARGET,
      targets.filter((cell) => symbolAt(rows, cell) !== EMPTY),
    ),
    ...dots(
      targets.filter((cell) => symbolAt(rows, cell) === EMPTY),
      layout,
    ),
    ...[...pieces].flatMap(([symbol, sprite]) => mark(sprite, cellsHolding(rows, symbol))),
    ...advice(frame, layout).arrows,
    ...advice(frame, cornersOf(layout)).badges,
  ];
  return { backdrop, stamps, cuts: CUTS };
}
