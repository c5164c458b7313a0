name = Jogo da velha
command = jogo-da-velha
summary = Faça três em linha antes do outro lado
rules =
    O X começa. Cada lado, na sua vez, marca uma casa livre.
    Vence quem alinhar três marcas na horizontal, na vertical ou na diagonal. Se o tabuleiro encher antes, dá velha.
typing = Digite uma casa como `b2`, a linha e a coluna dela (`2 2`) ou um número de 1 a 9, na ordem de leitura.

side-how-to-play = Toque em uma casa ou digite `{ COMMAND("move") } b2`. Vence quem fizer três em linha.

ending-three-in-a-row = Três em linha.
ending-full-board = Deu velha!

fault-piece-counts = Essas marcas não podem vir de uma partida. O X começa, então use o mesmo número de X e de O na vez do X, e um X a mais na vez do O.
fault-two-winners = Nessa posição os dois lados têm três em linha. Digite uma que ainda esteja em jogo.
fault-played-past-win = Nessa posição alguém jogou depois de uma vitória. Digite uma que ainda esteja em jogo.
board =
    X: { COUNT($x) ->
        [0] nada
       *[other] { AND($x) }
    }. O: { COUNT($o) ->
        [0] nada
       *[other] { AND($o) }
    }. Livre: { COUNT($free) ->
        [0] nada
       *[other] { AND($free) }
    }.
