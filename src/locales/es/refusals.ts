import { spanish } from "../grammar.js";
import type { Catalogue } from "../index.js";
import { code } from "../markdown.js";

const plain: Catalogue["refusals"]["plain"] = {
  "no-match": "No hay ninguna partida en este canal. Usa `/jugar` para empezar una.",
  "match-over": "Esa partida ya terminó. Toca **Otra partida** en su tablero o usa `/jugar`.",
  "challenge-waiting": "La partida aún no empieza: el desafío sigue pendiente. Respóndelo o usa `/terminar`.",
  bystander: "No participas en esta partida. Usa `/jugar` para empezar la tuya.",
  "bot-thinking": "Le toca a Gato. Espera un momento a que juegue.",
  stale: "Ese botón es de un tablero anterior. Usa el más reciente, o tráelo aquí con `/tablero`.",
  "stale-daily": "Ese botón es de un tablero anterior. Usa `/diario` para ver el más reciente.",
  "challenge-closed": "Ese desafío ya no está abierto. Usa `/jugar` para lanzar otro.",
  "own-challenge": "Este desafío es tuyo. Espera una respuesta o toca **Retirar**.",
  "not-challenger": "Solo quien lanzó el desafío puede retirarlo. Si nadie lo acepta, vence solo.",
  "other-bot":
    "No se puede desafiar a otros bots. Elige a una persona, u omite `rival` para jugar contra Gato.",
  "open-with-opponent": "Un desafío abierto es para cualquiera. Usa `rival` o `abierto`, pero no los dos.",
  "nobody-here":
    "Nadie más puede ver este chat. Juega aquí contra Gato, o desafía a alguien en un servidor o en un chat de grupo.",
  "position-over": "En esa posición la partida ya terminó. Escribe una que siga en juego.",
  "opponent-erased":
    "Tu rival de esa partida ya no está en los registros. Usa `/jugar` para desafiar a alguien.",
  "reset-not-allowed":
    "Solo puede terminar esta partida quien la juega o quien tiene el permiso Gestionar mensajes. Usa `/jugar` para empezar la tuya.",
  "no-offer": "Esa oferta ya no está en pie. Sigue jugando o haz otra.",
  "own-offer": "Esa oferta es tuya, y le toca responder a tu rival. Mientras tanto, puedes seguir jugando.",
  "draw-declined": "Gato rechaza el empate: todavía espera ganar. Sigue jugando o toca **Rendirse**.",
  "not-idle": "A nadie se le acabó el tiempo, así que no hay victoria que reclamar. Sigue jugando.",
  "not-the-winner": "Esa victoria no te corresponde. Haz tu jugada o toca **Rendirse**.",
  "nothing-to-undo": "Todavía no tienes jugadas que deshacer. Haz una primero.",
  "no-help-between-people":
    "Contra otra persona no hay pistas ni se puede deshacer. Usa `/analizar` al terminar la partida.",
  "no-help-in-daily":
    "En el primer intento del día no hay pistas ni se puede deshacer. Termínalo y podrás practicar con ayuda.",
  "search-full": "Gato tiene demasiado en qué pensar ahora mismo. Inténtalo de nuevo en unos segundos.",
  "search-cancelled":
    "La partida avanzó mientras Gato pensaba. Pídelo de nuevo desde el tablero más reciente.",
  "search-failed": "Gato perdió el hilo. Todo sigue igual; inténtalo de nuevo.",
  "search-under-way": "Gato sigue ocupado con esta partida. Inténtalo de nuevo en un momento.",
  "nothing-to-review": "Todavía no hay ninguna partida que analizar. Primero juega una hasta el final.",
  "unknown-match": "Esa partida no está registrada. Usa `/analizar` y elige una de la lista.",
  "thread-failed":
    "Gato no pudo abrir un hilo aquí. Necesita los permisos Crear hilos públicos y Enviar mensajes en hilos; también puedes crear tú el hilo y usar `/jugar` en él.",
  "thread-under-way": "Tu hilo ya se está abriendo. Búscalo debajo de este canal.",
  "server-only": "Eso solo existe en los servidores. Usa el comando dentro de uno.",
  "needs-manage-server":
    "Para cambiar los ajustes del servidor hace falta el permiso Gestionar servidor. Usa `/ajustes personales` para cambiar los tuyos.",
  overloaded: "Gato está ocupado ahora mismo, y todo sigue igual. Inténtalo de nuevo en unos segundos.",
  "too-fast":
    "Fueron demasiadas acciones seguidas, y esta no se hizo. Espera un segundo e inténtalo de nuevo.",
  "not-saved":
    "Gato no pudo acceder a sus datos, así que todo sigue igual. Inténtalo de nuevo en un momento.",
  "changed-elsewhere":
    "La partida cambió justo en ese momento, así que esto no se hizo. Usa `/tablero` para verla.",
  outdated: "Gato no conoce ese comando o botón. Usa `/ayuda` para ver qué puedes hacer.",
  failed: "Gato tuvo un problema. Usa `/tablero` para ver cómo va la partida.",
};

export const refusals: Catalogue["refusals"] = {
  plain,
  notYourTurn: (player) => `No es tu turno. Espera a que juegue ${player}.`,
  mayClaim: "Ya se le acabó el tiempo, así que también puedes reclamar la victoria.",
  notYourChallenge: (target) => `Este desafío es para ${target}. Usa \`/jugar\` para lanzar el tuyo.`,
  matchHere: (game) => `En este canal ya hay una partida de ${game}.`,
  challengeHere: (game) => `En este canal ya hay un desafío de ${game}.`,
  seeBoard: (link) => `Está aquí: ${link}`,
  useThread: "Puedes jugar en un hilo nuevo.",
  waitOrReset: "Espera a que acabe, o pide a quien juega que use `/terminar`.",
  mayReplace: "Hace rato que nadie juega, así que puedes reemplazar esa partida, que quedará sin resultado.",
  yourPosition: (position) => `Tu posición: ${code(position)}`,
  channelNotAllowed: (channels) =>
    `En este canal no se pueden empezar partidas. Usa \`/jugar\` en ${spanish.or(channels)}.`,
  positionWithOption: (option) =>
    `Una posición ya define el tablero. Usa \`posición\` o ${code(option)}, pero no las dos opciones.`,
  tooLong: (limit) => `Ese texto es demasiado largo. No pases de ${limit} caracteres.`,
  tooManyMatches: (limit) =>
    `Gato llegó a su límite de ${spanish.count(limit, "partida", "partidas")} en curso. Inténtalo de nuevo en unos minutos.`,
  tooManyChannels: (limit) => `En la lista caben ${limit} canales como máximo. Quita uno primero.`,
};

export const faults: Catalogue["faults"] = {
  "too-long": ({ limit }) => refusals.tooLong(limit),
  "game-over": () => plain["match-over"],
  "unreadable-move": (_, game) => `Gato no entiende esa jugada. ${game.typing}`,
  "off-board": ({ lastColumn, lastRow }) =>
    `Eso queda fuera del tablero. Usa una columna entre ${code("a")} y ${code(lastColumn)}, y una fila entre 1 y ${lastRow}.`,
  taken: ({ cell }) => `La casilla ${code(cell)} está ocupada. Elige una libre.`,
  ambiguous: ({ candidates }) =>
    `Ahí termina más de una jugada. Escribe ${spanish.or(candidates.map(code))}.`,
  "position-format": (_, __, example) =>
    `Eso no es una posición. Escribe las filas separadas por \`/\`, un espacio y el bando al que le toca: ${code(example)}.`,
  "position-side": ({ sides }) =>
    `Esa posición no indica ningún bando de este juego. Termínala con ${spanish.or(sides.map(code))}.`,
  "position-symbol": ({ symbols }) =>
    `Esa posición tiene un símbolo que no es de este juego. Usa solo ${spanish.and(symbols.map(code))}.`,
};
