button-practise = Practise

command-daily = daily
    .description = Today's Trap the Cat puzzle, the same for everyone

daily-name = Daily puzzle
daily-title = Daily puzzle { $date }
daily-difficulty = difficulty { $level } of { $highest }
daily-counts = This first attempt is the one that counts.
daily-practice = This is practice: only your first attempt counts.
daily-trapped =
    You trapped the cat with { $count } { $count ->
        [one] block
       *[other] blocks
    }.
daily-escaped =
    The cat got away after { $count } { $count ->
        [one] block
       *[other] blocks
    }.
daily-streak =
    Streak: { $days } { $days ->
        [one] day
       *[other] days
    }.
daily-table =
    Today in this server ({ $players } { $players ->
        [one] player
       *[other] players
    })
daily-won =
    { $count } { $count ->
        [one] block
       *[other] blocks
    }
daily-lost = it got away
daily-share = To share:
daily-share-won =
    Gato daily { $date } 🐱 trapped with { $count } { $count ->
        [one] block
       *[other] blocks
    }
daily-share-lost = Gato daily { $date } 🐈 it got away
daily-next = The next puzzle comes { $when }.
