import type { AtrapadosWords } from "../../games/atrapados/view.js";
import { spanish } from "../grammar.js";
import { ticTacToe } from "./tic-tac-toe.js";

const howToPlay = "Toca la casilla a la que va tu ficha o escribe `/mover c2`. Deja a tu rival sin jugadas.";

export const atrapados: AtrapadosWords = {
  name: "Atrapados",
  command: "atrapados",
  summary: "Desliza tus fichas por las filas hasta dejar a tu rival sin jugadas (juego de Northcott)",
  rules:
    "En cada fila hay una X y una O. Empieza X.\n" +
    "Desliza una de tus fichas por su fila tantas casillas como quieras, hacia delante o hacia atrás, sin pisar ni saltar la otra.\n" +
    "Pierde quien no pueda mover. Si una posición aparece tres veces, hay empate.",
  typing: "Escribe la casilla a la que va tu ficha, como `c2`, o su fila y su columna (`2 3`).",
  sides: { x: { ...ticTacToe.sides.x, howToPlay }, o: { ...ticTacToe.sides.o, howToPlay } },
  endings: { "no-move": "Fichas atrapadas: no queda jugada en ninguna fila." },
  faults: {
    "passes-piece": ({ blocker }) =>
      `No puedes saltar la ficha de ${blocker}. Elige una casilla de tu lado o juega en otra fila.`,
    "onto-piece": ({ cell }) =>
      `En ${cell} está la ficha de tu rival, y en este juego no se come. Elige una casilla libre de tu lado.`,
    "no-destination": ({ cell }) =>
      `Tu ficha ya está en ${cell}. Indica la casilla a la que quieres llevarla.`,
    "past-row-end": ({ lastCell }) => `Esa fila termina en ${lastCell}. Elige una de sus casillas.`,
    "leaves-row": () => "Una ficha nunca sale de su fila. Elige una casilla de la misma fila.",
    "one-slide": () => "Cada jugada es un solo movimiento. Indica solo la casilla donde termina.",
    "not-your-piece": ({ cell, pieces }) =>
      `No tienes ninguna ficha en ${cell}. Mueve la de ${spanish.or(pieces)}.`,
    "gaps-format": () => "Esos huecos no son números enteros. Escribe un número por fila, como `3 4 5`.",
    "gap-size": ({ max }) =>
      `Cada hueco debe medir de 1 a ${max} casillas. Separa los números con espacios, como en \`3 4 5\`.`,
    "row-count": ({ max }) => `No se puede jugar con ese número de filas. Pon de 1 a ${max}.`,
    "row-width": ({ row, min, max }) =>
      `La fila ${row} no tiene un largo válido. Ponle de ${min} a ${max} casillas.`,
    "row-pieces": ({ row }) =>
      `La fila ${row} no tiene las fichas correctas. Ponle una X y una O, como en \`x...o\`.`,
    "row-order": ({ row }) => `Las fichas de la fila ${row} están cruzadas. Pon la X a la izquierda de la O.`,
  },
  options: {
    gaps: {
      name: "huecos",
      description:
        "Casillas libres entre las fichas de cada fila: de 1 a 6 números del 1 al 8 (por defecto, 3 4 5)",
    },
  },
  row: ({ first, last, x, o }) => `Fila de ${first} a ${last}: X en ${x}, O en ${o}.`,
  gaps: (gaps) =>
    `${spanish.plural(gaps.length, "Hueco", "Huecos")}: ${spanish.and(gaps.map(spanish.number))}.`,
  advance: (cells) => `avanza ${cells}`,
  retreat: (cells) => `retrocede ${cells}`,
  choosePiece: "Elige qué ficha mover.",
  chooseDestination: (piece) => `Elige adónde va la ficha de ${piece}.`,
  back: "Volver",
};
