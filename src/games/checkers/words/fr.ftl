name = Dames anglaises
command = dames-anglaises
summary = Saute les pièces adverses et va à dame
rules =
    Les Noirs commencent. Un pion avance d'une case en diagonale. Sur la dernière rangée il devient dame, et son coup s'arrête. Une dame se déplace d'une case sur n'importe quelle diagonale.
    Tous deux prennent dans les directions où ils se déplacent, en sautant une pièce adverse voisine vers la case libre derrière elle. La prise est obligatoire, et la rafle aussi tant que la même pièce peut continuer.
    Qui n'a plus de coup perd. La partie est nulle si une position revient pour la troisième fois, ou après 40 coups de chaque camp sans prise ni coup de pion.
    À la différence des dames internationales, le damier a 64 cases, la dame ne vole pas, le pion ne prend pas en arrière et le choix de la prise est libre.
typing = Écris le départ et l'arrivée (`b6-a5`), chaque étape d'une rafle (`b6xd4xf2`), ou les numéros des cases (`11-15`).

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
side-how-to-play = Appuie sur un coup, ou écris-le avec `{ COMMAND("move") }`. La prise est obligatoire, le pion ne prend qu'en avant et la dame ne fait qu'un pas.

ending-all-captured = L'autre camp n'a plus de pièces.
ending-blocked = L'autre camp n'a plus de coup.
ending-no-progress = Chaque camp a joué 40 coups sans prise ni coup de pion.

fault-must-capture = La prise est obligatoire, et tu peux prendre. Joue { OR(CODE($moves)) }.
fault-must-jump-on = Cette pièce peut encore sauter, donc elle le doit. Joue { OR(CODE($moves)) }.
fault-not-your-piece = Tu n'as pas de pièce en `{ $cell }`. Pars d'une des tiennes.
fault-men-go-forwards = Le pion en `{ $cell }` ne peut ni reculer ni prendre en arrière : seules les dames le peuvent. Avance-le en diagonale.
fault-square-number = Les numéros désignent les cases foncées, de 1 (`b8`) à 32 (`g1`). Utilise-les, ou bien lettres et rangées (`b6-a5`).
fault-light-cell = Il y a une pièce en `{ $cell }`, une case claire. Commence par la rangée du haut et n'utilise que les cases foncées, comme `b8` et `a1`.
fault-uncrowned-man = Le pion en `{ $cell }` serait déjà devenu dame. Écris les dames en majuscule : `X` ou `O`.
fault-piece-counts = Ces pièces ne peuvent pas venir d'une partie. Donnes-en de 1 à 12 à chaque camp.

score = Pièces : Noirs { $black }, Blancs { $white }.
capture-due =
    { $side ->
        [black] Les Noirs doivent prendre.
       *[white] Les Blancs doivent prendre.
    }
draw-in = Coups restants avant la nulle, sauf prise ou coup de pion : { $left }.

board = Huit rangées et colonnes. Les pions noirs avancent vers la rangée 1, et les blancs vers la 8.
pieces-of =
    { $name }, pions : { COUNT($men) ->
        [0] néant
       *[other] { AND($men) }
    }. { $name }, dames : { COUNT($kings) ->
        [0] néant
       *[other] { AND($kings) }
    }.
