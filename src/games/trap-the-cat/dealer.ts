import type { Dealer } from "../../engine/game.js";
import { pick, seededRandom, shuffled } from "../../engine/random.js";
import { FAIR_BOARDS } from "./bank/fair-boards.js";
import { entriesOf, flipped, readPattern } from "./bank/format.js";
import type { TrapPosition } from "./position.js";
import { checkedSize, openingWith, type Size, type TrapOptions } from "./setup.js";

/** Blocks added at random to a pattern, which turn each one into many boards: on 11×11, over 50,000. */
const EXTRA_BLOCKS: Readonly<Record<Size, number>> = { 5: 3, 7: 4, 9: 4, 11: 5 };

export const dealer: Dealer<TrapPosition, TrapOptions> = {
  winnable(options, side, seed) {
    const size = checkedSize(options);
    if (options.blocks !== undefined) return undefined;
    const random = seededRandom(seed);
    const { blocked, spare } = readPattern(pick(entriesOf(FAIR_BOARDS[size][side]), random));
    const cells = [...blocked, ...shuffled(spare, random).slice(0, EXTRA_BLOCKS[size])];
    return openingWith(size, random() < 0.5 ? cells : flipped(cells, size));
  },
};
