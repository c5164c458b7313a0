import type { Dealer } from "../../engine/game.js";
import { pick, seededRandom, shuffled } from "../../engine/random.js";
import { FAIR_BOARDS } from "./bank/fair-boards.js";
import { entriesOf, flipped, readPattern } from "./bank/format.js";
import type { TrapPosition } from "./position.js";
import { checkedSize, openingWith, type TrapOptions } from "./setup.js";

/** Blocks added at random to a pattern, which turn each one into hundreds of boards or more. */
const EXTRA_BLOCKS = 3;

export const dealer: Dealer<TrapPosition, TrapOptions> = {
  winnable(options, side, seed) {
    const size = checkedSize(options);
    if (options.blocks !== undefined) return undefined;
    const random = seededRandom(seed);
    const { blocked, spare } = readPattern(pick(entriesOf(FAIR_BOARDS[size][side]), random));
    const cells = [...blocked, ...shuffled(spare, random).slice(0, EXTRA_BLOCKS)];
    return openingWith(size, random() < 0.5 ? cells : flipped(cells, size));
  },
};
