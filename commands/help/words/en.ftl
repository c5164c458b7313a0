command-help = help
    .description = How to play
command-help-game = game
    .description = The game whose rules you want

help-intro = Board games for two. Use `{ COMMAND("start") }` to play Gato or to challenge someone.
help-commands = Commands
help-choose-game = Press a game for its rules.
help-buttons = To move, tap the buttons under the board: the picture itself takes no taps.
help-privacy = [Privacy notice](<{ $url }>)
help-contact = Who runs this bot: { $contact }
help-play = Press **Play** to set a match up by taps.
