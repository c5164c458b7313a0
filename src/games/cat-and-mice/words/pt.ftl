name = O gato e os ratos
command = gato-e-ratos
summary = Um gato caça ratos, que correm para o queijo ou o encurralam
rules =
    O gato começa. Na sua vez, mova uma peça por uma linha até um ponto vizinho livre.
    O gato captura um rato pulando sobre ele em linha reta até o ponto livre logo atrás, e pode continuar pulando. Capturar não é obrigatório, e ele pode parar depois de qualquer pulo. Os ratos não pulam.
    { "**" }Partida curta:** cinco ratos, que só sobem no tabuleiro. Eles vencem se três chegarem ao queijo da fileira de cima. O gato vence com duas capturas. Quem fica sem jogadas perde.
    { "**" }Partida completa:** treze ratos, que andam em qualquer direção e vencem se deixarem o gato sem jogadas. O gato vence com dez capturas. Os ratos podem perder dois, mas não um terceiro: dez quase nunca conseguem encurralar o gato. Dá empate quando uma posição aparece pela terceira vez, ou depois de 400 jogadas.
typing = Digite a origem e o destino (`d4-d3`), cada parada de uma sequência de pulos (`d4-d6-f4`) ou só o destino, se apenas uma jogada terminar nele.

side-name =
    { $side ->
        [cat] Gato
       *[mice] Ratos
    }
side-to-move =
    { $side ->
        [cat] Vez do gato
       *[mice] Vez dos ratos
    }
side-wins =
    { $side ->
        [cat] Vitória do gato
       *[mice] Vitória dos ratos
    }
side-how-to-play =
    { $side ->
        [cat] Toque no destino do gato ou digite-o com `{ COMMAND("move") }`. Pule sobre os ratos para capturá-los.
       *[mice] Toque em uma jogada ou digite-a com `{ COMMAND("move") }`. Mantenha os ratos juntos: o gato pode pular o que tiver um ponto livre atrás.
    }

ending-trapped = O gato está encurralado e não tem como se mover.
ending-ten-captures = Não restam ratos suficientes para encurralar o gato.
ending-two-captures = Dois ratos foram capturados.
ending-cheese = Três ratos chegaram ao queijo.
ending-mice-stuck = Nenhum rato pode avançar.

option-short = curta
    .description = Uma corrida rápida até o queijo, com cinco ratos em um tabuleiro pequeno

fault-no-destination = Sua peça já está em { $cell }. Indique também o ponto para onde ela vai.
fault-not-the-cat = Você só pode mover o gato. Comece a jogada em { $cat }, onde ele está.
fault-not-a-mouse = Não há nenhum rato em { $cell }. Comece a jogada em um dos seus ratos.
fault-off-the-lines = { $to } não é vizinho de { $from } por nenhuma linha. Siga uma linha até o ponto seguinte; nem todos têm diagonais.
fault-mouse-jump = Os ratos não pulam. Ande por uma linha até um ponto vizinho livre.
fault-forwards-only = Na partida curta os ratos só sobem. Ande por uma linha até a fileira seguinte, rumo ao queijo.
fault-two-winners = Nesse tabuleiro os dois lados venceram. Acrescente um rato ou tire um da fileira de cima.
fault-one-step-only = Isso é mais de um passo. Pare no ponto vizinho: só os pulos do gato vão mais longe.
fault-nothing-to-jump = Não há rato em { $over } para pular. Pule um rato ao lado do gato ou dê um passo só.
fault-broken-chain = A sequência se quebra em { $from }: seguir até { $to } não captura nenhum rato. Pare em { $from } ou pule outro rato a partir dali.
fault-off-the-cross = { $cell } fica em um canto, fora do tabuleiro. Escolha um ponto da cruz.
fault-out-of-reach = Nenhuma jogada sua termina em { $cell }. Escolha um ponto livre que você alcance por uma linha.
fault-wrong-shape = Esse tabuleiro não tem o formato certo. Coloque as peças sobre os pontos de `{ $shape }`, ou de `{ $shortShape }` para a partida curta.
fault-cat-count =
    Esse tabuleiro tem { $count } { $count ->
        [0] gatos
        [one] gato
       *[other] gatos
    }. Coloque exatamente um `c`.
fault-mouse-count =
    Esse tabuleiro tem { $count } { $count ->
        [0] ratos
        [one] rato
       *[other] ratos
    }. Coloque de 4 a { $most }, cada um com um `m`.

mice-left =
    { $needed ->
        [0] { $left ->
            [one] Resta
           *[other] Restam
        } { $left } { $left ->
            [0] ratos
            [one] rato
           *[other] ratos
        }.
       *[other] { $left ->
            [one] Resta
           *[other] Restam
        } { $left } { $left ->
            [0] ratos
            [one] rato
           *[other] ratos
        }. O gato precisa de mais { $needed } { $needed ->
            [0] capturas
            [one] captura
           *[other] capturas
        }.
    }
short-race =
    O gato precisa de { $needed } { $needed ->
        [one] captura
       *[other] capturas
    }. Os ratos só sobem, e precisam de mais { $hungry } na fileira de cima.
capture =
    { $move } (captura { $amount } { $amount ->
        [0] ratos
        [one] rato
       *[other] ratos
    })
back = Voltar

stop-at = Parar em { $cell }

prompt-mouse = Escolha um rato e depois o destino.
prompt-destination = Para onde vai o rato de { $mouse }?
prompt-first-jump = Escolha um passo ou o primeiro pulo. Os pulos marcados com … podem continuar.
prompt-next-jump = Até agora: { $chain }. Pule de novo ou pare aí.
board =
    Uma cruz de 33 pontos. Gato: { $cat }. Ratos: { COUNT($cells) ->
        [0] nenhum
       *[other] { AND($cells) }
    }.
short-board =
    Cinco fileiras de cinco pontos, com queijo na fileira 1. Gato: { $cat }. Ratos: { COUNT($cells) ->
        [0] nenhum
       *[other] { AND($cells) }
    }.
