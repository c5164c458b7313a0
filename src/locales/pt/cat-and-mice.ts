import type { CatAndMiceWords } from "../../games/cat-and-mice/words.js";
import { portuguese } from "../grammar.js";

const mice = (amount: number): string => portuguese.count(amount, "rato", "ratos");

export const catAndMice: CatAndMiceWords = {
  name: "O gato e os ratos",
  command: "gato-e-ratos",
  summary: "Um gato caça treze ratos, que tentam encurralá-lo",
  rules:
    "O gato começa. Na sua vez, mova uma peça por uma linha até um ponto vizinho livre, em qualquer direção.\n" +
    "O gato captura um rato pulando sobre ele em linha reta até o ponto livre logo atrás, e pode continuar pulando. " +
    "Capturar não é obrigatório, e ele pode parar depois de qualquer pulo. Os ratos não pulam.\n" +
    "O gato vence com dez capturas. Os ratos vencem se o deixarem sem jogadas.\n" +
    "Dá empate quando uma posição aparece pela terceira vez, ou depois de 400 jogadas.",
  typing:
    "Digite a origem e o destino (`d4-d3`), cada parada de uma sequência de pulos (`d4-d6-f4`) ou só o destino, se apenas uma jogada terminar nele.",
  sides: {
    cat: {
      name: "Gato",
      toMove: "Vez do gato",
      wins: "Vitória do gato",
      howToPlay:
        "Toque em uma jogada ou digite `/mover d4-d3`. Pule sobre os ratos para capturá-los: com dez, você vence.",
    },
    mice: {
      name: "Ratos",
      toMove: "Vez dos ratos",
      wins: "Vitória dos ratos",
      howToPlay:
        "Toque em uma jogada ou digite `/mover a5-a4`. Mantenha os ratos juntos e deixe o gato sem jogadas.",
    },
  },
  endings: {
    trapped: "O gato está encurralado e não tem como se mover.",
    "ten-captures": "Não restam ratos suficientes para encurralar o gato.",
  },
  faults: {
    "no-destination": ({ cell }) => `Sua peça já está em ${cell}. Indique também o ponto para onde ela vai.`,
    "not-the-cat": ({ cat }) => `Você só pode mover o gato. Comece a jogada em ${cat}, onde ele está.`,
    "not-a-mouse": ({ cell }) => `Não há nenhum rato em ${cell}. Comece a jogada em um dos seus ratos.`,
    "off-the-lines": ({ from, to }) =>
      `${to} não é vizinho de ${from} por nenhuma linha. Siga uma linha até o ponto seguinte; nem todos têm diagonais.`,
    "mouse-jump": () => "Os ratos não pulam. Ande por uma linha até um ponto vizinho livre.",
    "one-step-only": () =>
      "Isso é mais de um passo. Pare no ponto vizinho: só os pulos do gato vão mais longe.",
    "nothing-to-jump": ({ over }) =>
      `Não há rato em ${over} para pular. Pule um rato ao lado do gato ou dê um passo só.`,
    "broken-chain": ({ from, to }) =>
      `A sequência se quebra em ${from}: seguir até ${to} não captura nenhum rato. Pare em ${from} ou pule outro rato a partir dali.`,
    "off-the-cross": ({ cell }) => `${cell} fica em um canto, fora do tabuleiro. Escolha um ponto da cruz.`,
    "out-of-reach": ({ cell }) =>
      `Nenhuma jogada sua termina em ${cell}. Escolha um ponto livre que você alcance por uma linha.`,
    "wrong-shape": ({ shape }) =>
      `Esse tabuleiro não tem o formato certo. Coloque as peças sobre os pontos de \`${shape}\`.`,
    "cat-count": ({ count }) =>
      `Esse tabuleiro tem ${portuguese.count(count, "gato", "gatos")}. Coloque exatamente um \`c\`.`,
    "mouse-count": ({ count }) =>
      `Esse tabuleiro tem ${mice(count)}. Coloque de 4 a 13, cada um com um \`m\`.`,
  },
  options: {},
  board: (cat, cells) =>
    `Uma cruz de 33 pontos. Gato: ${cat}. Ratos: ${cells.length > 0 ? portuguese.and(cells) : "nenhum"}.`,
  miceLeft(left, needed) {
    const remaining = `${portuguese.plural(left, "Resta", "Restam")} ${mice(left)}.`;
    const missing = portuguese.count(needed, "captura", "capturas");
    return needed > 0 ? `${remaining} O gato precisa de mais ${missing}.` : remaining;
  },
  capture: (move, amount) => `${move} (captura ${mice(amount)})`,
  back: "Voltar",
  stopAt: (cell) => `Parar em ${cell}`,
  prompts: {
    mouse: "Escolha um rato e depois o destino.",
    destination: (mouse) => `Para onde vai o rato de ${mouse}?`,
    firstJump: "Escolha um passo ou o primeiro pulo. Os pulos marcados com … podem continuar.",
    nextJump: (chain) => `Até agora: ${chain}. Pule de novo ou pare aí.`,
  },
};
