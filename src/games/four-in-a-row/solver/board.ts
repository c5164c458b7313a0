import { EMPTY, type Position } from "../../../kit/index.js";
import {
  ALL_LEFT,
  ALL_RIGHT,
  COLUMN_LEFT,
  COLUMN_RIGHT,
  COLUMNS,
  FLOOR_LEFT,
  FLOOR_RIGHT,
  hasFour,
  ROWS,
  STRIDE,
} from "./bits.js";

/** A position in bits: the pieces of the side to move, all the pieces, and how many those are. */
export interface Board {
  readonly ownLeft: number;
  readonly ownRight: number;
  readonly takenLeft: number;
  readonly takenRight: number;
  readonly pieces: number;
}

export const EMPTY_BOARD: Board = { ownLeft: 0, ownRight: 0, takenLeft: 0, takenRight: 0, pieces: 0 };

export const CENTRE_FIRST: readonly number[] = [3, 2, 4, 1, 5, 0, 6];

export function boardOf({ rows, turn }: Position): Board {
  const board = { ...EMPTY_BOARD };
  for (let column = 0; column < COLUMNS; column++) {
    for (let height = 0; height < ROWS; height++) {
      const symbol = rows[ROWS - 1 - height]?.[column];
      if (symbol === EMPTY) break;
      const bit = 1 << ((column % 4) * STRIDE + height);
      board[column < 4 ? "takenLeft" : "takenRight"] |= bit;
      if (symbol === turn) board[column < 4 ? "ownLeft" : "ownRight"] |= bit;
      board.pieces++;
    }
  }
  return board;
}

/** The board is unchanged but for the turn if the column is full. */
export function dropped({ ownLeft, ownRight, takenLeft, takenRight, pieces }: Board, column: number): Board {
  return {
    ownLeft: ownLeft ^ takenLeft,
    ownRight: ownRight ^ takenRight,
    takenLeft: takenLeft | ((takenLeft + FLOOR_LEFT) & (COLUMN_LEFT[column] as number)),
    takenRight: takenRight | ((takenRight + FLOOR_RIGHT) & (COLUMN_RIGHT[column] as number)),
    pieces: pieces + 1,
  };
}

/** From the centre outwards. */
export function openColumns({ takenLeft, takenRight }: Board): number[] {
  const [left, right] = [ALL_LEFT ^ takenLeft, ALL_RIGHT ^ takenRight];
  return CENTRE_FIRST.filter(
    (column) => (left & (COLUMN_LEFT[column] as number)) | (right & (COLUMN_RIGHT[column] as number)),
  );
}

/** Whether the side that has just moved has four in a row. */
export function isLost({ ownLeft, ownRight, takenLeft, takenRight }: Board): boolean {
  return hasFour(ownLeft ^ takenLeft, ownRight ^ takenRight);
}

export function winningColumn(board: Board): number | undefined {
  return openColumns(board).find((column) => isLost(dropped(board, column)));
}
