import type { Solution } from "../../engine/game.js";
import { horizonOf } from "../../kit/repetition.js";
import type { Side } from "../../kit/x-and-o.js";
import {
  type Board,
  boardAfter,
  boardOf,
  isStuck,
  keyOf,
  type Lane,
  lanesOfKey,
  moveOf,
  roomBehind,
  type Slide,
  slidesOf,
} from "./lanes.js";
import { balancingSlides, favouriteOf, nimSlides, pliesToFinish } from "./nim.js";
import type { AtrapadosPosition } from "./rules.js";

/**
 * Decides whether Nim's favourite can finish before a third repetition or the move limit; otherwise it is a draw.
 * A shortest win never comes to a board twice, so only boards that were already seen twice can spoil it.
 */
class Finish {
  nodes = 0;
  readonly favourite: Side;
  readonly #maxNodes: number;
  readonly #drawnKeys: ReadonlySet<number>;
  readonly #drawnLanes: readonly (readonly Lane[])[];
  /** By key: the fewest plies known to be enough, and the most known to be too few. */
  readonly #enough = new Map<number, number>();
  readonly #tooFew = new Map<number, number>();

  constructor(root: Board, drawnKeys: ReadonlySet<number>, maxNodes: number) {
    this.favourite = favouriteOf(root);
    this.#maxNodes = maxNodes;
    this.#drawnKeys = drawnKeys;
    this.#drawnLanes = [...drawnKeys].map((key) => lanesOfKey(key, root));
  }

  /** From then on the answers mean nothing. */
  get isExhausted(): boolean {
    return this.nodes >= this.#maxNodes;
  }

  /** Whether the favourite, by always advancing, is sure to meet no drawn board. */
  isPastRepetitions({ lanes }: Board): boolean {
    const side = this.favourite;
    const isLeftBehind = (drawn: readonly Lane[]): boolean =>
      drawn.some((lane, row) => roomBehind(lane, side) < roomBehind(lanes[row] ?? lane, side));
    return this.#drawnLanes.every(isLeftBehind);
  }

  /** The favourite's winning slide, or the other side's drawing one. */
  bestSlide(board: Board, plies: number): Slide | undefined {
    const isFavourite = board.turn === this.favourite;
    // Any slide but a balancing one would make the opponent the favourite.
    const slides = isFavourite ? balancingSlides(board) : slidesOf(board);
    return slides.find((slide) => this.#finishes(boardAfter(board, slide), plies - 1) === isFavourite);
  }

  #finishes(board: Board, plies: number): boolean {
    if (this.isExhausted) return false;
    this.nodes++;
    if (isStuck(board)) return true;
    const key = keyOf(board);
    if (this.#drawnKeys.has(key) || plies <= (this.#tooFew.get(key) ?? 0)) return false;
    if (plies >= (this.#enough.get(key) ?? Number.POSITIVE_INFINITY)) return true;
    if (plies < pliesToFinish(board)) return false;
    if (this.isPastRepetitions(board)) return true;
    const finishes = (this.bestSlide(board, plies) !== undefined) === (board.turn === this.favourite);
    (finishes ? this.#enough : this.#tooFew).set(key, plies);
    return finishes;
  }
}

/** Nim gives the answer with no search, unless a repetition or the move limit could change it. */
export function solve(position: AtrapadosPosition, maxNodes: number): Solution<Side> {
  const board = boardOf(position);
  const { drawn, pliesLeft: plies } = horizonOf(position);
  const search = new Finish(board, new Set(drawn), maxNodes);
  const { favourite } = search;
  const [byNim] = nimSlides(board);
  if (plies >= pliesToFinish(board) && search.isPastRepetitions(board)) {
    return { solved: true, winner: favourite, move: byNim && moveOf(byNim), nodes: 0 };
  }
  const best = search.bestSlide(board, plies);
  if (search.isExhausted) return { solved: false, nodes: search.nodes };
  const finishes = (best !== undefined) === (board.turn === favourite);
  const slide = best ?? byNim;
  return {
    solved: true,
    winner: finishes ? favourite : null,
    move: slide && moveOf(slide),
    nodes: search.nodes,
  };
}
