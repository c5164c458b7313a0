button-daily = Play today's puzzle
button-share = Share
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
daily-gave-up = You gave up.
daily-walled-in = The cat was walled in already, so your attempt counts as won.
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
daily-resigned = gave up
daily-share = To paste elsewhere:
daily-share-won =
    Gato daily { $date } 🐱 trapped with { $count } { $count ->
        [one] block
       *[other] blocks
    }
daily-share-lost = Gato daily { $date } 🐈 it got away
daily-share-resigned = Gato daily { $date } 🏳️ gave up
daily-next = The next puzzle comes { $when }.

daily-par = par { $par }
daily-scoring = Your score is the blocks that you place until the cat is walled in. Par is Gato's own score.
daily-overnight = This puzzle's day is over, but your attempt still counts for it. Finish it or resign to get today's.
daily-at-par = That is par.
daily-under-par = That is { $count } under par.
daily-over-par = That is { $count } over par.
daily-table-past =
    { $date } in this server ({ $players } { $players ->
        [one] player
       *[other] players
    }, par { $par })
daily-card-won =
    🐱 { $member } trapped the cat with { $count } { $count ->
        [one] block
       *[other] blocks
    }.
daily-card-lost = 🐈 The cat got away from { $member }.
daily-card-resigned = 🏳️ { $member } gave up.
daily-invitation = Wall the cat in with as few blocks as you can. Only you see your board, and your first attempt counts.
daily-profile =
    Daily puzzle streak: { $days } { $days ->
        [one] day
       *[other] days
    }

refusal-daily-spoiler = That is the daily puzzle's board, so Gato will not play it or help with it yet. Finish your attempt with `{ COMMAND("daily") }` first.
refusal-daily-read-only = You cannot send messages in this channel. Use `{ COMMAND("daily") }` in one where you can, and share from there.
refusal-daily-no-result = You have no result for that day to share. Use `{ COMMAND("daily") }` to play today's puzzle.
refusal-daily-shared = You have shared that result in this channel already.
refusal-daily-under-way = Your attempt that counts is still under way, so practice must wait. Return to it with `{ COMMAND("daily") }`.
refusal-daily-unplayed = Today's puzzle can be practised only after the attempt that counts. Begin that with `{ COMMAND("daily") }`.
