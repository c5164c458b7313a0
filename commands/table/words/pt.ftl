board-log = Jogadas: { $moves }
board-no-moves = Nenhuma jogada ainda.
board-log-attached = As jogadas estão no arquivo anexo.
board-position = Posição:

command-move = mover
    .description = Faça uma jogada
command-move-to = jogada
    .description = A casa ou a jogada, como b2 ou a1-b2
command-reset = encerrar
    .description = Encerre a partida deste canal. Contra outra pessoa, conta como desistência
command-restart = reiniciar
    .description = Recomece o mesmo jogo em um tabuleiro novo
command-board = tabuleiro
    .description = Mostre o tabuleiro de novo
command-board-format = formato
    .description = Uma imagem para todo mundo, ou texto com todas as jogadas só para você
command-board-format-image = imagem
command-board-format-text = texto

button-play-on = Continuar
button-in-channel = A deste canal
button-in-private = Meu desafio

which-match = Você está jogando aqui e também no seu desafio. De qual partida se trata?

resign-question =
    { $rated ->
        [yes] Desistir desta partida que vale pontos?
       *[no] Desistir desta partida?
    }
resign-done = Você desistiu.
resign-not = A partida continua.

