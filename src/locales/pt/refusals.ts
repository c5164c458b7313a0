import { portuguese } from "../grammar.js";
import type { Catalogue } from "../index.js";
import { code } from "../markdown.js";

const plain: Catalogue["refusals"]["plain"] = {
  "no-match": "Não há nenhuma partida neste canal. Use `/jogar` para começar uma.",
  "match-over": "Essa partida já acabou. Toque em **Jogar de novo** no tabuleiro dela ou use `/jogar`.",
  "challenge-waiting":
    "A partida ainda não começou: o desafio está pendente. Responda a ele ou use `/encerrar`.",
  bystander: "Você não está nesta partida. Use `/jogar` para começar a sua.",
  "bot-thinking": "É a vez do Gato. Espere um instante até ele jogar.",
  stale: "Esse botão é de um tabuleiro antigo. Use o mais recente, ou traga-o para cá com `/tabuleiro`.",
  "stale-daily": "Esse botão é de um tabuleiro antigo. Use `/enigma` para ver o mais recente.",
  "challenge-closed": "Esse desafio não está mais aberto. Use `/jogar` para lançar outro.",
  "own-challenge": "Este desafio é seu. Espere uma resposta ou toque em **Cancelar**.",
  "not-challenger": "Só quem lançou o desafio pode cancelá-lo. Se ninguém aceitar, ele expira sozinho.",
  "other-bot":
    "Não dá para desafiar outros bots. Escolha uma pessoa, ou deixe `oponente` em branco para jogar contra o Gato.",
  "open-with-opponent":
    "Um desafio aberto vale para qualquer pessoa. Use `oponente` ou `aberto`, mas não os dois.",
  "nobody-here":
    "Ninguém mais vê esta conversa. Jogue aqui contra o Gato, ou desafie alguém em um servidor ou grupo.",
  "position-over": "Nessa posição o jogo já acabou. Digite uma que ainda esteja em jogo.",
  "opponent-erased":
    "Quem jogou essa partida com você não está mais nos registros. Use `/jogar` para desafiar alguém.",
  "reset-not-allowed":
    "Só quem está jogando ou tem a permissão Gerenciar mensagens pode encerrar esta partida. Use `/jogar` para começar a sua.",
  "no-offer": "Essa proposta não está mais de pé. Continue jogando ou faça outra.",
  "own-offer":
    "Essa proposta é sua, e quem responde é o outro lado. Enquanto isso, você pode continuar jogando.",
  "draw-declined":
    "O Gato recusou o empate: ele ainda espera vencer. Continue jogando ou toque em **Desistir**.",
  "not-idle": "Ninguém estourou o tempo, então não há vitória para pedir. Continue jogando.",
  "not-the-winner": "Essa vitória não é sua. Faça a sua jogada ou toque em **Desistir**.",
  "nothing-to-undo": "Você ainda não tem jogadas para desfazer. Faça uma primeiro.",
  "no-help-between-people":
    "Contra outra pessoa não vale pedir dica nem desfazer. Use `/analisar` depois da partida.",
  "no-help-in-daily":
    "Na primeira tentativa do dia não vale pedir dica nem desfazer. Termine-a, e no treino você pode usar os dois.",
  "search-full": "O Gato está com muita coisa na cabeça agora. Tente de novo em alguns segundos.",
  "search-cancelled": "A partida andou enquanto o Gato pensava. Peça de novo no tabuleiro mais recente.",
  "search-failed": "O Gato perdeu o fio da meada. Nada mudou; tente de novo.",
  "search-under-way": "O Gato ainda está ocupado com esta partida. Tente de novo daqui a pouco.",
  "nothing-to-review": "Ainda não há nenhuma partida para analisar. Jogue uma até o fim primeiro.",
  "unknown-match": "Essa partida não está registrada. Use `/analisar` e escolha uma da lista.",
  "thread-failed":
    "O Gato não conseguiu abrir um tópico aqui. Ele precisa das permissões Criar tópicos públicos e Enviar mensagens em tópicos; você também pode criar o tópico e usar `/jogar` nele.",
  "thread-under-way": "Seu tópico já está sendo aberto. Procure por ele abaixo deste canal.",
  "server-only": "Isso só existe em servidores. Use o comando dentro de um.",
  "needs-manage-server":
    "Para mudar os ajustes do servidor é preciso ter a permissão Gerenciar servidor. Use `/ajustes pessoais` para mudar os seus.",
  overloaded: "O Gato está ocupado agora, e nada mudou. Tente de novo em alguns segundos.",
  "too-fast": "Foram ações demais de uma vez, e esta não foi feita. Espere um segundo e tente de novo.",
  "not-saved": "O Gato não conseguiu acessar os dados dele, então nada mudou. Tente de novo daqui a pouco.",
  "changed-elsewhere":
    "A partida mudou bem nessa hora, então isso não foi feito. Use `/tabuleiro` para vê-la.",
  outdated: "O Gato não conhece esse comando ou botão. Use `/ajuda` para ver o que dá para fazer.",
  failed: "O Gato teve um problema. Use `/tabuleiro` para ver como está a partida.",
};

export const refusals: Catalogue["refusals"] = {
  plain,
  notYourTurn: (player) => `Não é a sua vez. Espere ${player} jogar.`,
  mayClaim: "O tempo já acabou, então você também pode pedir a vitória.",
  notYourChallenge: (target) => `Este desafio é para ${target}. Use \`/jogar\` para lançar o seu.`,
  matchHere: (game) => `Já tem uma partida de ${game} neste canal.`,
  challengeHere: (game) => `Já tem um desafio de ${game} neste canal.`,
  seeBoard: (link) => `Está aqui: ${link}`,
  useThread: "Você pode jogar em um tópico novo.",
  waitOrReset: "Espere acabar, ou peça a quem está jogando para usar `/encerrar`.",
  mayReplace: "Faz tempo que ninguém joga, então você pode substituir essa partida, que fica sem resultado.",
  yourPosition: (position) => `Sua posição: ${code(position)}`,
  channelNotAllowed: (channels) =>
    `Não dá para começar partidas neste canal. Use \`/jogar\` em ${portuguese.or(channels)}.`,
  positionWithOption: (option) =>
    `Uma posição já define o tabuleiro. Use \`posição\` ou ${code(option)}, mas não as duas opções.`,
  tooLong: (limit) => `Esse texto é longo demais. Use no máximo ${limit} caracteres.`,
  tooManyMatches: (limit) =>
    `O Gato chegou ao limite de ${portuguese.count(limit, "partida", "partidas")} em andamento. Tente de novo em alguns minutos.`,
  tooManyChannels: (limit) => `Cabem no máximo ${limit} canais na lista. Remova um primeiro.`,
};

export const faults: Catalogue["faults"] = {
  "too-long": ({ limit }) => refusals.tooLong(limit),
  "game-over": () => plain["match-over"],
  "unreadable-move": (_, game) => `O Gato não entendeu essa jogada. ${game.typing}`,
  "off-board": ({ lastColumn, lastRow }) =>
    `Isso fica fora do tabuleiro. Use uma coluna de ${code("a")} até ${code(lastColumn)} e uma linha de 1 até ${lastRow}.`,
  taken: ({ cell }) => `A casa ${code(cell)} está ocupada. Escolha uma casa livre.`,
  ambiguous: ({ candidates }) =>
    `Mais de uma jogada termina aí. Digite ${portuguese.or(candidates.map(code))}.`,
  "position-format": (_, __, example) =>
    `Isso não é uma posição. Digite as linhas separadas por \`/\`, um espaço e o lado que joga: ${code(example)}.`,
  "position-side": ({ sides }) =>
    `Essa posição não indica nenhum lado deste jogo. Termine-a com ${portuguese.or(sides.map(code))}.`,
  "position-symbol": ({ symbols }) =>
    `Essa posição tem um símbolo que não é deste jogo. Use apenas ${portuguese.and(symbols.map(code))}.`,
};
