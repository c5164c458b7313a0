button-daily = Jogar o enigma de hoje
button-share = Compartilhar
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
daily-gave-up = Você desistiu.
daily-walled-in = O gato já estava cercado, por isso a sua tentativa conta como vitória.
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
daily-resigned = desistiu
daily-share = Para colar em outro lugar:
daily-share-won =
    Enigma do Gato { $date } 🐱 cercado com { $count } { $count ->
        [0] blocos
        [one] bloco
       *[other] blocos
    }
daily-share-lost = Enigma do Gato { $date } 🐈 ele fugiu
daily-share-resigned = Enigma do Gato { $date } 🏳️ desisti
daily-next = O próximo enigma sai { $when }.

daily-par = par { $par }
daily-scoring = Sua pontuação são os blocos que você coloca até deixar o gato sem saída. O par é a pontuação do próprio Gato.
daily-overnight = O dia deste enigma já acabou, mas sua tentativa ainda vale para aquele dia. Termine ou desista para receber o de hoje.
daily-at-par = Exatamente o par.
daily-under-par = { $count } abaixo do par.
daily-over-par = { $count } acima do par.
daily-table-past =
    { $date } neste servidor ({ $players } { $players ->
        [0] participantes
        [one] participante
       *[other] participantes
    }, par { $par })
daily-card-won =
    🐱 { $member } cercou o gato com { $count } { $count ->
        [0] blocos
        [one] bloco
       *[other] blocos
    }.
daily-card-lost = 🐈 O gato fugiu de { $member }.
daily-card-resigned = 🏳️ { $member } desistiu.
daily-invitation = Cerque o gato com o mínimo de blocos que conseguir. Só você vê o seu tabuleiro, e vale a primeira tentativa.
daily-profile =
    Sequência no enigma do dia: { $days } { $days ->
        [0] dias
        [one] dia
       *[other] dias
    }

refusal-daily-spoiler = Esse é o tabuleiro do enigma do dia, então o Gato ainda não joga nem ajuda com ele. Termine primeiro a sua tentativa com `{ COMMAND("daily") }`.
refusal-daily-read-only = Você não pode enviar mensagens neste canal. Use `{ COMMAND("daily") }` em um onde possa e compartilhe de lá.
refusal-daily-no-result = Você não tem resultado desse dia para compartilhar. Use `{ COMMAND("daily") }` para jogar o enigma de hoje.
refusal-daily-shared = Você já compartilhou esse resultado neste canal.
refusal-daily-under-way = A sua tentativa que conta ainda está em andamento, por isso o treino precisa esperar. Volte a ela com `{ COMMAND("daily") }`.
refusal-daily-unplayed = O desafio de hoje só pode ser treinado depois da tentativa que conta. Comece-a com `{ COMMAND("daily") }`.
