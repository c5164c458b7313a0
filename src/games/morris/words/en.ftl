name = Three men's morris
command = morris
summary = Place three pieces, then slide them into a line
rules =
    X starts. Take turns to place your three pieces on empty points.
    Then, each turn, slide one piece along a line to the next point, which must be empty.
    Three in a row, column or diagonal win, while placing too. The same position three times is a draw.
typing = Type a point such as `b2` to place a piece, and two points such as `a1-b2` to slide one.

side-how-to-play = Tap a point to place each of your three pieces, then slide them. Three in a line wins.

ending-three-in-a-row = Three in a line.

fault-centre-banned = In this match the first move cannot be the centre. Place your piece on any other point.
fault-still-placing = Pieces slide only once all three are down. Name one empty point to place the next.
fault-not-your-piece = You have no piece on { $cell }. Slide from { OR($pieces) }.
fault-no-destination = Your piece is already on { $cell }, and a slide needs somewhere to go. Play { OR($moves) }.
fault-out-of-reach = All your pieces are down, and none is one step along a line from { $cell }. Play { OR($moves) }.
fault-off-the-lines = { $to } is not the next point along a line from { $from }. Play { OR($moves) }.
fault-one-step = A piece slides only one step a turn. Play { OR($moves) }.
fault-piece-counts = Those pieces cannot come from a game. Give three of each or, while placing, as many X as O on X's turn and one X more on O's.
fault-two-winners = Both sides have three in a line there. Give a position that is still being played.
fault-played-past-win = Someone moved after a win there. Give a position that is still being played.

option-centre-ban = centre-ban
    .description = Forbid the centre as the first move, for an even game
lines = Lines join the points along the rows, the columns and both diagonals through b2.

in-hand = Pieces to place: X { $x }, O { $o }.

centre-banned = The first move cannot be the centre.

slide-prompt = Slide a piece: each button shows from and to.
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
