import { type FinishedMatch, type MatchDetails, present } from "../../kit/index.js";
import { showMove } from "./algebraic.js";
import { formatFen, START } from "./fen.js";
import type { ChessPosition } from "./position.js";

type Match = FinishedMatch<ChessPosition>;

const ANALYSIS = "https://lichess.org/analysis/pgn/";
/** The most that Discord lets a button link to. */
const LONGEST_LINK = 512;

/** The standard lets a quote be escaped, but chess.js then refuses the whole file, so it becomes an apostrophe. */
function tag(name: string, value: string): string {
  const oneLine = value.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ");
  return `[${name} "${oneLine.replaceAll('"', "'").replaceAll("\\", "\\\\")}"]`;
}

function positionAt({ positions }: Match, played: number): ChessPosition {
  return present(positions[played], "a position before each move");
}

function shownMoves(match: Match): string[] {
  return match.moves.map((move, played) => showMove(positionAt(match, played), move));
}

export function matchFile(
  match: Match,
  { players, endedAt, event }: MatchDetails,
): { name: string; text: string } {
  const { winner, reason } = match.outcome;
  const result = winner === null ? "1/2-1/2" : winner === "white" ? "1-0" : "0-1";
  const day = new Date(endedAt).toISOString().slice(0, 10);
  const fen = formatFen(positionAt(match, 0));
  const tags = Object.entries({
    Event: event ?? "Gato game",
    Site: "Discord",
    Date: day.replaceAll("-", "."),
    Round: "-",
    White: players[0],
    Black: players[1],
    Result: result,
    ...(fen !== START && { SetUp: "1", FEN: fen }),
    ...(reason === "timeout" && { Termination: "time forfeit" }),
  }).map(([name, value]) => tag(name, value));
  const moves = shownMoves(match).map((move, played) => {
    const { turn, moveNumber } = positionAt(match, played);
    if (turn === "white") return `${moveNumber}. ${move}`;
    return played === 0 ? `${moveNumber}... ${move}` : move;
  });
  const lines = `${[...moves, result].join(" ")} `.replace(/(.{1,79}) /g, "$1\n");
  return { name: `chess-${day}.pgn`, text: `${tags.join("\n")}\n\n${lines}\n` };
}

/** A game too long for a link starts as early as fits. */
export function matchLink(match: Match): string {
  const moves = shownMoves(match).map((move) => move.replace(/[+#]/, ""));
  for (let first = 0; ; first++) {
    const fen = formatFen(positionAt(match, first));
    const pgn = (fen === START ? "" : `${tag("FEN", fen)}\n\n`) + moves.slice(first).join(" ");
    const link = ANALYSIS + encodeURI(pgn.replaceAll(" ", "_"));
    if (link.length <= LONGEST_LINK) return link;
  }
}
