import type { Catalogue } from "../index.js";

/** Commands and subcommands are typed, so their names avoid accents. Options are picked from a list. */
export const commands: Catalogue["commands"] = {
  start: {
    name: "jogar",
    description: "Comece uma partida contra o Gato ou contra outra pessoa",
    opponent: {
      name: "oponente",
      description: "Quem você desafia. Deixe em branco para jogar contra o Gato",
    },
    open: { name: "aberto", description: "Deixe qualquer pessoa aceitar o desafio" },
    level: { name: "nível", description: "O nível do Gato, se você jogar contra ele (padrão: médio)" },
    side: { name: "lado", description: "O lado com que você joga" },
    position: {
      name: "posição",
      description: "Comece desta posição, como /tabuleiro a mostra no formato texto",
    },
  },
  move: {
    name: "mover",
    description: "Faça uma jogada",
    to: { name: "jogada", description: "A casa ou a jogada, como b2 ou a1-b2" },
  },
  reset: {
    name: "encerrar",
    description: "Encerre a partida deste canal. Contra outra pessoa, conta como desistência",
  },
  restart: { name: "reiniciar", description: "Recomece o mesmo jogo em um tabuleiro novo" },
  board: {
    name: "tabuleiro",
    description: "Mostre o tabuleiro de novo",
    format: {
      name: "formato",
      description: "Uma imagem para todo mundo, ou texto com todas as jogadas só para você",
      image: "imagem",
      text: "texto",
    },
  },
  help: {
    name: "ajuda",
    description: "Como jogar",
    game: { name: "jogo", description: "De qual jogo você quer ver as regras" },
  },
  hint: { name: "dica", description: "Veja a melhor jogada, em partidas contra o Gato ou solo" },
  review: {
    name: "analisar",
    description: "Reveja uma partida encerrada e descubra onde o jogo virou",
    match: { name: "partida", description: "Uma das suas partidas recentes (padrão: a última)" },
  },
  daily: { name: "enigma", description: "O enigma do dia de Cerque o gato, igual para todo mundo" },
  stats: {
    name: "perfil",
    description: "Estatísticas: vitórias, empates, derrotas e pontuação",
    member: { name: "membro", description: "De quem são as estatísticas (padrão: as suas)" },
  },
  leaderboard: {
    name: "ranking",
    description: "A classificação deste servidor",
    game: { name: "jogo", description: "Um jogo só (padrão: todos juntos)" },
  },
  settings: {
    name: "ajustes",
    description: "Os seus ajustes e os do servidor",
    me: {
      name: "pessoais",
      description: "Veja ou mude os seus ajustes",
      boards: {
        name: "tabuleiros",
        description: "Tabuleiros em texto funcionam melhor com leitores de tela",
        image: "imagem",
        text: "texto",
      },
      pings: { name: "avisos", description: "Se o Gato deve avisar quando for a sua vez" },
    },
    server: {
      name: "servidor",
      description: "Veja os ajustes do servidor, ou mude-os com a permissão Gerenciar servidor",
      language: {
        name: "idioma",
        description: "O idioma dos tabuleiros",
        automatic: "o de quem começar a partida",
      },
      idleMinutes: { name: "minutos-de-espera", description: "Quanto tempo alguém pode demorar para jogar" },
      allowChannel: {
        name: "permitir-canal",
        description: "Adicione um canal à lista de canais onde é possível começar partidas",
      },
      removeChannel: { name: "remover-canal", description: "Tire um canal dessa lista" },
      allChannels: {
        name: "todos-os-canais",
        description: "Esvazie a lista para liberar partidas em qualquer canal",
      },
    },
    erase: { name: "apagar", description: "Apague tudo o que o Gato guarda sobre você, depois de confirmar" },
  },
};

export const help: Catalogue["help"] = {
  intro:
    "Jogos de tabuleiro para duas pessoas. Use `/jogar` para enfrentar o Gato ou desafiar alguém, e faça cada jogada com um botão.",
  commands: "Comandos",
  chooseGame: "Toque em um jogo para ver as regras.",
  start: (subcommand) => `Comece uma partida com \`/jogar ${subcommand}\`.`,
};
