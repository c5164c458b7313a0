board-log = Moves: { $moves }
board-no-moves = No moves yet.
board-log-attached = The moves are in the attached file.
board-position = Position:

command-move = move
    .description = Play a move
command-move-to = to
    .description = The cell or move, such as b2 or a1-b2
command-reset = reset
    .description = Clear this channel's game. Against another person, you resign
command-restart = restart
    .description = Start the same game again on a fresh board
command-board = board
    .description = Show the board again
command-board-format = format
    .description = A picture for everyone, or text and the whole log for you alone
command-board-format-image = image
command-board-format-text = text

button-play-on = Play on
button-in-channel = This channel's match
button-in-private = My puzzle

which-match = You are playing both here and in your own puzzle. Which do you mean?

resign-question =
    { $rated ->
        [yes] Resign this rated match?
       *[no] Resign this match?
    }
resign-done = You resigned.
resign-not = The match goes on.

