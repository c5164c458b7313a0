import { spanish } from "../grammar.js";
import type { Catalogue } from "../index.js";
import { code } from "../markdown.js";

export const hint: Catalogue["hint"] = {
  caption: (move) => `Pista: ${move}`,
  wins: (move) => `Juega ${code(move)}. **Demostrado:** con juego perfecto, ganas.`,
  draws: (move) => `Juega ${code(move)}. **Demostrado:** asegura el empate, y no hay nada mejor.`,
  loses: (move) =>
    `Prueba con ${code(move)}. **Demostrado:** si tu rival no falla, pierdes, así que confía en un despiste.`,
  guess: (move) =>
    `Prueba con ${code(move)}. Es **una estimación**: la posición es demasiado compleja para resolverla.`,
  assisted: "Desde ahora, esta partida figura como «con ayuda».",
};

export const review: Catalogue["review"] = {
  title: (game) => `Análisis: ${game}`,
  working: "Gato está repasando la partida…",
  drawing: "Gato está dibujando la partida…",
  opening: "Posición inicial",
  played: (number, total, side, move) => `Jugada ${number} de ${total} · ${side}: ${code(move)}`,
  threwWin: (better) => `❌ **Aquí se escapó la victoria.** Con ${code(better)} estaba asegurada.`,
  threwDraw: (better) => `❌ **Aquí se escapó el empate.** Con ${code(better)} estaba asegurado.`,
  doubtful: (better) => `❓ **Parece un error (sin demostrar).** Quizá era mejor ${code(better)}.`,
  betterCaption: (better) => `Mejor: ${better}`,
  provenWin: (wins) => `${wins} con juego perfecto desde aquí (demostrado).`,
  provenDraw: "Empate con juego perfecto desde aquí (demostrado).",
  seemsAhead: (side) => `Sin demostrar. Bando que parece llevar ventaja: ${side}.`,
  seemsLevel: "Sin demostrar. Ningún bando parece tener una ventaja clara.",
  mistakes: (numbers) =>
    `La partida dio un giro en ${spanish.plural(numbers.length, "la jugada", "las jugadas")} ${spanish.and(numbers)}.`,
  manyMistakes: (count) => `La partida dio ${spanish.count(count, "giro", "giros")}.`,
  noMistakes: "Ninguna jugada dejó escapar una victoria ni un empate.",
  noMistakesFound: "No se encontró ningún error, pero parte de la partida queda sin demostrar.",
  animation: (game, moves) => `Una partida de ${game} en ${spanish.count(moves, "jugada", "jugadas")}.`,
  entry: {
    won: "victoria",
    lost: "derrota",
    drawn: "empate",
    solo: "en solitario",
    ago: spanish.ago,
  },
};
