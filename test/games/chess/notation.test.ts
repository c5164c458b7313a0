import { expect, it } from "vitest";
import { START } from "../../../src/games/chess/fen.js";
import { chess } from "../../../src/games/chess/index.js";
import { LANGUAGES } from "../../support/words.js";
import { at, KIWIPETE, languagesOf, wordsIn } from "./support.js";

const TWO_TAKERS = "4k3/8/8/8/8/2n5/1P1B4/4K2R w - - 0 1";
const PROMOTING = "3r3k/4P3/8/8/8/8/8/K7 w - - 0 1";
const read = (fen, text, language = "en") => chess.parseMove(at(fen), text, languagesOf(language));

it.each([
  [
    START,
    "en",
    "e2e4",
    [
      "e4",
      "E4",
      "e2-e4",
      "e2 e4",
      "E2E4",
      "1. e4",
      "1.e4!?",
      "Pe4",
      "ｅ４",
      "е4",
      "pawn to e4",
      "from e2 to e4",
      "2e 4e",
      "e2→e4",
      "`e4`",
    ],
  ],
  [
    START,
    "en",
    "g1f3",
    ["Nf3", "nf3", "NF3", "N f3", "Ng1-f3", "Ngf3", "♘f3", "♞f3", "knight to f3", "Cf3", "Nf3+"],
  ],
  [START, "es", "g1f3", ["Cf3", "cf3", "Nf3", "caballo a f3", "g1 a f3"]],
  [START, "en", "b1c3", ["Cc3"]],
  [START, "de", "g1f3", ["Sf3", "Springer nach f3"]],
  [START, "ru", "g1f3", ["Кf3", "кf3", "Kf3", "конь на f3"]],
  [KIWIPETE, "en", "e1g1", ["O-O", "0-0", "o-o", "OO", "0–0+", "e1h1", "Kg1", "castle kingside"]],
  [KIWIPETE, "fr", "e1c1", ["O-O-O", "0-0-0", "grand roque", "e1-c1"]],
  [KIWIPETE, "en", "d5e6", ["dxe6", "de6", "d5xe6", "d:e6", "d takes e6", "DXE6"]],
  [KIWIPETE, "en", "e2a6", ["Bxa6", "Ba6", "bxa6", "a6"]],
  [KIWIPETE, "ru", "e1d1", ["Крd1", "Kpd1", "крd1"]],
  [TWO_TAKERS, "en", "b2c3", ["bxc3", "bc3"]],
  [TWO_TAKERS, "en", "d2c3", ["Bxc3", "Bc3"]],
  [TWO_TAKERS, "en", "h1f1", ["Rf1", "rf1"]],
  [TWO_TAKERS, "es", "e1f1", ["Rf1"]],
  [PROMOTING, "en", "e7e8q", ["e8=Q", "e8Q", "e8=q+", "e8(Q)", "e7-e8=Q", "E7E8Q", "e8 queen", "e8=♕"]],
  [PROMOTING, "es", "e7d8r", ["exd8=T", "ed8t", "e7d8r"]],
  ["4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2", "en", "e5d6", ["exd6", "exd6 e.p.", "exd6ep", "d6"]],
  ["4k3/8/8/8/8/8/8/1N2B1K1 w - - 0 1", "en", "b1c3", ["b1c3", "B1C3"]],
])("in %s, in %s, reads the ways to type %s", (fen, language, move, texts) => {
  expect(texts.map((text) => [text, read(fen, text, language).value])).toEqual(
    texts.map((text) => [text, move]),
  );
});

it.each(LANGUAGES)("reads back every move as it is shown in %s", (language) => {
  for (const fen of [
    KIWIPETE,
    TWO_TAKERS,
    PROMOTING,
    "8/5k2/8/8/8/Q1Q5/8/QN2B2K w - - 0 1",
    "7k/8/8/B7/8/8/8/1N2B2K w - - 0 1",
  ]) {
    for (const { move, label } of chess.view.suggestions(at(fen), wordsIn(language))) {
      expect([label, read(fen, label, language).value]).toEqual([label, move]);
    }
  }
});

it.each([
  [TWO_TAKERS, "en", "BXC3", { choice: "move", shown: ["bxc3", "Bxc3"] }],
  [TWO_TAKERS, "es", "rf1", { choice: "move", shown: ["Tf1", "Rf1"] }],
  [PROMOTING, "de", "e8", { choice: "promotion", shown: ["e8=D+", "e8=T+", "e8=L", "e8=S"] }],
  ["4k3/8/8/8/8/5N2/8/1N2K3 w - - 0 1", "en", "Nd2", { choice: "knight", shown: ["Nbd2", "Nfd2"] }],
  [KIWIPETE, "en", "castle", { choice: "move", shown: ["O-O", "O-O-O"] }],
])("in %s, in %s, asks what %s means", (fen, language, text, facts) => {
  expect(read(fen, text, language)).toMatchObject({ reason: "ambiguous", ...facts });
});

it.each([
  ["4k3/4r3/8/8/8/8/4N3/4K3 w - - 0 1", "Nc3", { reason: "pinned", cell: "e2" }],
  ["1r2k3/8/8/8/8/2p5/1P1B4/1K6 w - - 0 1", "bxc3", { reason: "pinned", cell: "b2" }],
  ["4k3/4r3/8/8/8/8/P7/4K3 w - - 0 1", "a3", { reason: "in-check" }],
  ["4k3/3r4/8/8/8/8/P7/4K3 w - - 0 1", "Kd1", { reason: "into-check", cell: "d1" }],
  ["4k3/5r2/8/8/8/8/8/4K2R w K - 0 1", "O-O", { reason: "castling-check" }],
  ["4k3/6r1/8/8/8/8/8/4K2R w K - 0 1", "e1g1", { reason: "castling-check" }],
  [TWO_TAKERS, "O-O", { reason: "castling-right" }],
  [START, "0-0", { reason: "castling-blocked" }],
  [START, "e7e5", { reason: "no-piece", cell: "e7" }],
  [START, "Nd2", { reason: "own-piece", cell: "d2" }],
  [START, "Bc4", { reason: "out-of-reach", piece: "bishop", cell: "c4" }],
  ["4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "Rf1", { reason: "out-of-reach", piece: "rook" }],
  [START, "e5", { reason: "out-of-reach", piece: "pawn" }],
  ["4k3/8/8/4p3/4P3/5N2/8/4K3 w - - 0 1", "e5", { reason: "out-of-reach", piece: "pawn" }],
  [START, "e4=Q", { reason: "not-promoting" }],
  [START, "e9", { reason: "off-board" }],
  [START, "Nz3", { reason: "unreadable-move" }],
  [START, "e2 e3 e4", { reason: "unreadable-move" }],
  [PROMOTING, "e8=K", { reason: "unreadable-move" }],
])("in %s, says why %s cannot be played", (fen, text, fault) => {
  expect(read(fen, text)).toMatchObject(fault);
});

it.each([
  KIWIPETE.slice(0, -4),
  `  \`${KIWIPETE}\`\r\n`,
  `\ufeff“${KIWIPETE}”.`,
  `[FEN "${KIWIPETE}"]`,
  `FEN: ${KIWIPETE}`,
  `position fen ${KIWIPETE}`,
  `https://lichess.org/analysis/standard/${KIWIPETE.replaceAll(" ", "_")}?color=white`,
  `https://www.chess.com/analysis?fen=${encodeURIComponent(KIWIPETE)}&flip=true`,
  `${KIWIPETE.slice(0, -4)} bm Bxa6; id "1";`,
  KIWIPETE.replaceAll("/", " / ").replace("-", "–"),
  KIWIPETE.replaceAll(" ", "\u00a0").replace("w", "W").replace("KQkq", "kqKQ"),
  KIWIPETE.replace("0 1", "0 0"),
])("reads the pasted FEN %j", (text) => {
  expect(chess.formatPosition(at(text))).toBe(KIWIPETE);
});

it("drops an en passant cell where no pawn can take, as older programs write one", () => {
  const board = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq";
  expect(chess.formatPosition(at(`${board} e3 0 1`))).toBe(`${board} - 0 1`);
});

it.each([
  ["8/8/8 w - -", "fen-format"],
  ["4k3/8/8/8/8/8/8/4K2T w - -", "fen-symbol"],
  ["4k3/8/8/8/8/8/7/4K2R w - -", "fen-rank"],
  ["4k3/8/8/8/8/8/8/4K2R", "fen-turn"],
  ["4k3/8/8/8/8/8/8/4K2R w", "fen-fields"],
  [START.toLowerCase(), "fen-fields"],
  ["4k3/8/8/8/8/8/8/4K2R w - - -1 1", "fen-counters"],
  ["4k3/8/8/8/8/8/8/7R w - -", "fen-kings"],
  ["4k3/8/8/8/8/8/8/4K2P w - -", "fen-pawn-rank"],
  ["4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - -", "fen-army"],
  ["4k3/8/8/8/8/8/8/4RK2 w - -", "fen-check"],
  ["4k3/8/3N4/1B6/8/8/8/4RK2 b - -", "fen-checks"],
  ["4k3/8/8/8/8/8/8/4K2R w KQ -", "fen-castling"],
  ["4k3/8/8/4P3/8/8/8/4K3 w - d6", "fen-en-passant"],
])("refuses %s as %s", (text, reason) => {
  expect(chess.parsePosition(text).reason).toBe(reason);
  expect(wordsIn("en").has(`fault-${reason}`)).toBe(true);
});
