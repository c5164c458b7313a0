name = Morpion
command = morpion
summary = Aligne trois symboles avant l'adversaire
rules =
    X commence. À tour de rôle, marque une case libre.
    Trois de tes symboles alignés sur une rangée, une colonne ou une diagonale gagnent. Si la grille se remplit sans cela, la partie est nulle.
typing = Écris une case comme `b2`, sa rangée et sa colonne (`2 2`), ou un chiffre de 1 à 9 dans l'ordre de lecture.

side-how-to-play = Appuie sur une case, ou écris `{ COMMAND("move") } b2`. Aligne trois symboles pour gagner.

ending-three-in-a-row = Trois symboles alignés.
ending-full-board = La grille est pleine.

fault-piece-counts = Ces symboles ne peuvent pas venir d'une partie. X commence : mets autant de X que de O au tour de X, et un X de plus au tour de O.
fault-two-winners = Les deux camps y ont trois symboles alignés. Donne une position où l'on joue encore.
fault-played-past-win = Quelqu'un y a joué après une victoire. Donne une position où l'on joue encore.
board =
    X : { COUNT($x) ->
        [0] aucun
       *[other] { AND($x) }
    }. O : { COUNT($o) ->
        [0] aucun
       *[other] { AND($o) }
    }. Cases libres : { COUNT($free) ->
        [0] aucune
       *[other] { AND($free) }
    }.

alias-x = croix
alias-o = rond, ronds
