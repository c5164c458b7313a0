board-log = Coups : { $moves }
board-no-moves = Aucun coup pour l'instant.
board-log-attached = Les coups sont dans le fichier joint.
board-position = Position :

command-move = coup
    .description = Jouer un coup
command-move-to = case
    .description = La case ou le coup, comme b2 ou a1-b2
command-reset = terminer
    .description = Mettre fin à la partie de ce salon. Contre une autre personne, tu abandonnes
command-restart = recommencer
    .description = Reprendre le même jeu sur un plateau neuf
command-board = plateau
    .description = Réafficher le plateau
command-board-format = format
    .description = Une image pour tout le monde, ou du texte et tous les coups rien que pour toi
command-board-format-image = image
command-board-format-text = texte

button-play-on = Continuer
button-in-channel = La partie du salon
button-in-private = Mon énigme

which-match = Tu joues à la fois ici et dans ton énigme. De quelle partie s'agit-il ?

resign-question =
    { $rated ->
        [yes] Abandonner cette partie classée ?
       *[no] Abandonner cette partie ?
    }
resign-done = Tu as abandonné.
resign-not = La partie continue.
