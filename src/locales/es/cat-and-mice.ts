import type { CatAndMiceWords } from "../../games/cat-and-mice/words.js";
import { spanish } from "../grammar.js";

const mice = (amount: number): string => spanish.count(amount, "ratón", "ratones");

export const catAndMice: CatAndMiceWords = {
  name: "El gato y los ratones",
  command: "gato-y-ratones",
  summary: "Un gato caza a trece ratones, que intentan acorralarlo",
  rules:
    "Empieza el gato. En cada turno, mueve una ficha por una línea a un punto vecino libre, en cualquier dirección.\n" +
    "El gato captura a un ratón saltándolo en línea recta hasta el punto libre de detrás, y puede seguir saltando. " +
    "Capturar no es obligatorio, y puede parar tras cualquier salto. Los ratones no saltan.\n" +
    "El gato gana con diez capturas. Los ratones ganan si lo dejan sin jugadas.\n" +
    "Hay empate si una posición aparece por tercera vez, o tras 400 jugadas.",
  typing:
    "Escribe el origen y el destino (`d4-d3`), cada parada de una cadena de saltos (`d4-d6-f4`) o solo el destino, si una única jugada termina ahí.",
  sides: {
    cat: {
      name: "Gato",
      toMove: "Turno del gato",
      wins: "Gana el gato",
      howToPlay:
        "Toca una jugada o escribe `/mover d4-d3`. Salta sobre los ratones para capturarlos: ganas con diez.",
    },
    mice: {
      name: "Ratones",
      toMove: "Turno de los ratones",
      wins: "Ganan los ratones",
      howToPlay:
        "Toca una jugada o escribe `/mover a5-a4`. Mantén juntos a los ratones y deja al gato sin jugadas.",
    },
  },
  endings: {
    trapped: "El gato está acorralado y no puede moverse.",
    "ten-captures": "Ya no quedan ratones suficientes para acorralar al gato.",
  },
  faults: {
    "no-destination": ({ cell }) => `Tu ficha ya está en ${cell}. Indica también a qué punto va.`,
    "not-the-cat": ({ cat }) => `Solo puedes mover al gato. Empieza la jugada en ${cat}, que es donde está.`,
    "not-a-mouse": ({ cell }) => `No hay ningún ratón en ${cell}. Empieza la jugada en uno de tus ratones.`,
    "off-the-lines": ({ from, to }) =>
      `${to} no es vecino de ${from} por ninguna línea. Sigue una línea hasta el punto siguiente; no todos tienen diagonales.`,
    "mouse-jump": () => "Los ratones no saltan. Avanza por una línea a un punto vecino libre.",
    "one-step-only": () =>
      "Eso es más de un paso. Para en el punto vecino: solo los saltos del gato llegan más lejos.",
    "nothing-to-jump": ({ over }) =>
      `En ${over} no hay ningún ratón que saltar. Salta uno que esté junto al gato o da un solo paso.`,
    "broken-chain": ({ from, to }) =>
      `La cadena se corta en ${from}: seguir hasta ${to} no captura ningún ratón. Para en ${from} o salta otro ratón desde ahí.`,
    "off-the-cross": ({ cell }) =>
      `${cell} queda en una esquina, fuera del tablero. Elige un punto de la cruz.`,
    "out-of-reach": ({ cell }) =>
      `Ninguna de tus jugadas termina en ${cell}. Elige un punto libre al que puedas llegar por una línea.`,
    "wrong-shape": ({ shape }) =>
      `Ese tablero no tiene la forma correcta. Coloca las fichas sobre los puntos de \`${shape}\`.`,
    "cat-count": ({ count }) =>
      `Ese tablero tiene ${spanish.count(count, "gato", "gatos")}. Pon exactamente una \`c\`.`,
    "mouse-count": ({ count }) =>
      `Ese tablero tiene ${mice(count)}. Pon entre 4 y 13, cada uno con una \`m\`.`,
  },
  options: {},
  board: (cat, cells) =>
    `Una cruz de 33 puntos. Gato: ${cat}. Ratones: ${cells.length > 0 ? spanish.and(cells) : "ninguno"}.`,
  miceLeft(left, needed) {
    const remaining = `${spanish.plural(left, "Queda", "Quedan")} ${mice(left)}.`;
    const missing = `${spanish.plural(needed, "falta", "faltan")} ${spanish.count(needed, "captura", "capturas")}`;
    return needed > 0 ? `${remaining} Al gato le ${missing}.` : remaining;
  },
  capture: (move, amount) => `${move} (captura ${mice(amount)})`,
  back: "Volver",
  stopAt: (cell) => `Parar en ${cell}`,
  prompts: {
    mouse: "Elige un ratón y luego su destino.",
    destination: (mouse) => `¿Adónde va el ratón de ${mouse}?`,
    firstJump: "Elige un paso o el primer salto. Los saltos marcados con … pueden continuar.",
    nextJump: (chain) => `Hasta ahora: ${chain}. Salta otra vez o para ahí.`,
  },
};
