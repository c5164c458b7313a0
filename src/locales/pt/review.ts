import { portuguese } from "../grammar.js";
import type { Catalogue } from "../index.js";
import { code } from "../markdown.js";

export const hint: Catalogue["hint"] = {
  caption: (move) => `Dica: ${move}`,
  wins: (move) => `Jogue ${code(move)}. **Provado:** com jogo perfeito, você vence.`,
  draws: (move) => `Jogue ${code(move)}. **Provado:** garante o empate, e não há nada melhor.`,
  loses: (move) =>
    `Tente ${code(move)}. **Provado:** se o outro lado não errar, você perde, então torça por um vacilo.`,
  guess: (move) => `Tente ${code(move)}. É **um palpite**: a posição é complexa demais para resolver.`,
  assisted: "Esta partida agora fica marcada como “com ajuda”.",
};

export const review: Catalogue["review"] = {
  title: (game) => `Análise: ${game}`,
  working: "O Gato está revendo a partida…",
  drawing: "O Gato está desenhando a partida…",
  opening: "Posição inicial",
  played: (number, total, side, move) => `Jogada ${number} de ${total} · ${side}: ${code(move)}`,
  threwWin: (better) => `❌ **Aqui a vitória escapou.** Com ${code(better)}, ela estava garantida.`,
  threwDraw: (better) => `❌ **Aqui o empate escapou.** Com ${code(better)}, ele estava garantido.`,
  doubtful: (better) => `❓ **Parece um erro (não provado).** Talvez ${code(better)} fosse melhor.`,
  betterCaption: (better) => `Melhor: ${better}`,
  provenWin: (wins) => `${wins} com jogo perfeito a partir daqui (provado).`,
  provenDraw: "Empate com jogo perfeito a partir daqui (provado).",
  seemsAhead: (side) => `Não provado. Lado que parece estar em vantagem: ${side}.`,
  seemsLevel: "Não provado. Nenhum lado parece ter vantagem clara.",
  mistakes: (numbers) =>
    `O jogo virou ${portuguese.plural(numbers.length, "na jogada", "nas jogadas")} ${portuguese.and(numbers)}.`,
  manyMistakes: (count) => `O jogo virou ${portuguese.count(count, "vez", "vezes")}.`,
  noMistakes: "Nenhuma jogada deixou escapar uma vitória ou um empate.",
  noMistakesFound: "Nenhum erro foi encontrado, mas parte da partida não foi provada.",
  animation: (game, moves) => `Uma partida de ${game} em ${portuguese.count(moves, "jogada", "jogadas")}.`,
  entry: {
    won: "vitória",
    lost: "derrota",
    drawn: "empate",
    solo: "partida solo",
    ago: portuguese.ago,
  },
};
