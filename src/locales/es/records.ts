import { spanish } from "../grammar.js";
import type { Catalogue } from "../index.js";

const blocks = (count: number): string => spanish.count(count, "bloque", "bloques");

export const stats: Catalogue["stats"] = {
  title: (member) => `Estadísticas de ${member}`,
  none: "Todavía no hay partidas terminadas. Usa `/jugar` para empezar una.",
  tally: (wins, draws, losses) =>
    [
      spanish.count(wins, "victoria", "victorias"),
      spanish.count(draws, "empate", "empates"),
      spanish.count(losses, "derrota", "derrotas"),
    ].join(", "),
  streak: (wins) => `racha: ${spanish.number(wins)}`,
  rating: (rating) => `puntuación: ${rating}`,
  bestLevel: (level) => `mayor nivel superado: ${level}`,
};

export const leaderboard: Catalogue["leaderboard"] = {
  title: (game) => `Clasificación: ${game}`,
  allGames: "todos los juegos",
  empty: "Aquí nadie tiene puntuación todavía. Desafía a alguien con `/jugar`.",
  matches: (count) => spanish.count(count, "partida", "partidas"),
  ownRank: (member, rank, total, rating) =>
    `${member}, estás en el puesto ${spanish.number(rank)} de ${spanish.number(total)}, con una puntuación de ${rating}.`,
  unranked: (member) => `${member}, todavía no tienes partidas clasificatorias aquí.`,
  page: (page, pages) => `Página ${page} de ${pages}`,
};

export const daily: Catalogue["daily"] = {
  name: "Reto diario",
  title: (date) => `Reto diario ${date}`,
  difficulty: (level, highest) => `dificultad ${level} de ${highest}`,
  counts: "Este primer intento es el que cuenta.",
  practice: "Estás practicando: solo cuenta tu primer intento.",
  trapped: (count) => `Encerraste al gato con ${blocks(count)}.`,
  escaped: (count) => `El gato se escapó después de ${blocks(count)}.`,
  streak: (days) => `Racha: ${spanish.count(days, "día", "días")}.`,
  table: (players) => `Hoy en este servidor (${spanish.count(players, "participante", "participantes")})`,
  won: blocks,
  lost: "se le escapó",
  share: "Para compartir:",
  shareWon: (date, count) => `Reto diario de Gato ${date} 🐱 encerrado con ${blocks(count)}`,
  shareLost: (date) => `Reto diario de Gato ${date} 🐈 se me escapó`,
  next: (when) => `El próximo reto llega ${when}.`,
};

export const settings: Catalogue["settings"] = {
  saved: "Cambios guardados.",
  mine: "Tus ajustes",
  boards: (asText) => `Tableros: ${asText ? "texto" : "imagen"}`,
  pings: (on) => `Avisos de turno: ${on ? "activados" : "desactivados"}`,
  server: "Ajustes de este servidor",
  language: (language) => `Idioma de los tableros: ${language}`,
  channels: (channels) =>
    `Se pueden empezar partidas en ${channels.length > 0 ? spanish.and(channels) : "cualquier canal"}`,
  idle: (minutes) =>
    `Tiempo de espera en las partidas nuevas: ${spanish.count(minutes, "minuto", "minutos")}`,
  confirmErase:
    "Esto borra tus resultados, tu puntuación, tu racha diaria y tus ajustes en todos los servidores, y te quita de tus partidas terminadas. No se puede deshacer. Si estás jugando una partida en un canal, esa sigue.",
  erased: "Tus datos se borraron.",
  kept: "No se borró nada.",
};
