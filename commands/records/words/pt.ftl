command-stats = perfil
    .description = Estatísticas: vitórias, empates, derrotas e pontuação
command-stats-member = membro
    .description = De quem são as estatísticas (padrão: as suas)
command-leaderboard = ranking
    .description = A classificação deste servidor
command-leaderboard-game = jogo
    .description = Um jogo só (padrão: todos juntos)
command-leaderboard-season = temporada
    .description = Uma temporada anterior, pelo número

leaderboard-title = Classificação: { $game }
leaderboard-all-games = todos os jogos
leaderboard-empty = Ninguém pontuou por aqui ainda. Desafie alguém com `{ COMMAND("start") }`.
leaderboard-matches =
    { $count } { $count ->
        [0] partidas
        [one] partida
       *[other] partidas
    }
leaderboard-own-rank = { $member }, você está em { $rank }º lugar de { $total } ({ $rating }).
leaderboard-unranked = { $member }, você ainda não tem partidas ranqueadas aqui.
leaderboard-page = Página { $page } de { $pages }
leaderboard-hidden = { $member }, um moderador tirou você das classificações deste servidor.
leaderboard-others-hidden = Membros ocultados pela moderação: { $count }
leaderboard-season =
    { $isOver ->
        [yes] temporada { $season }, encerrada
       *[no] temporada { $season }
    }
leaderboard-earlier-seasons = A opção `temporada` mostra as temporadas anteriores.
leaderboard-was-empty = Ninguém pontuou nesta classificação.
ratings-provisional = Uma pontuação com ? é provisória: baseia-se em menos de quatro adversários.
refusal-no-such-season = Essa temporada não existe: este servidor está na temporada { $latest }. Omita `temporada` para vê-la.

stats-title = Estatísticas de { $member }
stats-none = Nenhuma partida concluída ainda. Use `{ COMMAND("start") }` para começar uma.
stats-tally =
    { $wins } { $wins ->
        [0] vitórias
        [one] vitória
       *[other] vitórias
    }, { $draws } { $draws ->
        [0] empates
        [one] empate
       *[other] empates
    }, { $losses } { $losses ->
        [0] derrotas
        [one] derrota
       *[other] derrotas
    }
stats-streak = sequência: { $wins }
stats-rating = pontuação: { $rating }
stats-best-level = maior nível vencido: { $level }
