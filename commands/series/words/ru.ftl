series-offered =
    Серия из { $games } { $games ->
        [one] партии
        [few] партий
       *[many] партий
    }, парами со сменой сторон.
series-game = Партия { $number } из { $games }
series-running = Счёт: { $score }
series-won = 🏆 { $winner } выигрывает серию
series-drawn = Серия закончилась вничью
series-broken-off = Серия прервана
