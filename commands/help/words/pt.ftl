command-help = ajuda
    .description = Como jogar
command-help-game = jogo
    .description = De qual jogo você quer ver as regras

help-intro = Jogos de tabuleiro para duas pessoas. Use `{ COMMAND("start") }` para enfrentar o Gato ou desafiar alguém, e faça cada jogada com um botão.
help-commands = Comandos
help-choose-game = Toque em um jogo para ver as regras.
help-start = Comece uma partida com `{ COMMAND("start") } { $subcommand }`.
