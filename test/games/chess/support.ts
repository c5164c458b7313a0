import { chess } from "../../../src/games/chess/index.js";
import { LANGUAGES, wordsOf } from "../../support/words.js";

export const KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

export const wordsIn = (language) => wordsOf(chess, language);
/** As a member has them: their own first. */
export const languagesOf = (own) => [own, ...LANGUAGES.filter((each) => each !== own)].map(wordsIn);

export function at(fen) {
  const position = chess.parsePosition(fen);
  if (!position.ok) throw new Error(`${fen}: ${position.reason}`);
  return position.value;
}

/** Plays typed moves, with spaces between. */
export function after(moves, start = chess.setup()) {
  return moves
    .split(" ")
    .reduce((position, text) => chess.play(position, chess.parseMove(position, text).value), start);
}
