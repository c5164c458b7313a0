name = Cerque o gato
command = cerque-o-gato
summary = Cerque o gato antes que ele chegue à borda, ou seja o gato e fuja
rules =
    O caçador começa e bloqueia qualquer casa livre. Depois, o gato dá um passo para uma casa livre vizinha.
    O gato vence se chegar à borda. O caçador vence quando o gato não tem para onde ir.
    As casas são hexágonos: as linhas 2, 4, 6… ficam meia casa à direita, então cada casa toca outras seis.
    Uma dica para o caçador: não corra atrás do gato. Monte a cerca longe dele e feche as brechas quando ele chegar perto.
typing = Digite uma casa, como `d3`, ou a linha e a coluna dela (`3 4`). O gato também pode digitar uma direção: `no`, `ne`, `o`, `l`, `so` ou `se`.

side-name =
    { $side ->
        [trapper] Caçador
       *[cat] Gato
    }
side-to-move =
    { $side ->
        [trapper] Vez do caçador
       *[cat] Vez do gato
    }
side-wins =
    { $side ->
        [trapper] Vitória do caçador
       *[cat] Vitória do gato
    }
side-how-to-play =
    { $side ->
        [trapper] Toque em uma casa para bloqueá-la ou digite `{ COMMAND("move") } d3`. Cerque o gato antes que ele chegue à borda.
       *[cat] Toque em uma seta para dar um passo ou digite `{ COMMAND("move") } ne`. Chegue à borda para fugir.
    }

ending-escaped = O gato chegou à borda e fugiu.
ending-trapped = O gato não tem mais para onde ir.
ending-walled-in = O gato ficou cercado, sem caminho até a borda.

fault-bad-size = Não existe tabuleiro desse tamanho. Escolha { OR($sizes) }.
fault-bad-blocks = Essa quantidade de blocos não vale. Indique um número inteiro de 0 a { $limit }.
fault-too-many-blocks = São blocos demais para o tabuleiro de { $size }×{ $size }. Indique no máximo { $limit }.
fault-already-blocked = A casa { $cell } já está bloqueada. Escolha uma casa livre.
fault-block-on-cat = O gato está sentado em { $cell }. Bloqueie uma casa livre.
fault-direction-for-trapper = As direções são para o gato. Indique a casa que quer bloquear, como `d3`.
fault-step-blocked = A casa { $cell } está bloqueada. Vá para { OR($steps) }.
fault-step-too-long = A casa { $cell } fica a mais de um passo do gato. Vá para { OR($steps) }.
fault-standing-still = O gato já está em { $cell } e não pode ficar parado. Vá para { OR($steps) }.
fault-not-the-cat = O gato não está em { $cell }. Vá para { OR($steps) }.
fault-no-such-direction = Não há casa bem acima nem bem abaixo do gato. Use `no` ou `ne` para subir, e `so` ou `se` para descer.
fault-wrong-shape = Esse tabuleiro não tem o formato certo. Digite { OR($sizes) } linhas, cada uma com tantas casas quantas forem as linhas.
fault-no-cat = Falta o gato nesse tabuleiro. Marque a casa dele com `c`.
fault-two-cats = Há mais de um gato nesse tabuleiro. Deixe apenas um `c`.
fault-played-past-win = Nessa posição o gato já fugiu. Coloque-o em uma casa que não seja da borda.

option-size = tamanho
    .description = Casas em cada lado do tabuleiro (padrão: 11)
option-blocks = blocos
    .description = Casas bloqueadas por sorteio no início; com 0, o tabuleiro fica vazio

direction-w = oeste
direction-nw = noroeste
direction-ne = nordeste
direction-e = leste
direction-se = sudeste
direction-sw = sudoeste

walled-in = O gato está cercado: não tem mais como sair.

other-rows = Mais longe? Escolha uma linha
row = Linha { $number }

around-the-cat = Ao redor do gato
back = Voltar

pick-in-row = Toque na casa da linha { $number } que quer bloquear.
board =
    { $size } por { $size } hexágonos, linhas pares deslocadas à direita. { $whereabouts } Bloqueadas: { COUNT($blocked) ->
        [0] nenhuma
       *[other] { AND($blocked) }
    }.

cat-escaped = O gato está na borda, em { $cat }.
cat-trapped = O gato está em { $cat } e não tem para onde ir.
cat-walled-in = O gato está em { $cat }, cercado. Pode ir para { OR($steps) }.
cat-at-large =
    O gato está em { $cat }, a { $stepsToEdge } { $stepsToEdge ->
        [0] passos
        [one] passo
       *[other] passos
    } da borda. Pode ir para { OR($steps) }.

alias-w = o, oeste, esquerda
alias-e = l, leste, este, direita
alias-nw = no, noroeste
alias-sw = so, sudoeste
alias-ne = nordeste
alias-se = sudeste
alias-n = norte, cima
alias-s = sul, baixo
