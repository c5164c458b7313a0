command-stats = perfil
    .description = Estatísticas: vitórias, empates, derrotas e pontuação
command-stats-member = membro
    .description = De quem são as estatísticas (padrão: as suas)
command-leaderboard = ranking
    .description = A classificação deste servidor
command-leaderboard-game = jogo
    .description = Um jogo só (padrão: todos juntos)

leaderboard-title = Classificação: { $game }
leaderboard-all-games = todos os jogos
leaderboard-empty = Ninguém pontuou por aqui ainda. Desafie alguém com `{ COMMAND("start") }`.
leaderboard-matches =
    { $count } { $count ->
        [0] partidas
        [one] partida
       *[other] partidas
    }
leaderboard-own-rank = { $member }, você está em { $rank }º lugar de { $total }, com pontuação { $rating }.
leaderboard-unranked = { $member }, você ainda não tem partidas ranqueadas aqui.
leaderboard-page = Página { $page } de { $pages }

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
