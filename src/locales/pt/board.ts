import { MOVE_LIMIT } from "../../engine/history.js";
import { portuguese } from "../grammar.js";
import type { Catalogue } from "../index.js";
import { code } from "../markdown.js";

export const levels: Catalogue["levels"] = {
  easy: "fácil",
  medium: "médio",
  hard: "difícil",
  master: "mestre",
  classic: "clássico",
};

export const board: Catalogue["board"] = {
  // Not "Gato", which is also the name of a side.
  bot: (level) => `o bot (${level})`,
  erased: "alguém que saiu",
  rated: "ranqueada",
  assisted: "com ajuda",
  moveNumber: (number) => `Jogada ${number}`,
  length: (moves) => portuguese.count(moves, "jogada", "jogadas"),
  thinking: "O Gato está pensando…",
  draw: "Empate",
  lastMoves: (moves) => `Últimas jogadas: ${moves}`,
  log: (moves) => `Jogadas: ${moves}`,
  noMoves: "Nenhuma jogada ainda.",
  logAttached: "As jogadas estão no arquivo anexo.",
  position: "Posição:",
  byLot: (player) => `Os lados foram sorteados: ${player} começa.`,
  winnable: "Está provado que o seu lado pode vencer neste tabuleiro.",
  repetitionAhead: (moves) =>
    `⚠️ Com ${portuguese.or(moves.map(code))}, uma posição apareceria pela terceira vez e daria empate.`,
  drawOffered: (player) => `${player} propõe um empate.`,
  claimable: (waiting) => `O tempo acabou: ${waiting} pode pedir a vitória.`,
  ratings: (changes) => `Pontuação: ${changes}`,
  endings: {
    resignation: (loser) => `${loser} desistiu.`,
    timeout: (loser) => `${loser} estourou o tempo.`,
    agreement: () => "De comum acordo.",
    repetition: () => "A mesma posição apareceu três vezes.",
    "move-limit": () => `Ninguém venceu em ${MOVE_LIMIT} jogadas.`,
  },
};

export const challenge: Catalogue["challenge"] = {
  named: (challenger, target, game) =>
    `${target}, ${challenger} desafiou você para uma partida de **${game}**.`,
  open: (challenger, game) => `${challenger} quer jogar **${game}**. Qualquer pessoa pode aceitar.`,
  side: (challenger, side) => `Lado de ${challenger}: ${side}.`,
  position: (position) => `A partida começa em ${code(position)}.`,
  on: "sim",
  off: "não",
  lapses: (when) => `O desafio expira ${when}.`,
  declined: (member) => `${member} recusou o desafio.`,
  withdrawn: (member) => `${member} cancelou o desafio.`,
  lapsed: "Ninguém aceitou este desafio a tempo. Use `/jogar` para lançar outro.",
  closed: "Este desafio não está mais aberto.",
};

export const notes: Catalogue["notes"] = {
  movedDown: "Este tabuleiro agora está mais abaixo.",
  closed: "Esta partida foi encerrada sem resultado.",
  abandoned: (days) =>
    `Ninguém jogou por ${portuguese.count(days, "dia", "dias")}, então esta partida foi encerrada sem resultado.`,
  cleared: (member) => `${member} encerrou a partida deste canal. Use \`/jogar\` para começar outra.`,
  restartAsked: (asker, other) =>
    `${asker} quer começar de novo, com os lados trocados e sem contar esta partida. Você topa, ${other}?`,
  restartDeclined: (member) => `${member} prefere continuar jogando.`,
  reminder: (player, waiting, minutes) =>
    `${player}, é a sua vez há ${portuguese.count(minutes, "minuto", "minutos")}. Enquanto você não jogar, ${waiting} pode pedir a vitória por tempo.`,
  threadOpened: (thread) => `Sua partida está em ${thread}.`,
};

export const buttons: Catalogue["buttons"] = {
  accept: "Aceitar",
  decline: "Recusar",
  withdraw: "Cancelar",
  agree: "Concordar",
  hint: "Dica",
  undo: "Desfazer",
  resign: "Desistir",
  offerDraw: "Propor empate",
  acceptDraw: "Aceitar empate",
  declineDraw: "Recusar empate",
  claim: "Pedir a vitória",
  finish: "Encerrar já",
  refresh: "Atualizar",
  showBoard: "Ver o tabuleiro",
  playAgain: "Jogar de novo",
  review: "Analisar",
  thread: "Jogar em um tópico",
  replace: "Substituir",
  practise: "Treinar",
  previous: "Anterior",
  next: "Próxima",
  first: "Início",
  last: "Fim",
  nextMistake: "Próximo erro",
  gif: "Criar GIF",
  erase: "Apagar meus dados",
  keep: "Manter",
};
