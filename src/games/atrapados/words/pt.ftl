name = Encurralados
command = encurralados
summary = Deslize suas peças pelas linhas até deixar o outro lado sem jogadas (jogo de Northcott)
rules =
    Cada linha tem um X e um O. O X começa.
    Deslize uma das suas peças pela linha dela quantas casas quiser, para a frente ou para trás, sem parar sobre a outra nem pulá-la.
    Perde quem ficar sem jogadas. Se uma posição aparecer três vezes, é empate.
    A distância é o número de casas livres entre as duas peças de uma linha. Se você zerar a última, o outro lado só pode recuar, e você o segue até encurralá-lo.
typing = Digite a casa para onde sua peça vai, como `c2`, ou a linha e a coluna dela (`2 3`).

side-how-to-play = Toque na casa para onde sua peça vai ou digite `{ COMMAND("move") } c2`. Deixe o outro lado sem jogadas.

ending-no-move = { $loser } ficou sem jogadas em todas as linhas.

fault-passes-piece = Você não pode pular a peça em { $blocker }. Escolha uma casa do seu lado ou jogue em outra linha.
fault-onto-piece = A peça adversária está em { $cell }, e neste jogo não há captura. Escolha uma casa livre do seu lado.
fault-no-destination = Sua peça já está em { $cell }. Indique a casa para onde ela deve ir.
fault-past-row-end = Essa linha termina em { $lastCell }. Escolha uma casa dentro dela.
fault-leaves-row = Uma peça nunca sai da sua linha. Escolha uma casa na mesma linha.
fault-one-slide = Cada jogada é um único movimento. Indique só a casa onde ele termina.
fault-not-your-piece = Você não tem peça em { $cell }. Mova a de { OR($pieces) }.
fault-gaps-format = Essas distâncias não são números inteiros. Digite um número por linha, como `3 4 5`.
fault-gap-size = Cada distância deve ter de 1 a { $max } casas. Separe os números com espaços, como em `3 4 5`.
fault-row-count = Não dá para jogar com esse número de linhas. Use de 1 a { $max }.
fault-row-width = A linha { $row } está com o tamanho errado. Use de { $min } a { $max } casas.
fault-row-pieces = A linha { $row } está com as peças erradas. Use um X e um O, como em `x...o`.
fault-row-order = As peças da linha { $row } estão trocadas. Coloque o X à esquerda do O.

option-gaps = distâncias
    .description = Casas livres entre as peças de cada linha: de 1 a 6 números de 1 a 8 (padrão: 3 4 5)
row = Linha de { $first } a { $last }: X em { $x }, O em { $o }.
gaps =
    { COUNT($gaps) ->
        [one] Distância (casas livres entre as peças)
       *[other] Distâncias (casas livres entre as peças, linha por linha)
    }: { AND($gaps) }.
advance = avança { $cells }
retreat = recua { $cells }

choose-piece = Escolha qual peça mover.
choose-destination = Escolha para onde vai a peça de { $piece }.
back = Voltar
