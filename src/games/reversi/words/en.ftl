name = Reversi
command = reversi
summary = Turn discs over, and end with the most
rules =
    Black starts. Place a disc so that a straight line of your opponent's discs lies between it and another of yours: along a row, column or diagonal. Every such line turns to your colour.
    A side with no move is skipped. When neither side can move, whoever has more discs wins, and equal numbers draw.
    A disc in a corner can never be turned, so think twice before you play next to an empty one.
typing = Type the cell for your disc (`d3`).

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
side-how-to-play = Tap a marked cell's button, or type it with `{ COMMAND("move") }`. The discs that you enclose turn to your colour.

ending-more-discs = Neither side can move, and the most discs win.
ending-equal-discs = Neither side can move, and the discs are equal.

fault-turns-nothing = A disc on `{ $cell }` would turn nothing over. Enclose a line of your opponent's discs: play { OR(CODE($moves)) }.
fault-empty-centre = `{ $cell }` is empty, but the four centre cells are filled from the start. Put a disc there.
fault-wrong-turn = The side to move has no move there, and would be skipped. End the position with `{ $side }`.

score = Discs: Black { $black }, White { $white }.
skipped =
    { $side ->
        [black] Black has no move, and is skipped.
       *[white] White has no move, and is skipped.
    }

board = Eight rows and columns, with a1 at the top left.
discs-of =
    { $name }: { COUNT($cells) ->
        [0] none
       *[other] { AND($cells) }
    }.
legal-moves = Possible moves: { AND($moves) }.
