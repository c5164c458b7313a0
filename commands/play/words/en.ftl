command-play = play
    .description = Choose a game and start it with a few taps

button-play = Play
button-play-last = Play again: { $choice }
button-other-games = Other games
button-set-up = Set up a match

play-choose-game = Choose a game with the buttons below.
play-picture = The boards of { AND($games) }.
play-against-gato = Against Gato: { $level }
play-against-member = Against a member
play-against-anyone = Against anyone who accepts
play-pick-member = Whom do you challenge?
play-side = Your side: { $side }
play-side-usual = Your side: the usual ({ $side })
play-side-lot = Your side: drawn by lot
play-moves-first = Moves first
play-moves-second = Moves second
play-option = { $name }: { $value }
play-option-usual = as usual
play-rated = This match will be rated. Choose a side to make it casual.
play-casual-by-side = This match will be casual, because you chose your side.
