name = Trilha de três
command = trilha
summary = Coloque três peças e deslize-as até formar uma trilha
rules =
    O X começa. Os dois lados se revezam colocando suas três peças em pontos livres.
    Depois, a cada vez, deslize uma peça por uma linha até um ponto vizinho que esteja livre.
    Vence quem alinhar as três na horizontal, na vertical ou na diagonal, mesmo ao colocá-las. Se uma posição aparecer três vezes, é empate.
typing = Digite um ponto como `b2` para colocar uma peça, e dois pontos como `a1-b2` para deslizá-la.

side-how-to-play = Toque em um ponto para colocar cada uma das suas três peças e depois deslize-as. Vence quem alinhar as três.

ending-three-in-a-row = Trilha formada: três em linha.

fault-centre-banned = Nesta partida não vale começar pelo centro. Coloque sua peça em qualquer outro ponto.
fault-still-placing = As peças só deslizam depois que as três estão no tabuleiro. Indique um ponto livre para colocar a próxima.
fault-not-your-piece = Você não tem peça em { $cell }. Mova a de { OR($pieces) }.
fault-no-destination = Sua peça já está em { $cell }: falta dizer para onde ela vai. Jogue { OR($moves) }.
fault-out-of-reach = Você já colocou todas as peças, e nenhuma chega a { $cell } em um passo por uma linha. Jogue { OR($moves) }.
fault-off-the-lines = Nenhuma linha leva de { $from } a { $to } em um só passo. Jogue { OR($moves) }.
fault-one-step = Uma peça só anda um passo por vez. Jogue { OR($moves) }.
fault-piece-counts = Essas peças não podem vir de uma partida. Use três de cada lado ou, durante a colocação, o mesmo número de X e de O na vez do X e um X a mais na vez do O.
fault-two-winners = Nessa posição os dois lados têm três em linha. Digite uma que ainda esteja em jogo.
fault-played-past-win = Nessa posição alguém jogou depois de uma vitória. Digite uma que ainda esteja em jogo.

option-centre-ban = centro-proibido
    .description = Proíbe começar pelo centro, para equilibrar a partida
lines = As linhas ligam os pontos na horizontal, na vertical e pelas duas diagonais que passam por b2.

in-hand = Peças para colocar: X { $x }, O { $o }.

centre-banned = Não vale começar pelo centro.

slide-prompt = Deslize uma peça: cada botão mostra a origem e o destino.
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
