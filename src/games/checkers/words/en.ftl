name = Checkers
command = checkers
summary = Jump your opponent's pieces and crown kings
rules =
    English draughts. Black starts. A man steps one cell diagonally forwards. On the far row it is crowned, and its move ends. A king steps one cell along any diagonal.
    Either captures in the directions in which it steps, by jumping an adjacent enemy piece to the empty cell behind it. You must capture if you can, and go on while the same piece can. Among captures the choice is yours.
    Whoever has no move loses. It is a draw when a position appears for the third time, or after 40 moves each with no capture and no move of a man.
typing = Type where from and where to (`b6-a5`), every stop of a capture (`b6xd4xf2`), or the standard numbers (`11-15`).

side-name =
    { $side ->
        [black] Black
       *[white] White
    }
side-to-move =
    { $side ->
        [black] Black to move
       *[white] White to move
    }
side-wins =
    { $side ->
        [black] Black wins
       *[white] White wins
    }
side-how-to-play = Tap a move, or type it with `{ COMMAND("move") }`. Men move diagonally forwards, and you must capture when you can.

ending-all-captured = Every piece of the other side was captured.
ending-blocked = The other side has no move left.
ending-no-progress = 40 moves each went by with no capture and no move of a man.

fault-must-capture = Capturing is compulsory, and you can capture. Play { OR(CODE($moves)) }.
fault-must-jump-on = That piece can jump again, so it must. Play { OR(CODE($moves)) }.
fault-not-your-piece = You have no piece on `{ $cell }`. Start your move from one of your own.
fault-men-go-forwards = The man on `{ $cell }` cannot go backwards: only kings can. Move it diagonally forwards.
fault-square-number = Numbers name the dark cells, from 1 (`b8`) to 32 (`g1`). Use those, or letters and rows (`b6-a5`).
fault-light-cell = There is a piece on `{ $cell }`, a light cell. Give the top row first, and use only dark cells, such as `b8` and `a1`.
fault-uncrowned-man = The man on `{ $cell }` would have been crowned there. Write a king as a capital letter: `X` or `O`.
fault-piece-counts = Those pieces cannot come from a game. Give each side from 1 to 12.

score = Pieces: Black { $black }, White { $white }.
capture-due =
    { $side ->
        [black] Black must capture.
       *[white] White must capture.
    }
draw-in = Moves left before a draw, unless a man moves or a piece is captured: { $left }.

board = Eight rows and columns. Black's men move towards row 1, and White's towards row 8.
pieces-of =
    { $name }, men: { COUNT($men) ->
        [0] none
       *[other] { AND($men) }
    }. { $name }, kings: { COUNT($kings) ->
        [0] none
       *[other] { AND($kings) }
    }.
