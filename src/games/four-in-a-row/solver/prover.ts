import {
  ALL_LEFT,
  ALL_RIGHT,
  CELLS,
  COLUMN_LEFT,
  COLUMN_RIGHT,
  COLUMNS,
  countOf,
  EVEN_ROWS,
  FLOOR_LEFT,
  FLOOR_RIGHT,
  findThreats,
  LINES_THROUGH,
  ODD_ROWS,
  STRIDE,
  threats,
} from "./bits.js";
import { type Board, CENTRE_FIRST, winningColumn } from "./board.js";
import { succeedsByFollowing } from "./follow-up.js";
import { CANNOT_WIN, HOLDS, LOSES, type Table, WINS } from "./table.js";

/** What makes a move worth trying early. The weights change only how many nodes a proof takes. */
const PER_LINE = 10;
const ON_EVEN_ROW = 15;
const PER_THREAT = 60;
/** More for a threat on a row that falls to its side as the board fills: odd for X, even for O. */
const PER_THREAT_ON_OWN_ROW = 100;

/** Each ply's moves, best first, in four words: promise, column, and the two words of the threats it leaves. */
const WORDS = 4;
const candidates = new Int32Array(CELLS * COLUMNS * WORDS);

/** Adds a move to those from `first` up to `end`, after any that are as promising. */
function insert(
  first: number,
  end: number,
  promise: number,
  column: number,
  threatLeft: number,
  threatRight: number,
): void {
  let at = end;
  for (; at > first && (candidates[at - WORDS] as number) < promise; at -= WORDS) {
    for (let word = at; word < at + WORDS; word++) candidates[word] = candidates[word - WORDS] as number;
  }
  candidates[at] = promise;
  candidates[at + 1] = column;
  candidates[at + 2] = threatLeft;
  candidates[at + 3] = threatRight;
}

/** Answers one yes-or-no question of a position by depth-first search. A proof takes one or two of them. */
export class Prover {
  /** Positions entered so far, over all questions. */
  nodes = 0;
  /** After a yes, a column that does it, unless the table knew the answer from an earlier question. */
  column = 0;
  private limit = 0;

  constructor(private readonly table: Table) {}

  /** Whether the side to move wins or, unless it `mustWin`, draws. Nothing if that takes over `maxNodes` more. */
  succeeds(board: Board, mustWin: boolean, maxNodes: number): boolean | undefined {
    const atOnce = winningColumn(board);
    if (atOnce !== undefined) return this.succeedBy(atOnce);
    const { ownLeft, ownRight, takenLeft, takenRight, pieces } = board;
    this.limit = this.nodes + Math.floor(maxNodes);
    findThreats(ownLeft ^ takenLeft, ownRight ^ takenRight);
    const dangerLeft = (threats[0] as number) & ~takenLeft;
    const dangerRight = (threats[1] as number) & ~takenRight;
    return this.search(ownLeft, ownRight, takenLeft, takenRight, dangerLeft, dangerRight, pieces, mustWin);
  }

  private succeedBy(column: number): true {
    this.column = column;
    return true;
  }

  /** The side to move has no win at once. `danger` is the empty cells that would give the other side four. */
  private search(
    ownLeft: number,
    ownRight: number,
    takenLeft: number,
    takenRight: number,
    dangerLeft: number,
    dangerRight: number,
    pieces: number,
    mustWin: boolean,
  ): boolean | undefined {
    if (pieces === CELLS) return !mustWin;
    if (this.nodes >= this.limit) return undefined;
    const nodesBefore = this.nodes++;
    let movesLeft = (takenLeft + FLOOR_LEFT) & ALL_LEFT;
    let movesRight = (takenRight + FLOOR_RIGHT) & ALL_RIGHT;
    if (((movesLeft & dangerLeft) | (movesRight & dangerRight)) !== 0) {
      movesLeft &= dangerLeft;
      movesRight &= dangerRight;
      if (countOf(movesLeft) + countOf(movesRight) > 1) return false;
    }
    movesLeft &= ~(dangerLeft >> 1);
    movesRight &= ~(dangerRight >> 1);
    if ((movesLeft | movesRight) === 0) return false;

    const { table } = this;
    const known = table.factsOf(ownLeft + takenLeft, ownRight + takenRight);
    if (known & (mustWin ? WINS : HOLDS)) return true;
    if (known & (mustWin ? CANNOT_WIN : LOSES)) return false;

    const otherLeft = ownLeft ^ takenLeft;
    const otherRight = ownRight ^ takenRight;
    const ownRows = pieces % 2 === 0 ? ODD_ROWS : EVEN_ROWS;
    const first = pieces * COLUMNS * WORDS;
    let end = first;
    // Every move gets the cheap tests before any is searched.
    for (let rank = 0; rank < COLUMNS; rank++) {
      const column = CENTRE_FIRST[rank] as number;
      const left = movesLeft & (COLUMN_LEFT[column] as number);
      const right = movesRight & (COLUMN_RIGHT[column] as number);
      if ((left | right) === 0) continue;
      const afterLeft = takenLeft | left;
      const afterRight = takenRight | right;
      const facts = table.factsOf(otherLeft + afterLeft, otherRight + afterRight);
      if (facts & (mustWin ? LOSES : CANNOT_WIN)) return this.succeedBy(column);
      if (facts & (mustWin ? HOLDS : WINS)) continue;
      findThreats(ownLeft | left, ownRight | right);
      const threatLeft = (threats[0] as number) & ~afterLeft;
      const threatRight = (threats[1] as number) & ~afterRight;
      if (
        succeedsByFollowing(
          ownLeft | left,
          ownRight | right,
          afterLeft,
          afterRight,
          threatLeft,
          threatRight,
          pieces + 1,
          mustWin,
        )
      )
        return this.succeedBy(column);
      const cell = 31 - Math.clz32(left | right) + (left === 0 ? 4 * STRIDE : 0);
      let promise =
        PER_LINE * (LINES_THROUGH[cell] as number) + ((left | right) & EVEN_ROWS ? ON_EVEN_ROW : 0);
      if ((threatLeft | threatRight) !== 0) {
        const nowLeft = threatLeft & (afterLeft + FLOOR_LEFT);
        const nowRight = threatRight & (afterRight + FLOOR_RIGHT);
        const now = countOf(nowLeft) + countOf(nowRight);
        const isStacked = ((nowLeft & (threatLeft >> 1)) | (nowRight & (threatRight >> 1))) !== 0;
        if (now > 1 || isStacked) return this.succeedBy(column);
        // A threat just above one of the other side's never comes into play.
        const laterLeft = threatLeft & ~nowLeft & ~(dangerLeft << 1);
        const laterRight = threatRight & ~nowRight & ~(dangerRight << 1);
        promise += PER_THREAT * (now + countOf(laterLeft) + countOf(laterRight));
        promise += PER_THREAT_ON_OWN_ROW * (countOf(laterLeft & ownRows) + countOf(laterRight & ownRows));
      }
      insert(first, end, promise, column, threatLeft, threatRight);
      end += WORDS;
    }

    let at = first;
    for (; at < end; at += WORDS) {
      const column = candidates[at + 1] as number;
      const otherSucceeds = this.search(
        otherLeft,
        otherRight,
        takenLeft | (movesLeft & (COLUMN_LEFT[column] as number)),
        takenRight | (movesRight & (COLUMN_RIGHT[column] as number)),
        candidates[at + 2] as number,
        candidates[at + 3] as number,
        pieces + 1,
        !mustWin,
      );
      if (otherSucceeds === undefined) return undefined;
      if (!otherSucceeds) break;
    }
    const ifYes = mustWin ? WINS | HOLDS : HOLDS;
    const ifNo = mustWin ? CANNOT_WIN : CANNOT_WIN | LOSES;
    table.keep(
      ownLeft + takenLeft,
      ownRight + takenRight,
      known | (at < end ? ifYes : ifNo),
      this.nodes - nodesBefore,
    );
    return at < end && this.succeedBy(candidates[at + 1] as number);
  }
}
