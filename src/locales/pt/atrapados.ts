import type { AtrapadosWords } from "../../games/atrapados/view.js";
import { portuguese } from "../grammar.js";
import { ticTacToe } from "./tic-tac-toe.js";

const howToPlay =
  "Toque na casa para onde sua peça vai ou digite `/mover c2`. Deixe o outro lado sem jogadas.";

export const atrapados: AtrapadosWords = {
  name: "Encurralados",
  command: "encurralados",
  summary: "Deslize suas peças pelas linhas até deixar o outro lado sem jogadas (jogo de Northcott)",
  rules:
    "Cada linha tem um X e um O. O X começa.\n" +
    "Deslize uma das suas peças pela linha dela quantas casas quiser, para a frente ou para trás, sem parar sobre a outra nem pulá-la.\n" +
    "Perde quem ficar sem jogadas. Se uma posição aparecer três vezes, é empate.",
  typing: "Digite a casa para onde sua peça vai, como `c2`, ou a linha e a coluna dela (`2 3`).",
  sides: { x: { ...ticTacToe.sides.x, howToPlay }, o: { ...ticTacToe.sides.o, howToPlay } },
  endings: { "no-move": "Peças encurraladas: não sobrou jogada em nenhuma linha." },
  faults: {
    "passes-piece": ({ blocker }) =>
      `Você não pode pular a peça em ${blocker}. Escolha uma casa do seu lado ou jogue em outra linha.`,
    "onto-piece": ({ cell }) =>
      `A peça adversária está em ${cell}, e neste jogo não há captura. Escolha uma casa livre do seu lado.`,
    "no-destination": ({ cell }) => `Sua peça já está em ${cell}. Indique a casa para onde ela deve ir.`,
    "past-row-end": ({ lastCell }) => `Essa linha termina em ${lastCell}. Escolha uma casa dentro dela.`,
    "leaves-row": () => "Uma peça nunca sai da sua linha. Escolha uma casa na mesma linha.",
    "one-slide": () => "Cada jogada é um único movimento. Indique só a casa onde ele termina.",
    "not-your-piece": ({ cell, pieces }) =>
      `Você não tem peça em ${cell}. Mova a de ${portuguese.or(pieces)}.`,
    "gaps-format": () =>
      "Essas distâncias não são números inteiros. Digite um número por linha, como `3 4 5`.",
    "gap-size": ({ max }) =>
      `Cada distância deve ter de 1 a ${max} casas. Separe os números com espaços, como em \`3 4 5\`.`,
    "row-count": ({ max }) => `Não dá para jogar com esse número de linhas. Use de 1 a ${max}.`,
    "row-width": ({ row, min, max }) =>
      `A linha ${row} está com o tamanho errado. Use de ${min} a ${max} casas.`,
    "row-pieces": ({ row }) =>
      `A linha ${row} está com as peças erradas. Use um X e um O, como em \`x...o\`.`,
    "row-order": ({ row }) => `As peças da linha ${row} estão trocadas. Coloque o X à esquerda do O.`,
  },
  options: {
    gaps: {
      name: "distâncias",
      description: "Casas livres entre as peças de cada linha: de 1 a 6 números de 1 a 8 (padrão: 3 4 5)",
    },
  },
  row: ({ first, last, x, o }) => `Linha de ${first} a ${last}: X em ${x}, O em ${o}.`,
  gaps: (gaps) =>
    `${portuguese.plural(gaps.length, "Distância", "Distâncias")}: ${portuguese.and(gaps.map(portuguese.number))}.`,
  advance: (cells) => `avança ${cells}`,
  retreat: (cells) => `recua ${cells}`,
  choosePiece: "Escolha qual peça mover.",
  chooseDestination: (piece) => `Escolha para onde vai a peça de ${piece}.`,
  back: "Voltar",
};
