import { portuguese } from "../grammar.js";
import type { Catalogue } from "../index.js";

const blocks = (count: number): string => portuguese.count(count, "bloco", "blocos");

export const stats: Catalogue["stats"] = {
  title: (member) => `Estatísticas de ${member}`,
  none: "Nenhuma partida concluída ainda. Use `/jogar` para começar uma.",
  tally: (wins, draws, losses) =>
    [
      portuguese.count(wins, "vitória", "vitórias"),
      portuguese.count(draws, "empate", "empates"),
      portuguese.count(losses, "derrota", "derrotas"),
    ].join(", "),
  streak: (wins) => `sequência: ${portuguese.number(wins)}`,
  rating: (rating) => `pontuação: ${rating}`,
  bestLevel: (level) => `maior nível vencido: ${level}`,
};

export const leaderboard: Catalogue["leaderboard"] = {
  title: (game) => `Classificação: ${game}`,
  allGames: "todos os jogos",
  empty: "Ninguém pontuou por aqui ainda. Desafie alguém com `/jogar`.",
  matches: (count) => portuguese.count(count, "partida", "partidas"),
  ownRank: (member, rank, total, rating) =>
    `${member}, você está em ${portuguese.number(rank)}º lugar de ${portuguese.number(total)}, com pontuação ${rating}.`,
  unranked: (member) => `${member}, você ainda não tem partidas ranqueadas aqui.`,
  page: (page, pages) => `Página ${page} de ${pages}`,
};

export const daily: Catalogue["daily"] = {
  name: "Enigma do dia",
  title: (date) => `Enigma do dia ${date}`,
  difficulty: (level, highest) => `dificuldade ${level} de ${highest}`,
  counts: "Esta primeira tentativa é a que vale.",
  practice: "Agora é treino: só a sua primeira tentativa vale.",
  trapped: (count) => `Você cercou o gato com ${blocks(count)}.`,
  escaped: (count) => `O gato fugiu depois de ${blocks(count)}.`,
  streak: (days) => `Sequência: ${portuguese.count(days, "dia", "dias")}.`,
  table: (players) => `Hoje neste servidor (${portuguese.count(players, "participante", "participantes")})`,
  won: blocks,
  lost: "o gato fugiu",
  share: "Para compartilhar:",
  shareWon: (date, count) => `Enigma do Gato ${date} 🐱 cercado com ${blocks(count)}`,
  shareLost: (date) => `Enigma do Gato ${date} 🐈 ele fugiu`,
  next: (when) => `O próximo enigma sai ${when}.`,
};

export const settings: Catalogue["settings"] = {
  saved: "Alterações salvas.",
  mine: "Seus ajustes",
  boards: (asText) => `Tabuleiros: ${asText ? "texto" : "imagem"}`,
  pings: (on) => `Avisos na sua vez: ${on ? "ativados" : "desativados"}`,
  server: "Ajustes deste servidor",
  language: (language) => `Idioma dos tabuleiros: ${language}`,
  channels: (channels) =>
    `As partidas podem começar em ${channels.length > 0 ? portuguese.and(channels) : "qualquer canal"}`,
  idle: (minutes) => `Tempo de espera nas novas partidas: ${portuguese.count(minutes, "minuto", "minutos")}`,
  confirmErase:
    "Isso apaga seus resultados, sua pontuação, sua sequência diária e seus ajustes em todos os servidores, e tira você das suas partidas concluídas. Não dá para desfazer. Se você estiver jogando em algum canal, essa partida continua.",
  erased: "Seus dados foram apagados.",
  kept: "Nada foi apagado.",
};
