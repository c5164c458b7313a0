import type { BoardFacts, TrapWords } from "../../games/trap-the-cat/words.js";
import { spanish } from "../grammar.js";

const stepInstead = (steps: readonly string[]): string => `Muévete a ${spanish.or(steps)}.`;

function whereabouts({ cat, stepsToEdge, steps }: BoardFacts): string {
  if (stepsToEdge === 0) return `El gato está en el borde, en ${cat}.`;
  if (steps.length === 0) return `El gato está en ${cat} y no puede moverse.`;
  const distance = stepsToEdge ? `a ${spanish.count(stepsToEdge, "paso", "pasos")} del borde` : "cercado";
  return `El gato está en ${cat}, ${distance}. Puede ir a ${spanish.or(steps)}.`;
}

export const trapTheCat: TrapWords = {
  name: "Encerrar al gato",
  command: "encerrar-al-gato",
  summary: "Encierra al gato antes de que llegue al borde, o sé el gato y escápate",
  rules:
    "Empieza el cazador, que bloquea cualquier casilla libre. Después, el gato da un paso a una casilla libre vecina.\n" +
    "El gato gana si llega al borde. El cazador gana cuando el gato no puede moverse.\n" +
    "Las casillas son hexágonos: las filas 2, 4, 6… van media casilla a la derecha, así que cada casilla toca otras seis.\n" +
    "Un consejo para el cazador: no persigas al gato. Levanta la cerca lejos de él y tapa los huecos cuando se acerque.",
  typing:
    "Escribe una casilla como `d3`, o su fila y su columna (`3 4`). El gato también puede escribir una dirección: `no`, `ne`, `o`, `e`, `so` o `se`.",
  sides: {
    trapper: {
      name: "Cazador",
      toMove: "Turno del cazador",
      wins: "Gana el cazador",
      howToPlay:
        "Toca una casilla para bloquearla o escribe `/mover d3`. Encierra al gato antes de que llegue al borde.",
    },
    cat: {
      name: "Gato",
      toMove: "Turno del gato",
      wins: "Gana el gato",
      howToPlay: "Toca una flecha para dar un paso o escribe `/mover ne`. Llega al borde para escapar.",
    },
  },
  endings: {
    escaped: "El gato llegó al borde y se escapó.",
    trapped: "El gato ya no puede moverse.",
    "walled-in": "El gato quedó cercado, sin camino hacia el borde.",
  },
  faults: {
    "bad-size": ({ sizes }) => `No hay tablero de ese tamaño. Elige ${spanish.or(sizes.map(String))}.`,
    "bad-blocks": ({ limit }) =>
      `Esa cantidad de bloques no es válida. Indica un número entero de 0 a ${limit}.`,
    "too-many-blocks": ({ size, limit }) =>
      `Son demasiados bloques para el tablero de ${size}×${size}. Indica ${limit} como máximo.`,
    "already-blocked": ({ cell }) => `La casilla ${cell} ya está bloqueada. Elige una libre.`,
    "block-on-cat": ({ cell }) => `El gato está sentado en ${cell}. Bloquea una casilla libre.`,
    "direction-for-trapper": () =>
      "Las direcciones son para el gato. Indica la casilla que quieres bloquear, como `d3`.",
    "step-blocked": ({ cell, steps }) => `La casilla ${cell} está bloqueada. ${stepInstead(steps)}`,
    "step-too-long": ({ cell, steps }) =>
      `La casilla ${cell} está a más de un paso del gato. ${stepInstead(steps)}`,
    "standing-still": ({ cell, steps }) =>
      `El gato ya está en ${cell} y no puede quedarse quieto. ${stepInstead(steps)}`,
    "not-the-cat": ({ cell, steps }) => `El gato no está en ${cell}. ${stepInstead(steps)}`,
    "no-such-direction": () =>
      "No hay casilla justo encima ni justo debajo del gato. Usa `no` o `ne` para subir, y `so` o `se` para bajar.",
    "wrong-shape": ({ sizes }) =>
      `Ese tablero no tiene la forma correcta. Escribe ${spanish.or(sizes.map(String))} filas, cada una con tantas casillas como filas haya.`,
    "no-cat": () => "En ese tablero falta el gato. Marca su casilla con `c`.",
    "two-cats": () => "En ese tablero hay más de un gato. Deja una sola `c`.",
    "played-past-win": () => "Ahí el gato ya se escapó. Ponlo en una casilla que no esté en el borde.",
  },
  options: {
    size: { name: "tamaño", description: "Casillas por cada lado del tablero (por defecto, 11)" },
    blocks: {
      name: "bloques",
      description: "Casillas bloqueadas al azar al empezar; con 0, el tablero está vacío",
    },
  },
  moveAliases: {
    o: "w",
    no: "nw",
    so: "sw",
    oeste: "w",
    izquierda: "w",
    este: "e",
    derecha: "e",
    noroeste: "nw",
    noreste: "ne",
    nordeste: "ne",
    suroeste: "sw",
    sudoeste: "sw",
    sureste: "se",
    sudeste: "se",
    norte: "n",
    arriba: "n",
    sur: "s",
    abajo: "s",
  },
  directions: { w: "oeste", nw: "noroeste", ne: "noreste", e: "este", se: "sureste", sw: "suroeste" },
  board: (facts) =>
    `${facts.size} por ${facts.size} hexágonos, filas pares desplazadas a la derecha. ${whereabouts(facts)} ` +
    `Bloqueadas: ${facts.blocked.length > 0 ? spanish.and(facts.blocked) : "ninguna"}.`,
  walledIn: "El gato está cercado: ya no puede salir.",
  controls: {
    otherRows: "¿Más lejos? Elige una fila",
    row: (number) => `Fila ${number}`,
    aroundTheCat: "Alrededor del gato",
    back: "Volver",
    pickInRow: (number) => `Toca la casilla de la fila ${number} que quieres bloquear.`,
  },
};
