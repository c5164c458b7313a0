command-stats = profil
    .description = Victoires, nulles, défaites et cotes
command-stats-member = membre
    .description = Le bilan à afficher (par défaut, le tien)
command-leaderboard = classement
    .description = Les cotes de ce serveur
command-leaderboard-game = jeu
    .description = Un seul jeu (par défaut, tous ensemble)
command-leaderboard-season = saison
    .description = Le numéro d'une saison passée

leaderboard-title = Classement : { $game }
leaderboard-all-games = tous les jeux
leaderboard-empty = Personne n'a encore de cote ici. Défie un membre avec `{ COMMAND("start") }`.
leaderboard-matches =
    { $count } { $count ->
        [one] partie
       *[other] parties
    }
leaderboard-own-rank = { $member }, tu es numéro { $rank } sur { $total } ({ $rating }).
leaderboard-unranked = { $member }, tu n'as pas encore de partie classée ici.
leaderboard-page = Page { $page } sur { $pages }
leaderboard-hidden = { $member }, la modération a retiré ton nom des classements de ce serveur.
leaderboard-others-hidden = Membres masqués par la modération : { $count }
leaderboard-season =
    { $isOver ->
        [yes] saison { $season }, terminée
       *[no] saison { $season }
    }
leaderboard-earlier-seasons = L'option `saison` montre les saisons passées.
leaderboard-was-empty = Personne n'a eu de cote dans ce classement.
ratings-provisional = Une cote suivie de ? est provisoire : elle repose sur moins de quatre adversaires.
refusal-no-such-season = Cette saison n'existe pas : ce serveur en est à la saison { $latest }. Retire `saison` pour la voir.

stats-title = Le bilan de { $member }
stats-none = Pas encore de partie terminée. Utilise `{ COMMAND("start") }` pour en jouer une.
stats-tally =
    { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    }, { $draws } { $draws ->
        [one] nulle
       *[other] nulles
    }, { $losses } { $losses ->
        [one] défaite
       *[other] défaites
    }
stats-streak = série de { $wins }
stats-rating = cote { $rating }
stats-best-level = meilleur niveau battu : { $level }
