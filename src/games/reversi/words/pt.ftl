name = Reversi
command = reversi
summary = Vire as peças e termine com a maioria
rules =
    As pretas começam. Coloque uma peça de modo que entre ela e outra sua fique uma linha reta de peças do adversário: na horizontal, vertical ou diagonal. Todas essas linhas passam para a sua cor.
    Quem não tem jogada perde a vez. Quando ninguém pode jogar, vence quem tiver mais peças; com o mesmo número, é empate.
    Uma peça no canto nunca é virada, então pense bem antes de jogar ao lado de um canto livre.
typing = Digite a casa da sua peça (`d3`).

side-name =
    { $side ->
        [black] Pretas
       *[white] Brancas
    }
side-to-move =
    { $side ->
        [black] Vez das pretas
       *[white] Vez das brancas
    }
side-wins =
    { $side ->
        [black] As pretas vencem
       *[white] As brancas vencem
    }
side-how-to-play = Toque no botão de uma casa marcada ou digite-a com `{ COMMAND("move") }`. As peças que você cercar passam para a sua cor.

ending-more-discs = Ninguém pode jogar, e vence quem tem mais peças.
ending-equal-discs = Ninguém pode jogar, e o número de peças é igual.

fault-turns-nothing = Uma peça em `{ $cell }` não viraria nenhuma. Cerque uma linha de peças do adversário: jogue { OR(CODE($moves)) }.
fault-empty-centre = `{ $cell }` está vazia, mas as quatro casas centrais ficam ocupadas desde o início. Coloque uma peça ali.
fault-wrong-turn = O lado da vez não tem jogada e perderia a vez. Termine a posição com `{ $side }`.

score = Peças: pretas { $black }, brancas { $white }.
skipped =
    { $side ->
        [black] As pretas não têm jogada e perdem a vez.
       *[white] As brancas não têm jogada e perdem a vez.
    }

board = Oito fileiras e colunas, com a1 no canto superior esquerdo.
discs-of =
    { $name }: { COUNT($cells) ->
        [0] nenhuma
       *[other] { AND($cells) }
    }.
legal-moves = Jogadas possíveis: { AND($moves) }.
