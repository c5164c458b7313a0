name = Atrapados
command = atrapados
summary = Slide along the rows until your opponent has no move (Northcott's game)
rules =
    Each row holds one X and one O. X starts.
    Slide one of your pieces any distance along its row, forwards or back, never onto or over the other.
    Whoever has no move loses. The same position three times is a draw.
    A gap is the empty cells between the two pieces of a row. When you close the last gap, your opponent can only retreat, and you follow until they are trapped.
typing = Type the cell that your piece slides to, such as `c2`, or its row and column (`2 3`).

side-how-to-play = Tap where a piece should slide to, or type `{ COMMAND("move") } c2`. Leave your opponent without a move.

ending-no-move = { $loser } has no move left in any row.

fault-passes-piece = You cannot pass the piece on { $blocker }. Choose a cell on your own side of it, or another row.
fault-onto-piece = Your opponent's piece is on { $cell }, and nothing is captured in this game. Choose an empty cell on your side of it.
fault-no-destination = Your piece is already on { $cell }. Name the cell that it should slide to.
fault-past-row-end = That row ends at { $lastCell }. Choose a cell inside it.
fault-leaves-row = A piece never leaves its row. Choose a cell in the same row.
fault-one-slide = A move is a single slide. Name only the cell where it ends.
fault-not-your-piece = You have no piece on { $cell }. Slide from { OR($pieces) }.
fault-gaps-format = Those gaps are not whole numbers. Give one number for each row, such as `3 4 5`.
fault-gap-size = A gap must be from 1 to { $max } cells. Put spaces between the numbers, as in `3 4 5`.
fault-row-count = That is not a possible number of rows. Give from 1 to { $max }.
fault-row-width = Row { $row } has the wrong length. Give it from { $min } to { $max } cells.
fault-row-pieces = Row { $row } has the wrong pieces. Give it one X and one O, as in `x...o`.
fault-row-order = The pieces in row { $row } have passed each other. Put X to the left of O.

option-gaps = gaps
    .description = Empty cells between the pieces in each row: 1–6 numbers from 1 to 8 (default: 3 4 5)
row = Row { $first } to { $last }: X on { $x }, O on { $o }.
gaps =
    { COUNT($gaps) ->
        [one] Gap (empty cells between the pieces)
       *[other] Gaps (empty cells between the pieces, row by row)
    }: { AND($gaps) }.
advance = { $cells } forward
retreat = { $cells } back

choose-piece = Choose the piece to slide.
choose-destination = Choose where the piece on { $piece } goes.
back = Back
