series-offered = Une série de { $games } parties, par paires, en changeant de camp.
series-game = Partie { $number } sur { $games }
series-running = Score : { $score }
series-won = 🏆 { $winner } remporte la série
series-drawn = La série se termine à égalité
series-broken-off = La série a été interrompue
