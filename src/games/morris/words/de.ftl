name = Kleine Mühle
command = muehle
summary = Setz drei Steine und schieb sie dann in eine Linie
rules =
    X beginnt. Setzt abwechselnd eure drei Steine auf freie Punkte.
    Danach zieht in jedem Zug ein Stein entlang einer Linie auf den nächsten Punkt, der frei sein muss.
    Drei in einer Reihe, Spalte oder Diagonale gewinnen, auch schon beim Setzen. Dreimal dieselbe Stellung ist remis.
typing = Gib zum Setzen einen Punkt wie `b2` ein, zum Ziehen zwei Punkte wie `a1-b2`.

side-how-to-play = Tipp auf Punkte, um deine drei Steine zu setzen, und zieh sie dann. Drei in einer Linie gewinnen.

ending-three-in-a-row = Drei in einer Linie.

fault-centre-banned = In dieser Partie darf der erste Stein nicht in die Mitte. Setz ihn auf einen anderen Punkt.
fault-still-placing = Gezogen wird erst, wenn alle drei Steine stehen. Nenne einen freien Punkt für den nächsten.
fault-not-your-piece = Du hast keinen Stein auf { $cell }. Zieh von { OR($pieces) }.
fault-no-destination = Dein Stein steht schon auf { $cell }, und ein Zug braucht ein Ziel. Spiel { OR($moves) }.
fault-out-of-reach = Alle deine Steine stehen, und keiner erreicht { $cell } mit einem Schritt entlang einer Linie. Spiel { OR($moves) }.
fault-off-the-lines = Keine Linie führt direkt von { $from } nach { $to }. Spiel { OR($moves) }.
fault-one-step = Ein Stein zieht pro Zug nur einen Schritt. Spiel { OR($moves) }.
fault-piece-counts = Diese Steine können aus keiner Partie stammen. Gib je drei an; beim Setzen gleich viele X wie O, wenn X am Zug ist, und sonst ein X mehr.
fault-two-winners = Dort haben beide Seiten drei in einer Linie. Gib eine Stellung an, in der noch gespielt wird.
fault-played-past-win = Dort wurde nach einem Sieg weitergezogen. Gib eine Stellung an, in der noch gespielt wird.

option-centre-ban = mitte-verboten
    .description = Verbietet die Mitte im ersten Zug, für gleiche Chancen
lines = Linien verbinden die Punkte entlang der Reihen, der Spalten und beider Diagonalen durch b2.

in-hand = Noch zu setzen: X { $x }, O { $o }.

centre-banned = Der erste Stein darf nicht in die Mitte.

slide-prompt = Zieh einen Stein: Jeder Button zeigt Start und Ziel.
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
