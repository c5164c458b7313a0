import { SIZES, setup } from "../../src/games/trap-the-cat/setup.js";
import { check, printRow, seeds, timed } from "../report.js";
import { lemmasOf, provesEscape } from "./certificate.js";
import { crossCheck } from "./cross-check.js";
import { winnerOf } from "./winner.js";

const POSITIONS_PER_SIZE = 4000;
const CERTIFIED_BOARDS = 40;

function compareWithExhaustiveSearch(): void {
  console.log("Agreement with exhaustive search on crowded boards (side to move: winner)");
  printRow(["size", "t: trapper", "t: cat", "c: trapper", "c: cat", "too large", "disagreed"]);
  const disagreements = SIZES.flatMap((size) => {
    const sample = { size, positions: POSITIONS_PER_SIZE, fewestFree: 7, mostFree: 18, maxPositions: 1e6 };
    const { agreed, disagreed, skipped } = crossCheck(sample);
    const { trapper, cat } = agreed;
    printRow([size, trapper.trapper, trapper.cat, cat.trapper, cat.cat, skipped, disagreed.length]);
    return disagreed;
  });
  for (const position of disagreements) console.log(`  ${position}`);
  check("no disagreement", disagreements.length === 0);
}

function certifyOpenBoards(): void {
  console.log("The cat's wins on open boards, checked lemma by lemma against the rules");
  for (const size of SIZES) {
    const empty = setup({ size, blocks: 0 });
    const { value: lemmas, milliseconds } = timed(() => lemmasOf(empty));
    const figures = `${lemmas.length} lemmas, ${milliseconds.toFixed(0)} ms`;
    check(`the cat wins the empty ${size}×${size} board: ${figures}`, provesEscape(empty, lemmas));
  }
  const catWins = seeds(CERTIFIED_BOARDS)
    .map((seed) => setup({ blocks: 4 }, seed))
    .filter((position) => winnerOf(position) === "cat");
  check(
    `all ${catWins.length} of its wins on ${CERTIFIED_BOARDS} boards with 4 blocks`,
    catWins.every((position) => provesEscape(position, lemmasOf(position))),
  );
}

export function checkProofs(): void {
  compareWithExhaustiveSearch();
  certifyOpenBoards();
}
