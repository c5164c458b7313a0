command-stats = profil
    .description = Siege, Remis, Niederlagen und Wertungen
command-stats-member = mitglied
    .description = Wessen Bilanz du sehen willst (Standard: deine)
command-leaderboard = rangliste
    .description = Die Wertungen dieses Servers
command-leaderboard-game = spiel
    .description = Ein einzelnes Spiel (Standard: alle zusammen)
command-leaderboard-season = saison
    .description = Die Nummer einer früheren Saison

leaderboard-title = Rangliste: { $game }
leaderboard-all-games = alle Spiele
leaderboard-empty = Hier hat noch niemand eine Wertung. Fordere mit `{ COMMAND("start") }` ein Mitglied heraus.
leaderboard-matches =
    { $count } { $count ->
        [one] Partie
       *[other] Partien
    }
leaderboard-own-rank = { $member }, du bist auf Platz { $rank } von { $total } ({ $rating }).
leaderboard-unranked = { $member }, du hast hier noch keine gewertete Partie.
leaderboard-page = Seite { $page } von { $pages }
leaderboard-hidden = { $member }, das Moderationsteam hat dich aus den Ranglisten dieses Servers genommen.
leaderboard-others-hidden = Von der Moderation ausgeblendete Mitglieder: { $count }
leaderboard-season =
    { $isOver ->
        [yes] Saison { $season }, Endstand
       *[no] Saison { $season }
    }
leaderboard-earlier-seasons = Die Option `saison` zeigt frühere Saisons.
leaderboard-was-empty = In dieser Rangliste hatte niemand eine Wertung.
ratings-provisional = Eine Wertung mit ? ist vorläufig: Sie beruht auf weniger als vier Gegnern.
refusal-no-such-season = Diese Saison gibt es nicht: Der Server ist in Saison { $latest }. Lass `saison` weg, um sie zu sehen.

stats-title = Die Bilanz von { $member }
stats-none = Noch keine beendete Partie. Spiel eine mit `{ COMMAND("start") }`.
stats-tally =
    { $wins } { $wins ->
        [one] Sieg
       *[other] Siege
    }, { $draws } Remis, { $losses } { $losses ->
        [one] Niederlage
       *[other] Niederlagen
    }
stats-streak = Siegesserie { $wins }
stats-rating = Wertung { $rating }
stats-best-level = höchste besiegte Stufe: { $level }
