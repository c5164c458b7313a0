import { defineGame, gridDiagram } from "../../kit/index.js";
import { bot } from "./bot.js";
import { type CheckersFault, faultOfPosition, parseMove, shown } from "./notation.js";
import { picture } from "./picture.js";
import { isIrreversible, moves, NAMING, outcome, play, positionKey, type Side } from "./rules.js";
import { controls, describe, notices } from "./view.js";

export const checkers = defineGame<Side, object, CheckersFault>({
  id: "checkers",
  sides: ["black", "white"],
  start: ".x.x.x.x/x.x.x.x./.x.x.x.x/......../......../o.o.o.o./.o.o.o.o/o.o.o.o. black",
  symbols: "xXoO",
  origin: "bottom-left",
  usualSide: "black",
  favours: () => null,
  moves,
  play,
  outcome,
  isIrreversible,
  positionKey,
  parseMove,
  faultOfPosition,
  bot,
  picture,
  diagram: (position, viewer) => gridDiagram(position, { naming: NAMING, turned: viewer === "black" }),
  showMove: (_, move) => shown(move),
  controls,
  describe,
  notices,
  words: new URL("./words/", import.meta.url),
});
