button-practise = Treinar

command-daily = enigma
    .description = O enigma do dia de Cerque o gato, igual para todo mundo

daily-name = Enigma do dia
daily-title = Enigma do dia { $date }
daily-difficulty = dificuldade { $level } de { $highest }
daily-counts = Esta primeira tentativa é a que vale.
daily-practice = Agora é treino: só a sua primeira tentativa vale.
daily-trapped =
    Você cercou o gato com { $count } { $count ->
        [0] blocos
        [one] bloco
       *[other] blocos
    }.
daily-escaped =
    O gato fugiu depois de { $count } { $count ->
        [0] blocos
        [one] bloco
       *[other] blocos
    }.
daily-streak =
    Sequência: { $days } { $days ->
        [0] dias
        [one] dia
       *[other] dias
    }.
daily-table =
    Hoje neste servidor ({ $players } { $players ->
        [0] participantes
        [one] participante
       *[other] participantes
    })
daily-won =
    { $count } { $count ->
        [0] blocos
        [one] bloco
       *[other] blocos
    }
daily-lost = o gato fugiu
daily-share = Para compartilhar:
daily-share-won =
    Enigma do Gato { $date } 🐱 cercado com { $count } { $count ->
        [0] blocos
        [one] bloco
       *[other] blocos
    }
daily-share-lost = Enigma do Gato { $date } 🐈 ele fugiu
daily-next = O próximo enigma sai { $when }.
