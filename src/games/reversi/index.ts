import { defineGame, namesHolding, sideWords } from "../../kit/index.js";
import { bot } from "./bot.js";
import { picture } from "./picture.js";
import {
  counts,
  faultOfPosition,
  moves,
  otherSide,
  outcome,
  parseMove,
  play,
  type ReversiFault,
  type ReversiPosition,
  type Side,
  SYMBOLS,
} from "./rules.js";

export const reversi = defineGame<Side, object, ReversiFault, ReversiPosition>({
  id: "reversi",
  sides: ["black", "white"],
  start: "......../......../......../...ox.../...xo.../......../......../........ black",
  symbols: "xo",
  repeats: false,
  usualSide: "black",
  favours: () => null,
  moves,
  play,
  outcome,
  parseMove,
  faultOfPosition,
  bot,
  picture,
  describe(position, words) {
    const discs = (["black", "white"] as const).map((side) => {
      const { name } = sideWords(words, side);
      return words.say("discs-of", { name, cells: namesHolding(position.rows, SYMBOLS[side]) });
    });
    const legal = outcome(position) ? [] : [words.say("legal-moves", { moves: moves(position) })];
    return [words.say("board"), words.say("score", counts(position)), ...discs, ...legal].join(" ");
  },
  notices: (position, words) => [
    words.say("score", counts(position)),
    ...(position.skipped ? [words.say("skipped", { side: otherSide(position.turn) })] : []),
  ],
  words: new URL("./words/", import.meta.url),
});
