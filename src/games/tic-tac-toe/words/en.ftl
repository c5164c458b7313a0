name = Tic-tac-toe
command = tic-tac-toe
summary = Get three in a line before your opponent does
rules =
    X starts. Take turns to mark a free cell.
    Three of your marks in a row, column or diagonal win. A full board without that is a draw.
typing = Type a cell such as `b2`, its row and column (`2 2`), or a digit from 1 to 9 in reading order.

side-how-to-play = Tap a cell, or type `{ COMMAND("move") } b2`. Three in a line wins.

ending-three-in-a-row = Three in a line.
ending-full-board = The board is full.

fault-piece-counts = Those marks cannot come from a game. X starts, so give as many X as O on X's turn, and one X more on O's.
fault-two-winners = Both sides have three in a line there. Give a position that is still being played.
fault-played-past-win = Someone moved after a win there. Give a position that is still being played.
board =
    X: { COUNT($x) ->
        [0] none
       *[other] { AND($x) }
    }. O: { COUNT($o) ->
        [0] none
       *[other] { AND($o) }
    }. Free: { COUNT($free) ->
        [0] none
       *[other] { AND($free) }
    }.
