command-help = hilfe
    .description = So wird gespielt
command-help-game = spiel
    .description = Das Spiel, dessen Regeln du sehen willst

help-intro = Brettspiele für zwei. Nutze `{ COMMAND("start") }`, um gegen Gato zu spielen oder jemanden herauszufordern.
help-commands = Befehle
help-choose-game = Tipp auf ein Spiel, um seine Regeln zu lesen.
help-buttons = Zum Ziehen tippst du auf die Buttons unter dem Brett: Das Bild selbst reagiert nicht.
help-privacy = [Datenschutzhinweis](<{ $url }>)
help-contact = Diesen Bot betreibt: { $contact }
help-play = Drück **Spielen**, um eine Partie mit wenigen Klicks einzurichten.
