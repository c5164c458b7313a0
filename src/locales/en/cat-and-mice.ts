import type { CatAndMiceWords } from "../../games/cat-and-mice/words.js";
import { english } from "../grammar.js";

const mice = (amount: number): string => english.count(amount, "mouse", "mice");

export const catAndMice: CatAndMiceWords = {
  name: "Cat and Mice",
  command: "cat-and-mice",
  summary: "One cat hunts thirteen mice, who try to corner it",
  rules:
    "The cat starts. Each turn, move one piece along a line to the next empty point, in any direction.\n" +
    "The cat captures a mouse by jumping straight over it to the empty point behind, and may go on jumping. " +
    "It never has to capture, and may stop after any jump. Mice never jump.\n" +
    "The cat wins with ten captures. The mice win by leaving the cat with no move.\n" +
    "It is a draw when a position appears for the third time, or after 400 moves.",
  typing:
    "Type where from and where to (`d4-d3`), every stop of a chain (`d4-d6-f4`), or just the destination if only one move ends there.",
  sides: {
    cat: {
      name: "Cat",
      toMove: "The cat's turn",
      wins: "The cat wins",
      howToPlay: "Tap a move, or type `/move d4-d3`. Jump over mice to capture them: ten captures win.",
    },
    mice: {
      name: "Mice",
      toMove: "The mice's turn",
      wins: "The mice win",
      howToPlay: "Tap a move, or type `/move a5-a4`. Keep together and leave the cat with no move.",
    },
  },
  endings: {
    trapped: "The cat is cornered and has no move.",
    "ten-captures": "Too few mice are left to corner the cat.",
  },
  faults: {
    "no-destination": ({ cell }) => `Your piece is already on ${cell}. Add the point where it should go.`,
    "not-the-cat": ({ cat }) => `You can move only the cat. Start your move from ${cat}, where it stands.`,
    "not-a-mouse": ({ cell }) => `There is no mouse on ${cell}. Start your move from one of your mice.`,
    "off-the-lines": ({ from, to }) =>
      `${to} is not next to ${from} along a line. Follow a line to the next point; only some points have diagonals.`,
    "mouse-jump": () => "Mice cannot jump. Step along a line to the next empty point.",
    "one-step-only": () =>
      "That is more than one step. Stop at the next point: only the cat's jumps go further.",
    "nothing-to-jump": ({ over }) =>
      `There is no mouse on ${over} to jump over. Jump a mouse next to the cat, or take a single step.`,
    "broken-chain": ({ from, to }) =>
      `The chain breaks at ${from}: going on to ${to} captures no mouse. Stop at ${from}, or jump another mouse from there.`,
    "off-the-cross": ({ cell }) => `${cell} is in a corner outside the board. Choose a point on the cross.`,
    "out-of-reach": ({ cell }) =>
      `No move of yours ends on ${cell}. Choose an empty point that you can reach along a line.`,
    "wrong-shape": ({ shape }) =>
      `That board has the wrong shape. Put the pieces on the dots of \`${shape}\`.`,
    "cat-count": ({ count }) =>
      `That board has ${english.count(count, "cat", "cats")}. Give exactly one \`c\`.`,
    "mouse-count": ({ count }) => `That board has ${mice(count)}. Give from 4 to 13, each an \`m\`.`,
  },
  options: {},
  board: (cat, cells) =>
    `A cross of 33 points. Cat: ${cat}. Mice: ${cells.length > 0 ? english.and(cells) : "none"}.`,
  miceLeft: (left, needed) =>
    needed > 0
      ? `${mice(left)} left. The cat needs ${english.count(needed, "more capture", "more captures")}.`
      : `${mice(left)} left.`,
  capture: (move, amount) => `${move} (captures ${mice(amount)})`,
  back: "Back",
  stopAt: (cell) => `Stop at ${cell}`,
  prompts: {
    mouse: "Choose a mouse, then where it goes.",
    destination: (mouse) => `Where does the mouse on ${mouse} go?`,
    firstJump: "Choose a step or a first jump. A jump marked … can go on.",
    nextJump: (chain) => `So far: ${chain}. Jump again, or stop there.`,
  },
};
