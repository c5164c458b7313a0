import type { BoardFacts, TrapWords } from "../../games/trap-the-cat/words.js";
import { portuguese } from "../grammar.js";

const stepInstead = (steps: readonly string[]): string => `Vá para ${portuguese.or(steps)}.`;

function whereabouts({ cat, stepsToEdge, steps }: BoardFacts): string {
  if (stepsToEdge === 0) return `O gato está na borda, em ${cat}.`;
  if (steps.length === 0) return `O gato está em ${cat} e não tem para onde ir.`;
  const distance = stepsToEdge ? `a ${portuguese.count(stepsToEdge, "passo", "passos")} da borda` : "cercado";
  return `O gato está em ${cat}, ${distance}. Pode ir para ${portuguese.or(steps)}.`;
}

export const trapTheCat: TrapWords = {
  name: "Cerque o gato",
  command: "cerque-o-gato",
  summary: "Cerque o gato antes que ele chegue à borda, ou seja o gato e fuja",
  rules:
    "O caçador começa e bloqueia qualquer casa livre. Depois, o gato dá um passo para uma casa livre vizinha.\n" +
    "O gato vence se chegar à borda. O caçador vence quando o gato não tem para onde ir.\n" +
    "As casas são hexágonos: as linhas 2, 4, 6… ficam meia casa à direita, então cada casa toca outras seis.\n" +
    "Uma dica para o caçador: não corra atrás do gato. Monte a cerca longe dele e feche as brechas quando ele chegar perto.",
  typing:
    "Digite uma casa, como `d3`, ou a linha e a coluna dela (`3 4`). O gato também pode digitar uma direção: `no`, `ne`, `o`, `l`, `so` ou `se`.",
  sides: {
    trapper: {
      name: "Caçador",
      toMove: "Vez do caçador",
      wins: "Vitória do caçador",
      howToPlay:
        "Toque em uma casa para bloqueá-la ou digite `/mover d3`. Cerque o gato antes que ele chegue à borda.",
    },
    cat: {
      name: "Gato",
      toMove: "Vez do gato",
      wins: "Vitória do gato",
      howToPlay: "Toque em uma seta para dar um passo ou digite `/mover ne`. Chegue à borda para fugir.",
    },
  },
  endings: {
    escaped: "O gato chegou à borda e fugiu.",
    trapped: "O gato não tem mais para onde ir.",
    "walled-in": "O gato ficou cercado, sem caminho até a borda.",
  },
  faults: {
    "bad-size": ({ sizes }) =>
      `Não existe tabuleiro desse tamanho. Escolha ${portuguese.or(sizes.map(String))}.`,
    "bad-blocks": ({ limit }) =>
      `Essa quantidade de blocos não vale. Indique um número inteiro de 0 a ${limit}.`,
    "too-many-blocks": ({ size, limit }) =>
      `São blocos demais para o tabuleiro de ${size}×${size}. Indique no máximo ${limit}.`,
    "already-blocked": ({ cell }) => `A casa ${cell} já está bloqueada. Escolha uma casa livre.`,
    "block-on-cat": ({ cell }) => `O gato está sentado em ${cell}. Bloqueie uma casa livre.`,
    "direction-for-trapper": () =>
      "As direções são para o gato. Indique a casa que quer bloquear, como `d3`.",
    "step-blocked": ({ cell, steps }) => `A casa ${cell} está bloqueada. ${stepInstead(steps)}`,
    "step-too-long": ({ cell, steps }) =>
      `A casa ${cell} fica a mais de um passo do gato. ${stepInstead(steps)}`,
    "standing-still": ({ cell, steps }) =>
      `O gato já está em ${cell} e não pode ficar parado. ${stepInstead(steps)}`,
    "not-the-cat": ({ cell, steps }) => `O gato não está em ${cell}. ${stepInstead(steps)}`,
    "no-such-direction": () =>
      "Não há casa bem acima nem bem abaixo do gato. Use `no` ou `ne` para subir, e `so` ou `se` para descer.",
    "wrong-shape": ({ sizes }) =>
      `Esse tabuleiro não tem o formato certo. Digite ${portuguese.or(sizes.map(String))} linhas, cada uma com tantas casas quantas forem as linhas.`,
    "no-cat": () => "Falta o gato nesse tabuleiro. Marque a casa dele com `c`.",
    "two-cats": () => "Há mais de um gato nesse tabuleiro. Deixe apenas um `c`.",
    "played-past-win": () => "Nessa posição o gato já fugiu. Coloque-o em uma casa que não seja da borda.",
  },
  options: {
    size: { name: "tamanho", description: "Casas em cada lado do tabuleiro (padrão: 11)" },
    blocks: {
      name: "blocos",
      description: "Casas bloqueadas por sorteio no início; com 0, o tabuleiro fica vazio",
    },
  },
  moveAliases: {
    o: "w",
    l: "e",
    no: "nw",
    so: "sw",
    oeste: "w",
    esquerda: "w",
    leste: "e",
    este: "e",
    direita: "e",
    noroeste: "nw",
    nordeste: "ne",
    sudoeste: "sw",
    sudeste: "se",
    norte: "n",
    cima: "n",
    sul: "s",
    baixo: "s",
  },
  directions: { w: "oeste", nw: "noroeste", ne: "nordeste", e: "leste", se: "sudeste", sw: "sudoeste" },
  board: (facts) =>
    `${facts.size} por ${facts.size} hexágonos, linhas pares deslocadas à direita. ${whereabouts(facts)} ` +
    `Bloqueadas: ${facts.blocked.length > 0 ? portuguese.and(facts.blocked) : "nenhuma"}.`,
  walledIn: "O gato está cercado: não tem mais como sair.",
  controls: {
    otherRows: "Mais longe? Escolha uma linha",
    row: (number) => `Linha ${number}`,
    aroundTheCat: "Ao redor do gato",
    back: "Voltar",
    pickInRow: (number) => `Toque na casa da linha ${number} que quer bloquear.`,
  },
};
