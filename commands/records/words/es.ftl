command-stats = perfil
    .description = Estadísticas: victorias, empates, derrotas y puntuación
command-stats-member = miembro
    .description = De quién son las estadísticas (por defecto, las tuyas)
command-leaderboard = ranking
    .description = La clasificación de este servidor
command-leaderboard-game = juego
    .description = Un solo juego (por defecto, todos juntos)
command-leaderboard-season = temporada
    .description = Una temporada anterior, por su número

leaderboard-title = Clasificación: { $game }
leaderboard-all-games = todos los juegos
leaderboard-empty = Aquí nadie tiene puntuación todavía. Desafía a alguien con `{ COMMAND("start") }`.
leaderboard-matches =
    { $count } { $count ->
        [one] partida
       *[other] partidas
    }
leaderboard-own-rank = { $member }, estás en el puesto { $rank } de { $total } ({ $rating }).
leaderboard-unranked = { $member }, todavía no tienes partidas clasificatorias aquí.
leaderboard-page = Página { $page } de { $pages }
leaderboard-hidden = { $member }, un moderador te quitó de las clasificaciones de este servidor.
leaderboard-others-hidden = Miembros ocultos por la moderación: { $count }
leaderboard-season =
    { $isOver ->
        [yes] temporada { $season }, terminada
       *[no] temporada { $season }
    }
leaderboard-earlier-seasons = La opción `temporada` muestra las temporadas anteriores.
leaderboard-was-empty = Nadie tuvo puntuación en esta clasificación.
ratings-provisional = Una puntuación con ? es provisional: se basa en menos de cuatro rivales.
refusal-no-such-season = Esa temporada no existe: este servidor va por la temporada { $latest }. Omite `temporada` para verla.

stats-title = Estadísticas de { $member }
stats-none = Todavía no hay partidas terminadas. Usa `{ COMMAND("start") }` para empezar una.
stats-tally =
    { $wins } { $wins ->
        [one] victoria
       *[other] victorias
    }, { $draws } { $draws ->
        [one] empate
       *[other] empates
    }, { $losses } { $losses ->
        [one] derrota
       *[other] derrotas
    }
stats-streak = racha: { $wins }
stats-rating = puntuación: { $rating }
stats-best-level = mayor nivel superado: { $level }
