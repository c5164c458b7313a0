import type { MorrisWords } from "../../games/morris/view.js";
import { spanish } from "../grammar.js";
import { ticTacToe } from "./tic-tac-toe.js";

const howToPlay =
  "Toca un punto para colocar cada una de tus tres fichas y luego deslízalas. Gana quien las alinee.";

export const morris: MorrisWords = {
  name: "Morris de tres fichas",
  command: "morris",
  summary: "Coloca tres fichas y deslízalas hasta ponerlas en raya",
  rules:
    "Empieza X. Por turnos, cada bando coloca sus tres fichas en puntos libres.\n" +
    "Después, en cada turno, desliza una ficha por una línea hasta un punto vecino que esté libre.\n" +
    "Gana quien haga tres en raya en fila, columna o diagonal, también al colocar. Si una posición aparece tres veces, hay empate.",
  typing: "Escribe un punto como `b2` para colocar una ficha, y dos puntos como `a1-b2` para deslizarla.",
  sides: { x: { ...ticTacToe.sides.x, howToPlay }, o: { ...ticTacToe.sides.o, howToPlay } },
  endings: { "three-in-a-row": "Tres en raya." },
  faults: {
    "centre-banned": () =>
      "En esta partida no se puede empezar por el centro. Coloca tu ficha en cualquier otro punto.",
    "still-placing": () =>
      "Las fichas no se deslizan hasta que estén puestas las tres. Indica un punto libre para colocar la siguiente.",
    "not-your-piece": ({ cell, pieces }) =>
      `No tienes ninguna ficha en ${cell}. Mueve la de ${spanish.or(pieces)}.`,
    "no-destination": ({ cell, moves }) =>
      `Tu ficha ya está en ${cell}: falta decir adónde va. Juega ${spanish.or(moves)}.`,
    "out-of-reach": ({ cell, moves }) =>
      `Ya colocaste todas tus fichas y ninguna llega a ${cell} en un paso por una línea. Juega ${spanish.or(moves)}.`,
    "off-the-lines": ({ from, to, moves }) =>
      `Ninguna línea lleva de ${from} a ${to} en un solo paso. Juega ${spanish.or(moves)}.`,
    "one-step": ({ moves }) => `Una ficha solo da un paso por turno. Juega ${spanish.or(moves)}.`,
    "wrong-shape": () => "Ese tablero no tiene la forma correcta. Escribe tres filas de tres puntos.",
    "piece-counts": () =>
      "Esas fichas no pueden salir de una partida. Pon tres de cada bando o, si aún se están colocando, tantas X como O si le toca a X y una X más si le toca a O.",
    "two-winners": ticTacToe.faults["two-winners"],
    "played-past-win": ticTacToe.faults["played-past-win"],
    "centre-ban-value": () => "El centro se prohíbe o no se prohíbe. Elige True (sí) o False (no).",
  },
  options: {
    "centre-ban": {
      name: "centro-prohibido",
      description: "Prohíbe empezar por el centro, para igualar la partida",
    },
  },
  board: ticTacToe.board,
  lines: "Las líneas unen los puntos por filas, por columnas y por las dos diagonales que pasan por b2.",
  inHand: ({ x, o }) => `Fichas por colocar: X ${x}, O ${o}.`,
  centreBanned: "No se puede empezar por el centro.",
  slidePrompt: "Desliza una ficha: cada botón indica el origen y el destino.",
};
