# For a game that has no sentence of its own.
typing = Type a move as its button shows it.

fault-illegal-move = That move is not possible here. You could play { OR(CODE($moves)) }.
fault-position-shape = That board has the wrong shape. Give it the rows and columns of `{ $example }`.
fault-position-stuck = The side to move has no move there. Give a position that is still being played.
fault-option-value = `{ $option }` cannot have that value. Choose one that the command offers.

grid-size = Columns: { $columns }. Rows: { $rows }.
grid-empty = The board is empty.
grid-pieces = { $name }: { AND($cells) }.
grid-crowned = { $name }, crowned: { AND($cells) }.
grid-row = Row { $number }
grid-choose-piece = Choose the piece to move.
grid-choose-group = Choose where to look, then the move.
grid-choose-destination = Choose where it goes.
grid-choose-kind = Choose what it becomes.
grid-more = More
grid-back = Back

# Words that people type around a move or in a list of numbers, with commas between. Accents make no difference.
typed-from = from
typed-to = to, to the, onto, then, takes
typed-and = and
