name = Damas inglesas
command = damas-inglesas
summary = Pule as peças do adversário e faça damas
rules =
    As pretas começam. Uma pedra anda uma casa na diagonal, para a frente. Na última fileira ela vira dama, e a jogada termina. A dama anda uma casa em qualquer diagonal.
    Ambas capturam nas direções em que andam, pulando uma peça vizinha do adversário até a casa livre atrás dela. Capturar é obrigatório, e continuar também, enquanto a mesma peça puder.
    Perde quem fica sem jogada. É empate se uma posição aparecer pela terceira vez, ou após 40 jogadas de cada lado sem captura nem movimento de pedra.
    Ao contrário das damas brasileiras, a dama não voa, a pedra não captura para trás e não há lei da maioria: a captura é de livre escolha.
typing = Digite a origem e o destino (`b6-a5`), cada parada de uma captura (`b6xd4xf2`) ou os números das casas (`11-15`).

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
side-how-to-play = Toque em uma jogada ou digite-a com `{ COMMAND("move") }`. Capturar é obrigatório, a pedra só captura para a frente e a dama anda uma casa.

ending-all-captured = O outro lado ficou sem peças.
ending-blocked = O outro lado ficou sem jogadas.
ending-no-progress = Foram 40 jogadas de cada lado sem captura nem movimento de pedra.

fault-must-capture = Capturar é obrigatório, e você pode capturar. Jogue { OR(CODE($moves)) }.
fault-must-jump-on = Essa peça pode pular de novo, então deve continuar. Jogue { OR(CODE($moves)) }.
fault-not-your-piece = Você não tem peça em `{ $cell }`. Comece a jogada em uma das suas.
fault-men-go-forwards = A pedra em `{ $cell }` não anda nem captura para trás: só a dama pode. Avance na diagonal.
fault-square-number = Os números indicam as casas escuras, de 1 (`b8`) a 32 (`g1`). Use esses, ou letras e fileiras (`b6-a5`).
fault-light-cell = Há uma peça em `{ $cell }`, uma casa clara. Comece pela fileira de cima e use só casas escuras, como `b8` e `a1`.
fault-uncrowned-man = A pedra em `{ $cell }` já teria virado dama. Escreva as damas em maiúscula: `X` ou `O`.
fault-piece-counts = Essas peças não podem vir de uma partida. Dê a cada lado de 1 a 12.

score = Peças: pretas { $black }, brancas { $white }.
capture-due =
    { $side ->
        [black] As pretas devem capturar.
       *[white] As brancas devem capturar.
    }
draw-in = Jogadas até o empate, se não houver captura nem movimento de pedra: { $left }.

board = Oito fileiras e colunas. As pedras pretas avançam para a fileira 1, e as brancas para a 8.
pieces-of =
    { $name }, pedras: { COUNT($men) ->
        [0] nenhuma
       *[other] { AND($men) }
    }. { $name }, damas: { COUNT($kings) ->
        [0] nenhuma
       *[other] { AND($kings) }
    }.
