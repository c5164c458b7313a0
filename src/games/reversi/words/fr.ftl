name = Reversi
command = reversi
summary = Retourne les pions et finis avec la majorité
rules =
    Les Noirs commencent. Pose un pion de façon à encadrer, avec un autre des tiens, une ligne droite de pions adverses : en rangée, en colonne ou en diagonale. Toutes ces lignes prennent ta couleur.
    Un camp sans coup possible passe son tour. Quand personne ne peut jouer, celui qui a le plus de pions gagne ; à égalité, la partie est nulle.
    Un pion dans un coin n'est jamais retourné : réfléchis bien avant de jouer à côté d'un coin libre.
typing = Écris la case de ton pion (`d3`).

side-name =
    { $side ->
        [black] Noirs
       *[white] Blancs
    }
side-to-move =
    { $side ->
        [black] Aux Noirs de jouer
       *[white] Aux Blancs de jouer
    }
side-wins =
    { $side ->
        [black] Les Noirs gagnent
       *[white] Les Blancs gagnent
    }
side-how-to-play = Appuie sur le bouton d'une case marquée, ou écris-la avec `{ COMMAND("move") }`. Les pions que tu encadres prennent ta couleur.

ending-more-discs = Personne ne peut jouer, et la majorité des pions l'emporte.
ending-equal-discs = Personne ne peut jouer, et les pions sont à égalité.

fault-turns-nothing = Un pion en `{ $cell }` ne retournerait rien. Encadre une ligne de pions adverses : joue { OR(CODE($moves)) }.
fault-empty-centre = `{ $cell }` est vide, alors que les quatre cases centrales sont occupées dès le début. Mets-y un pion.
fault-wrong-turn = Le camp au trait n'a aucun coup et passerait son tour. Termine la position par `{ $side }`.

score = Pions : Noirs { $black }, Blancs { $white }.
skipped =
    { $side ->
        [black] Les Noirs n'ont aucun coup et passent leur tour.
       *[white] Les Blancs n'ont aucun coup et passent leur tour.
    }

board = Huit rangées et colonnes, avec a1 en haut à gauche.
discs-of =
    { $name } : { COUNT($cells) ->
        [0] aucun
       *[other] { AND($cells) }
    }.
legal-moves = Coups possibles : { AND($moves) }.
