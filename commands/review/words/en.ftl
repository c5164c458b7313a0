button-first = Start
button-last = End
button-next-mistake = Next mistake
button-gif = Get a GIF

command-review = review
    .description = Step through a finished match and see where it turned
command-review-match = match
    .description = One of your recent matches (the latest if left out)

refusal-nothing-to-review = You have finished no match yet. Play one to the end, or press **{ button-review }** under someone else's.

review-title = Review: { $game }
review-working = Gato is still going through the match: { $percent }% done. You can step through it meanwhile.
review-drawing = Gato is drawing the match…
review-opening = The opening
review-played = Move { $number } of { $total } · { $side }: `{ $move }`
review-threw-win = ❌ **This threw away a win.** `{ $better }` would have kept it.
review-threw-draw = ❌ **This threw away a draw.** `{ $better }` would have held it.
review-doubtful = ❓ **Probably a mistake (unproven).** `{ $better }` looks better.
review-graded =
    { $grade ->
        [blunder] ❌ **Blunder.**
        [mistake] ❓ **Mistake.**
       *[inaccuracy] ⁉️ **Inaccuracy.**
    } As Gato judges it, the chance of winning fell from { $from }% to { $to }%. `{ $better }` was better.
review-chance = Judged, not proven. { $side }: { $percent }% to win.
review-tally =
    { $side }: { $blunders } { $blunders ->
        [one] blunder
       *[other] blunders
    }, { $mistakes } { $mistakes ->
        [one] mistake
       *[other] mistakes
    }, { $inaccuracies } { $inaccuracies ->
        [one] inaccuracy
       *[other] inaccuracies
    }
review-better-caption = Better: { $better }
review-proven-win = Proven, with best play from here: { $wins }.
review-proven-draw = Proven: best play from here is a draw.
review-seems-ahead = Unproven. Seems to be ahead: { $side }.
review-seems-level = Unproven. Neither side seems clearly ahead.
review-mistakes =
    The match turned at { COUNT($numbers) ->
        [one] move
       *[other] moves
    } { AND($numbers) }.
review-many-mistakes = The match turned { $count } times.
review-no-mistakes = No move threw away a win or a draw.
review-no-mistakes-found = No mistake was found, but part of the match is unproven.
review-animation =
    A match of { $game } in { $moves } { $moves ->
        [one] move
       *[other] moves
    }.
review-entry-won = won
review-entry-lost = lost
review-entry-drawn = drawn
review-entry-solo = against yourself
