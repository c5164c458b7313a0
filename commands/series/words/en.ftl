series-offered = A series of { $games } games, in pairs with sides swapped.
series-game = Game { $number } of { $games }
series-running = Score: { $score }
series-won = 🏆 { $winner } wins the series
series-drawn = The series is drawn
series-broken-off = The series was broken off
