import type { BoardFacts, TrapWords } from "../../games/trap-the-cat/words.js";
import { english } from "../grammar.js";

const stepInstead = (steps: readonly string[]): string => `Step to ${english.or(steps)}.`;

function whereabouts({ cat, stepsToEdge, steps }: BoardFacts): string {
  if (stepsToEdge === 0) return `The cat is on the edge, at ${cat}.`;
  if (steps.length === 0) return `The cat is at ${cat}, with no step left.`;
  const distance = stepsToEdge ? `${english.count(stepsToEdge, "step", "steps")} from the edge` : "walled in";
  return `The cat is at ${cat}, ${distance}. It can step to ${english.or(steps)}.`;
}

export const trapTheCat: TrapWords = {
  name: "Trap the Cat",
  command: "trap-the-cat",
  summary: "Fence the cat in before it reaches the edge, or be the cat and slip away",
  rules:
    "The trapper starts, and blocks any free cell. Then the cat steps to a free cell beside it.\n" +
    "The cat wins on reaching the edge. The trapper wins when the cat has no step.\n" +
    "Cells are hexagons: rows 2, 4, 6… sit half a cell to the right, so each cell touches six others.\n" +
    "A tip for the trapper: do not chase the cat. Build your fence well ahead of it, and fill the gaps as it comes near.",
  typing:
    "Type a cell such as `d3`, or its row and column (`3 4`). The cat may also type a direction: `nw`, `ne`, `w`, `e`, `sw` or `se`.",
  sides: {
    trapper: {
      name: "Trapper",
      toMove: "The trapper's turn",
      wins: "The trapper wins",
      howToPlay: "Tap a cell to block it, or type `/move d3`. Fence the cat in before it reaches the edge.",
    },
    cat: {
      name: "Cat",
      toMove: "The cat's turn",
      wins: "The cat wins",
      howToPlay: "Tap an arrow to step, or type `/move ne`. Reach any cell on the edge to escape.",
    },
  },
  endings: {
    escaped: "The cat reached the edge and escaped.",
    trapped: "The cat has no step left.",
    "walled-in": "The cat is walled in, with no way to the edge.",
  },
  faults: {
    "bad-size": ({ sizes }) => `There is no board of that size. Choose ${english.or(sizes.map(String))}.`,
    "bad-blocks": ({ limit }) => `That is not a number of blocks. Give a whole number from 0 to ${limit}.`,
    "too-many-blocks": ({ size, limit }) =>
      `That is too many blocks for the ${size}×${size} board. Give at most ${limit}.`,
    "already-blocked": ({ cell }) => `${cell} is already blocked. Choose a free cell.`,
    "block-on-cat": ({ cell }) => `The cat is sitting on ${cell}. Block a free cell instead.`,
    "direction-for-trapper": () => "Directions are for the cat. Name the cell to block, such as `d3`.",
    "step-blocked": ({ cell, steps }) => `${cell} is blocked. ${stepInstead(steps)}`,
    "step-too-long": ({ cell, steps }) => `${cell} is more than one step from the cat. ${stepInstead(steps)}`,
    "standing-still": ({ cell, steps }) =>
      `The cat is already on ${cell}, and must move. ${stepInstead(steps)}`,
    "not-the-cat": ({ cell, steps }) => `The cat is not on ${cell}. ${stepInstead(steps)}`,
    "no-such-direction": () =>
      "No cell lies straight above or below the cat. Go `nw` or `ne` for up, and `sw` or `se` for down.",
    "wrong-shape": ({ sizes }) =>
      `That board has the wrong shape. Give ${english.or(sizes.map(String))} rows, each with as many cells as there are rows.`,
    "no-cat": () => "That board has no cat. Mark its cell with `c`.",
    "two-cats": () => "That board has more than one cat. Keep a single `c`.",
    "played-past-win": () => "The cat has already escaped there. Put it on a cell away from the edge.",
  },
  options: {
    size: { name: "size", description: "Cells along each side of the board (default 11)" },
    blocks: { name: "blocks", description: "Cells blocked at random at the start; 0 is an empty board" },
  },
  moveAliases: {
    west: "w",
    left: "w",
    east: "e",
    right: "e",
    northwest: "nw",
    "north-west": "nw",
    "north west": "nw",
    northeast: "ne",
    "north-east": "ne",
    "north east": "ne",
    southwest: "sw",
    "south-west": "sw",
    "south west": "sw",
    southeast: "se",
    "south-east": "se",
    "south east": "se",
    north: "n",
    up: "n",
    south: "s",
    down: "s",
  },
  directions: {
    w: "west",
    nw: "north-west",
    ne: "north-east",
    e: "east",
    se: "south-east",
    sw: "south-west",
  },
  board: (facts) =>
    `${facts.size} by ${facts.size} hexagons, even rows shifted right. ${whereabouts(facts)} ` +
    `Blocked: ${facts.blocked.length > 0 ? english.and(facts.blocked) : "none"}.`,
  walledIn: "The cat is walled in: it cannot get out.",
  controls: {
    otherRows: "Further away? Choose a row",
    row: (number) => `Row ${number}`,
    aroundTheCat: "Around the cat",
    back: "Back",
    pickInRow: (number) => `Tap the cell to block in row ${number}.`,
  },
};
