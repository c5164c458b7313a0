name = Reversi
command = reversi
summary = Dreh Steine um und hab am Ende die meisten
rules =
    Schwarz beginnt. Setz einen Stein so, dass zwischen ihm und einem anderen deiner Steine eine gerade Reihe gegnerischer Steine liegt: waagerecht, senkrecht oder diagonal. Jede solche Reihe wechselt zu deiner Farbe.
    Wer keinen Zug hat, setzt aus. Kann niemand mehr ziehen, gewinnt, wer mehr Steine hat; bei Gleichstand endet die Partie unentschieden.
    Ein Stein in der Ecke wird nie umgedreht. Überleg also gut, bevor du neben eine freie Ecke setzt.
typing = Gib das Feld für deinen Stein ein (`d3`).

side-name =
    { $side ->
        [black] Schwarz
       *[white] Weiß
    }
side-to-move =
    { $side ->
        [black] Schwarz ist am Zug
       *[white] Weiß ist am Zug
    }
side-wins =
    { $side ->
        [black] Schwarz gewinnt
       *[white] Weiß gewinnt
    }
side-how-to-play = Tipp auf den Knopf eines markierten Feldes, oder gib es mit `{ COMMAND("move") }` ein. Eingeschlossene Steine wechseln zu deiner Farbe.

ending-more-discs = Niemand kann mehr ziehen, und die meisten Steine gewinnen.
ending-equal-discs = Niemand kann mehr ziehen, und beide haben gleich viele Steine.

fault-turns-nothing = Ein Stein auf `{ $cell }` würde nichts umdrehen. Schließ eine Reihe gegnerischer Steine ein: Spiel { OR(CODE($moves)) }.
fault-empty-centre = `{ $cell }` ist leer, aber die vier mittleren Felder sind von Anfang an besetzt. Setz dort einen Stein.
fault-wrong-turn = Die Seite am Zug hat dort keinen Zug und müsste aussetzen. Beende die Stellung mit `{ $side }`.

score = Steine: Schwarz { $black }, Weiß { $white }.
skipped =
    { $side ->
        [black] Schwarz hat keinen Zug und setzt aus.
       *[white] Weiß hat keinen Zug und setzt aus.
    }

board = Acht Reihen und Spalten, a1 ist oben links.
discs-of =
    { $name }: { COUNT($cells) ->
        [0] keine
       *[other] { AND($cells) }
    }.
legal-moves = Mögliche Züge: { AND($moves) }.
