command-help = help
    .description = How to play
command-help-game = game
    .description = The game whose rules you want

help-intro = Board games for two. Use `{ COMMAND("start") }` to play Gato or to challenge someone, then tap a button for each move.
help-commands = Commands
help-choose-game = Press a game for its rules.
help-start = Play it with `{ COMMAND("start") } { $subcommand }`.
