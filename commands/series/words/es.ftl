series-offered = Una serie de { $games } partidas, por pares y alternando bandos.
series-game = Partida { $number } de { $games }
series-running = Marcador: { $score }
series-won = 🏆 { $winner } gana la serie
series-drawn = La serie termina en empate
series-broken-off = La serie quedó interrumpida
