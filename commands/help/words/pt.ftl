command-help = ajuda
    .description = Como jogar
command-help-game = jogo
    .description = De qual jogo você quer ver as regras

help-intro = Jogos de tabuleiro para duas pessoas. Use `{ COMMAND("start") }` para enfrentar o Gato ou desafiar alguém.
help-commands = Comandos
help-choose-game = Toque em um jogo para ver as regras.
help-buttons = Para jogar, toque nos botões abaixo do tabuleiro: a imagem não responde ao toque.
help-privacy = [Aviso de privacidade](<{ $url }>)
help-contact = Responsável por este bot: { $contact }
help-play = Toque em **Jogar** para montar uma partida com poucos toques.
