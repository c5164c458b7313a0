import type { TicTacToeWords } from "../../games/tic-tac-toe/view.js";
import { portuguese } from "../grammar.js";

const howToPlay = "Toque em uma casa ou digite `/mover b2`. Vence quem fizer três em linha.";
const cellsOrNone = (cells: readonly string[]): string => (cells.length > 0 ? portuguese.and(cells) : "nada");

export const ticTacToe: TicTacToeWords = {
  name: "Jogo da velha",
  command: "jogo-da-velha",
  summary: "Faça três em linha antes do outro lado",
  rules:
    "O X começa. Cada lado, na sua vez, marca uma casa livre.\n" +
    "Vence quem alinhar três marcas na horizontal, na vertical ou na diagonal. Se o tabuleiro encher antes, dá velha.",
  typing:
    "Digite uma casa como `b2`, a linha e a coluna dela (`2 2`) ou um número de 1 a 9, na ordem de leitura.",
  sides: {
    x: { name: "X", toMove: "Vez do X", wins: "Vitória do X", howToPlay },
    o: { name: "O", toMove: "Vez do O", wins: "Vitória do O", howToPlay },
  },
  endings: {
    "three-in-a-row": "Três em linha.",
    "full-board": "Deu velha!",
  },
  faults: {
    "wrong-shape": () => "Esse tabuleiro está no formato errado. Digite três linhas de três casas.",
    "piece-counts": () =>
      "Essas marcas não podem vir de uma partida. O X começa, então use o mesmo número de X e de O na vez do X, e um X a mais na vez do O.",
    "two-winners": () =>
      "Nessa posição os dois lados têm três em linha. Digite uma que ainda esteja em jogo.",
    "played-past-win": () =>
      "Nessa posição alguém jogou depois de uma vitória. Digite uma que ainda esteja em jogo.",
  },
  options: {},
  board: ({ x, o, free }) => `X: ${cellsOrNone(x)}. O: ${cellsOrNone(o)}. Livre: ${cellsOrNone(free)}.`,
};
