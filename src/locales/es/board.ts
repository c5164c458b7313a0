import { MOVE_LIMIT } from "../../engine/history.js";
import { spanish } from "../grammar.js";
import type { Catalogue } from "../index.js";
import { code } from "../markdown.js";

export const levels: Catalogue["levels"] = {
  easy: "fácil",
  medium: "medio",
  hard: "difícil",
  master: "maestro",
  classic: "clásico",
};

export const board: Catalogue["board"] = {
  // Not "Gato", which is also the name of a side.
  bot: (level) => `el bot (${level})`,
  erased: "alguien que ya no está",
  rated: "clasificatoria",
  assisted: "con ayuda",
  moveNumber: (number) => `Jugada ${number}`,
  length: (moves) => spanish.count(moves, "jugada", "jugadas"),
  thinking: "Gato está pensando…",
  draw: "Empate",
  lastMoves: (moves) => `Últimas jugadas: ${moves}`,
  log: (moves) => `Jugadas: ${moves}`,
  noMoves: "Todavía no hay jugadas.",
  logAttached: "Las jugadas están en el archivo adjunto.",
  position: "Posición:",
  byLot: (player) => `Se sortearon los bandos: empieza ${player}.`,
  winnable: "Está demostrado que tu bando puede ganar en este tablero.",
  repetitionAhead: (moves) =>
    `⚠️ Con ${spanish.or(moves.map(code))}, una posición aparecería por tercera vez y habría empate.`,
  drawOffered: (player) => `${player} ofrece un empate.`,
  claimable: (waiting) => `Se acabó el tiempo: ${waiting} puede reclamar la victoria.`,
  ratings: (changes) => `Puntuación: ${changes}`,
  endings: {
    resignation: (loser) => `${loser} se rindió.`,
    timeout: (loser) => `${loser} se quedó sin tiempo.`,
    agreement: () => "De común acuerdo.",
    repetition: () => "La misma posición apareció tres veces.",
    "move-limit": () => `Nadie ganó en ${MOVE_LIMIT} jugadas.`,
  },
};

export const challenge: Catalogue["challenge"] = {
  named: (challenger, target, game) => `${target}, ${challenger} te desafía a una partida de **${game}**.`,
  open: (challenger, game) => `${challenger} busca rival para **${game}**. Cualquiera puede aceptar.`,
  side: (challenger, side) => `Bando de ${challenger}: ${side}.`,
  position: (position) => `Se empieza desde ${code(position)}.`,
  on: "sí",
  off: "no",
  lapses: (when) => `El desafío vence ${when}.`,
  declined: (member) => `${member} rechazó el desafío.`,
  withdrawn: (member) => `${member} retiró el desafío.`,
  lapsed: "Nadie aceptó este desafío a tiempo. Usa `/jugar` para lanzar otro.",
  closed: "Este desafío ya no está abierto.",
};

export const notes: Catalogue["notes"] = {
  movedDown: "Este tablero ahora está más abajo.",
  closed: "Esta partida se cerró sin resultado.",
  abandoned: (days) =>
    `Nadie jugó en ${spanish.count(days, "día", "días")}, así que esta partida se cerró sin resultado.`,
  cleared: (member) => `${member} terminó la partida de este canal. Usa \`/jugar\` para empezar otra.`,
  restartAsked: (asker, other) =>
    `${asker} propone empezar de nuevo, con los bandos cambiados y sin que cuente esta partida. ¿Te parece, ${other}?`,
  restartDeclined: (member) => `${member} prefiere seguir jugando.`,
  reminder: (player, waiting, minutes) =>
    `${player}, te toca desde hace ${spanish.count(minutes, "minuto", "minutos")}. Mientras no juegues, ${waiting} puede reclamar la victoria.`,
  threadOpened: (thread) => `Tu partida está en ${thread}.`,
};

export const buttons: Catalogue["buttons"] = {
  accept: "Aceptar",
  decline: "Rechazar",
  withdraw: "Retirar",
  agree: "De acuerdo",
  hint: "Pista",
  undo: "Deshacer",
  resign: "Rendirse",
  offerDraw: "Ofrecer empate",
  acceptDraw: "Aceptar empate",
  declineDraw: "Rechazar empate",
  claim: "Reclamar victoria",
  finish: "Terminar ya",
  refresh: "Actualizar",
  showBoard: "Ver el tablero",
  playAgain: "Otra partida",
  review: "Analizar",
  thread: "Jugar en un hilo",
  replace: "Reemplazar",
  practise: "Practicar",
  previous: "Anterior",
  next: "Siguiente",
  first: "Inicio",
  last: "Final",
  nextMistake: "Siguiente error",
  gif: "Crear GIF",
  erase: "Borrar mis datos",
  keep: "Conservarlos",
};
