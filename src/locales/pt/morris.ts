import type { MorrisWords } from "../../games/morris/view.js";
import { portuguese } from "../grammar.js";
import { ticTacToe } from "./tic-tac-toe.js";

const howToPlay =
  "Toque em um ponto para colocar cada uma das suas três peças e depois deslize-as. Vence quem alinhar as três.";

export const morris: MorrisWords = {
  name: "Trilha de três",
  command: "trilha",
  summary: "Coloque três peças e deslize-as até formar uma trilha",
  rules:
    "O X começa. Os dois lados se revezam colocando suas três peças em pontos livres.\n" +
    "Depois, a cada vez, deslize uma peça por uma linha até um ponto vizinho que esteja livre.\n" +
    "Vence quem alinhar as três na horizontal, na vertical ou na diagonal, mesmo ao colocá-las. Se uma posição aparecer três vezes, é empate.",
  typing: "Digite um ponto como `b2` para colocar uma peça, e dois pontos como `a1-b2` para deslizá-la.",
  sides: { x: { ...ticTacToe.sides.x, howToPlay }, o: { ...ticTacToe.sides.o, howToPlay } },
  endings: { "three-in-a-row": "Trilha formada: três em linha." },
  faults: {
    "centre-banned": () =>
      "Nesta partida não vale começar pelo centro. Coloque sua peça em qualquer outro ponto.",
    "still-placing": () =>
      "As peças só deslizam depois que as três estão no tabuleiro. Indique um ponto livre para colocar a próxima.",
    "not-your-piece": ({ cell, pieces }) =>
      `Você não tem peça em ${cell}. Mova a de ${portuguese.or(pieces)}.`,
    "no-destination": ({ cell, moves }) =>
      `Sua peça já está em ${cell}: falta dizer para onde ela vai. Jogue ${portuguese.or(moves)}.`,
    "out-of-reach": ({ cell, moves }) =>
      `Você já colocou todas as peças, e nenhuma chega a ${cell} em um passo por uma linha. Jogue ${portuguese.or(moves)}.`,
    "off-the-lines": ({ from, to, moves }) =>
      `Nenhuma linha leva de ${from} a ${to} em um só passo. Jogue ${portuguese.or(moves)}.`,
    "one-step": ({ moves }) => `Uma peça só anda um passo por vez. Jogue ${portuguese.or(moves)}.`,
    "wrong-shape": () => "Esse tabuleiro está no formato errado. Digite três linhas de três pontos.",
    "piece-counts": () =>
      "Essas peças não podem vir de uma partida. Use três de cada lado ou, durante a colocação, o mesmo número de X e de O na vez do X e um X a mais na vez do O.",
    "two-winners": ticTacToe.faults["two-winners"],
    "played-past-win": ticTacToe.faults["played-past-win"],
    "centre-ban-value": () => "O centro é proibido ou não é. Escolha True (sim) ou False (não).",
  },
  options: {
    "centre-ban": {
      name: "centro-proibido",
      description: "Proíbe começar pelo centro, para equilibrar a partida",
    },
  },
  board: ticTacToe.board,
  lines: "As linhas ligam os pontos na horizontal, na vertical e pelas duas diagonais que passam por b2.",
  inHand: ({ x, o }) => `Peças para colocar: X ${x}, O ${o}.`,
  centreBanned: "Não vale começar pelo centro.",
  slidePrompt: "Deslize uma peça: cada botão mostra a origem e o destino.",
};
