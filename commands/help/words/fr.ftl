command-help = aide
    .description = Comment jouer
command-help-game = jeu
    .description = Le jeu dont tu veux les règles

help-intro = Des jeux de plateau à deux. Utilise `{ COMMAND("start") }` pour affronter Gato ou défier quelqu'un.
help-commands = Commandes
help-choose-game = Appuie sur un jeu pour lire ses règles.
help-buttons = Pour jouer un coup, appuie sur les boutons sous le plateau : l'image elle-même ne réagit pas.
help-privacy = [Politique de confidentialité](<{ $url }>)
help-contact = Responsable de ce bot : { $contact }
help-play = Appuie sur **Jouer** pour préparer une partie en quelques gestes.
