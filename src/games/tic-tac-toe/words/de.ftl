name = Tic-Tac-Toe
command = tic-tac-toe
summary = Bring vor deinem Gegner drei in eine Reihe
rules =
    X beginnt. Markiert abwechselnd ein freies Feld.
    Drei eigene Zeichen in einer Reihe, Spalte oder Diagonale gewinnen. Ist das Brett vorher voll, endet die Partie remis.
typing = Gib ein Feld wie `b2` ein, seine Reihe und Spalte (`2 2`) oder eine Ziffer von 1 bis 9 in Leserichtung.

side-how-to-play = Tipp auf ein Feld, oder gib `{ COMMAND("move") } b2` ein. Drei in einer Linie gewinnen.

ending-three-in-a-row = Drei in einer Linie.
ending-full-board = Das Brett ist voll.

fault-piece-counts = Diese Zeichen können aus keiner Partie stammen. X beginnt: Gib gleich viele X wie O an, wenn X am Zug ist, und sonst ein X mehr.
fault-two-winners = Dort haben beide Seiten drei in einer Linie. Gib eine Stellung an, in der noch gespielt wird.
fault-played-past-win = Dort wurde nach einem Sieg weitergezogen. Gib eine Stellung an, in der noch gespielt wird.
board =
    X: { COUNT($x) ->
        [0] keine
       *[other] { AND($x) }
    }. O: { COUNT($o) ->
        [0] keine
       *[other] { AND($o) }
    }. Frei: { COUNT($free) ->
        [0] keine
       *[other] { AND($free) }
    }.

alias-x = kreuz
alias-o = kreis
