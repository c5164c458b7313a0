command-play = spiele
    .description = Wähle ein Spiel und starte es mit wenigen Klicks

button-play = Spielen
button-play-last = Noch mal: { $choice }
button-other-games = Andere Spiele
button-set-up = Partie einrichten

play-choose-game = Wähle mit den Buttons unten ein Spiel.
play-picture = Die Bretter der Spiele { AND($games) }.
play-against-gato = Gegen Gato: { $level }
play-against-member = Gegen ein Mitglied
play-against-anyone = Gegen jeden, der annimmt
play-pick-member = Wen forderst du heraus?
play-side = Deine Seite: { $side }
play-side-usual = Deine Seite: wie üblich ({ $side })
play-side-lot = Deine Seite: wird ausgelost
play-moves-first = Zieht zuerst
play-moves-second = Zieht danach
play-option = { $name }: { $value }
play-option-usual = wie üblich
play-rated = Diese Partie wird gewertet. Wähle eine Seite, um ungewertet zu spielen.
play-casual-by-side = Diese Partie wird nicht gewertet, weil du deine Seite gewählt hast.
