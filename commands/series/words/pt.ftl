series-offered = Uma série de { $games } partidas, em pares e trocando de lado.
series-game = Partida { $number } de { $games }
series-running = Placar: { $score }
series-won = 🏆 { $winner } vence a série
series-drawn = A série termina empatada
series-broken-off = A série foi interrompida
