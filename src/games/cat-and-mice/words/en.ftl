name = Cat and Mice
command = cat-and-mice
summary = One cat hunts the mice, who race it to the cheese or corner it
rules =
    The cat starts. Each turn, move one piece along a line to the next empty point.
    The cat captures a mouse by jumping straight over it to the empty point behind, and may go on jumping. It never has to capture, and may stop after any jump. Mice never jump.
    { "**" }Short game:** five mice, who only move up the board. They win by bringing three to the cheese on the top row. The cat wins with two captures. A side with no move loses.
    { "**" }Full game:** thirteen mice, who move in any direction and win by leaving the cat with no move. The cat wins with ten captures. The mice can spare two, but must not lose a third: ten mice can hardly ever corner the cat. It is a draw when a position appears for the third time, or after 400 moves.
typing = Type where from and where to (`d4-d3`), every stop of a chain (`d4-d6-f4`), or just the destination if only one move ends there.

side-name =
    { $side ->
        [cat] Cat
       *[mice] Mice
    }
side-to-move =
    { $side ->
        [cat] The cat's turn
       *[mice] The mice's turn
    }
side-wins =
    { $side ->
        [cat] The cat wins
       *[mice] The mice win
    }
side-how-to-play =
    { $side ->
        [cat] Tap where the cat goes, or type it with `{ COMMAND("move") }`. Jump over mice to capture them.
       *[mice] Tap a move, or type it with `{ COMMAND("move") }`. Keep together: the cat can jump a mouse that has an empty point behind it.
    }

ending-trapped = The cat is cornered and has no move.
ending-ten-captures = Too few mice are left to corner the cat.
ending-two-captures = Two mice were captured.
ending-cheese = Three mice reached the cheese.
ending-mice-stuck = No mouse can move forwards.

option-short = short
    .description = A quick race to the cheese on a small board, with five mice

fault-no-destination = Your piece is already on { $cell }. Add the point where it should go.
fault-not-the-cat = You can move only the cat. Start your move from { $cat }, where it stands.
fault-not-a-mouse = There is no mouse on { $cell }. Start your move from one of your mice.
fault-off-the-lines = { $to } is not next to { $from } along a line. Follow a line to the next point; only some points have diagonals.
fault-mouse-jump = Mice cannot jump. Step along a line to the next empty point.
fault-forwards-only = In the short game mice only move up the board. Step along a line to the row above.
fault-two-winners = On that board both sides have won. Add a mouse, or take one off the top row.
fault-one-step-only = That is more than one step. Stop at the next point: only the cat's jumps go further.
fault-nothing-to-jump = There is no mouse on { $over } to jump over. Jump a mouse next to the cat, or take a single step.
fault-broken-chain = The chain breaks at { $from }: going on to { $to } captures no mouse. Stop at { $from }, or jump another mouse from there.
fault-off-the-cross = { $cell } is in a corner outside the board. Choose a point on the cross.
fault-out-of-reach = No move of yours ends on { $cell }. Choose an empty point that you can reach along a line.
fault-wrong-shape = That board has the wrong shape. Put the pieces on the dots of `{ $shape }`, or of `{ $shortShape }` for the short game.
fault-cat-count =
    That board has { $count } { $count ->
        [one] cat
       *[other] cats
    }. Give exactly one `c`.
fault-mouse-count =
    That board has { $count } { $count ->
        [one] mouse
       *[other] mice
    }. Give from 4 to { $most }, each an `m`.

mice-left =
    { $needed ->
        [0] { $left } { $left ->
            [one] mouse
           *[other] mice
        } left.
       *[other] { $left } { $left ->
            [one] mouse
           *[other] mice
        } left. The cat needs { $needed } { $needed ->
            [one] more capture
           *[other] more captures
        }.
    }
short-race =
    The cat needs { $needed } { $needed ->
        [one] capture
       *[other] captures
    }. The mice only move up, and need { $hungry } more on the top row.
capture =
    { $move } (captures { $amount } { $amount ->
        [one] mouse
       *[other] mice
    })
back = Back

stop-at = Stop at { $cell }

prompt-mouse = Choose a mouse, then where it goes.
prompt-destination = Where does the mouse on { $mouse } go?
prompt-first-jump = Choose a step or a first jump. A jump marked … can go on.
prompt-next-jump = So far: { $chain }. Jump again, or stop there.
board =
    A cross of 33 points. Cat: { $cat }. Mice: { COUNT($cells) ->
        [0] none
       *[other] { AND($cells) }
    }.
short-board =
    Five rows of five points, with cheese on row 1. Cat: { $cat }. Mice: { COUNT($cells) ->
        [0] none
       *[other] { AND($cells) }
    }.
