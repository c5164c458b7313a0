name = Trap the Cat
command = trap-the-cat
summary = Fence the cat in before it reaches the edge, or be the cat and slip away
rules =
    The trapper starts, and blocks any free cell. Then the cat steps to a free cell beside it.
    The cat wins on reaching the edge. The trapper wins when the cat has no step.
    Cells are hexagons: rows 2, 4, 6… sit half a cell to the right, so each cell touches six others.
    A tip for the trapper: do not chase the cat. Build your fence well ahead of it, and fill the gaps as it comes near.
typing = Type a cell such as `d3`, or its row and column (`3 4`). The cat may also type a direction: `nw`, `ne`, `w`, `e`, `sw` or `se`.

side-name =
    { $side ->
        [trapper] Trapper
       *[cat] Cat
    }
side-to-move =
    { $side ->
        [trapper] The trapper's turn
       *[cat] The cat's turn
    }
side-wins =
    { $side ->
        [trapper] The trapper wins
       *[cat] The cat wins
    }
side-how-to-play =
    { $side ->
        [trapper] Tap a cell to block it, or type `{ COMMAND("move") } d3`. Fence the cat in before it reaches the edge.
       *[cat] Tap an arrow to step, or type `{ COMMAND("move") } ne`. Reach any cell on the edge to escape.
    }

ending-escaped = The cat reached the edge and escaped.
ending-trapped = The cat has no step left.
ending-walled-in = The cat is walled in, with no way to the edge.

fault-bad-size = There is no board of that size. Choose { OR($sizes) }.
fault-bad-blocks = That is not a number of blocks. Give a whole number from 0 to { $limit }.
fault-too-many-blocks = That is too many blocks for the { $size }×{ $size } board. Give at most { $limit }.
fault-already-blocked = { $cell } is already blocked. Choose a free cell.
fault-block-on-cat = The cat is sitting on { $cell }. Block a free cell instead.
fault-direction-for-trapper = Directions are for the cat. Name the cell to block, such as `d3`.
fault-step-blocked = { $cell } is blocked. Step to { OR($steps) }.
fault-step-too-long = { $cell } is more than one step from the cat. Step to { OR($steps) }.
fault-standing-still = The cat is already on { $cell }, and must move. Step to { OR($steps) }.
fault-not-the-cat = The cat is not on { $cell }. Step to { OR($steps) }.
fault-no-such-direction = No cell lies straight above or below the cat. Go `nw` or `ne` for up, and `sw` or `se` for down.
fault-wrong-shape = That board has the wrong shape. Give { OR($sizes) } rows, each with as many cells as there are rows.
fault-no-cat = That board has no cat. Mark its cell with `c`.
fault-two-cats = That board has more than one cat. Keep a single `c`.
fault-played-past-win = The cat has already escaped there. Put it on a cell away from the edge.

option-size = size
    .description = Cells along each side of the board (default 11)
option-blocks = blocks
    .description = Cells blocked at random at the start; 0 is an empty board

direction-w = west
direction-nw = north-west
direction-ne = north-east
direction-e = east
direction-se = south-east
direction-sw = south-west

walled-in = The cat is walled in: it cannot get out.

other-rows = Further away? Choose a row
row = Row { $number }

around-the-cat = Around the cat
back = Back

pick-in-row = Tap the cell to block in row { $number }.
board =
    { $size } by { $size } hexagons, even rows shifted right. { $whereabouts } Blocked: { COUNT($blocked) ->
        [0] none
       *[other] { AND($blocked) }
    }.

cat-escaped = The cat is on the edge, at { $cat }.
cat-trapped = The cat is at { $cat }, with no step left.
cat-walled-in = The cat is at { $cat }, walled in. It can step to { OR($steps) }.
cat-at-large =
    The cat is at { $cat }, { $stepsToEdge } { $stepsToEdge ->
        [one] step
       *[other] steps
    } from the edge. It can step to { OR($steps) }.

alias-w = west, left
alias-e = east, right
alias-nw = northwest, north-west, north west
alias-ne = northeast, north-east, north east
alias-sw = southwest, south-west, south west
alias-se = southeast, south-east, south east
alias-n = north, up
alias-s = south, down
