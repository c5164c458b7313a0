series-offered = Eine Serie von { $games } Partien, paarweise mit Seitenwechsel.
series-game = Partie { $number } von { $games }
series-running = Stand: { $score }
series-won = 🏆 { $winner } gewinnt die Serie
series-drawn = Die Serie endet unentschieden
series-broken-off = Die Serie wurde abgebrochen
