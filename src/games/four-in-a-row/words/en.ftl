name = Four in a Row
command = four-in-a-row
summary = Drop your pieces to line up four before your opponent does
rules =
    X starts. Take turns to choose a column: your piece falls to its lowest free cell.
    Four of your pieces in a row, column or diagonal win. A full board without that is a draw.
typing = Type a column as a letter (`d`) or a digit from 1 to 7, or the cell where the piece lands (`d6`).

side-how-to-play = Tap a column's button, or type `{ COMMAND("move") } d`. Your piece falls to the bottom. Four in a line wins.

ending-four-in-a-row = Four in a line.
ending-full-board = The board is full.

fault-column-full = Column { $column } is full. Play { OR(CODE($moves)) }.
fault-would-fall = A piece cannot stay on `{ $cell }`, as it would fall. Play `{ $move }`, or choose another column.
fault-floating-piece = The piece on `{ $cell }` has nothing under it. Give the rows from the top, and fill each column from the bottom.
fault-piece-counts = Those pieces cannot come from a game. X starts, so give as many X as O on X's turn, and one X more on O's.
fault-played-past-win = Someone moved after a win there. Give a position that is still being played.
