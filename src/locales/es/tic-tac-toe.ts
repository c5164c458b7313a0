import type { TicTacToeWords } from "../../games/tic-tac-toe/view.js";
import { spanish } from "../grammar.js";

const howToPlay = "Toca una casilla o escribe `/mover b2`. Gana quien haga tres en raya.";
const cellsOrNone = (cells: readonly string[]): string => (cells.length > 0 ? spanish.and(cells) : "nada");

export const ticTacToe: TicTacToeWords = {
  name: "Tres en raya",
  command: "tres-en-raya",
  summary: "Haz tres en raya antes que tu rival",
  rules:
    "Empieza X. Por turnos, cada bando marca una casilla libre.\n" +
    "Gana quien ponga tres marcas en una fila, columna o diagonal. Si el tablero se llena antes, hay empate.",
  typing:
    "Escribe una casilla como `b2`, su fila y su columna (`2 2`) o un número del 1 al 9, en orden de lectura.",
  sides: {
    x: { name: "X", toMove: "Turno de X", wins: "Gana X", howToPlay },
    o: { name: "O", toMove: "Turno de O", wins: "Gana O", howToPlay },
  },
  endings: {
    "three-in-a-row": "Tres en raya.",
    "full-board": "El tablero está lleno.",
  },
  faults: {
    "wrong-shape": () => "Ese tablero no tiene la forma correcta. Escribe tres filas de tres casillas.",
    "piece-counts": () =>
      "Esas marcas no pueden salir de una partida. Empieza X, así que pon tantas X como O si le toca a X, y una X más si le toca a O.",
    "two-winners": () => "Ahí los dos bandos tienen tres en raya. Escribe una posición que siga en juego.",
    "played-past-win": () =>
      "Ahí alguien jugó con la partida ya ganada. Escribe una posición que siga en juego.",
  },
  options: {},
  board: ({ x, o, free }) => `X: ${cellsOrNone(x)}. O: ${cellsOrNone(o)}. Libre: ${cellsOrNone(free)}.`,
};
