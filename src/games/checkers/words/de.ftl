name = Englische Dame
command = englische-dame
summary = Überspring gegnerische Steine und hol dir Damen
rules =
    Schwarz beginnt. Ein Stein zieht ein Feld schräg vorwärts. Auf der letzten Reihe wird er zur Dame, und sein Zug endet. Eine Dame zieht ein Feld schräg in jede Richtung.
    Beide schlagen in ihren Zugrichtungen, indem sie über eine benachbarte gegnerische Figur auf das freie Feld dahinter springen. Es gilt Schlagzwang, und zwar so lange, wie dieselbe Figur weiterspringen kann. Unter mehreren Schlägen hast du die Wahl.
    Wer keinen Zug hat, verliert. Unentschieden ist es, wenn eine Stellung zum dritten Mal entsteht, oder nach je 40 Zügen ohne Schlag und ohne Zug eines einfachen Steins.
    Anders als beim deutschen Damespiel fliegt die Dame nicht über mehrere Felder.
typing = Gib Start und Ziel ein (`b6-a5`), jede Station eines Schlags (`b6xd4xf2`) oder die Feldnummern (`11-15`).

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
side-how-to-play = Tipp auf einen Zug, oder gib ihn mit `{ COMMAND("move") }` ein. Es gilt Schlagzwang, und die Dame zieht nur ein Feld weit.

ending-all-captured = Die andere Seite hat keine Figuren mehr.
ending-blocked = Die andere Seite hat keinen Zug mehr.
ending-no-progress = Je 40 Züge vergingen ohne Schlag und ohne Zug eines einfachen Steins.

fault-must-capture = Es gilt Schlagzwang, und du kannst schlagen. Spiel { OR(CODE($moves)) }.
fault-must-jump-on = Diese Figur kann weiterspringen, also muss sie es. Spiel { OR(CODE($moves)) }.
fault-not-your-piece = Auf `{ $cell }` steht keine deiner Figuren. Beginne deinen Zug bei einer eigenen.
fault-men-go-forwards = Der Stein auf `{ $cell }` darf nicht rückwärts: Das dürfen nur Damen. Zieh ihn schräg vorwärts.
fault-square-number = Zahlen stehen für die dunklen Felder, von 1 (`b8`) bis 32 (`g1`). Nimm diese, oder Buchstaben und Reihen (`b6-a5`).
fault-light-cell = Auf `{ $cell }`, einem hellen Feld, steht eine Figur. Beginne mit der obersten Reihe und nutze nur dunkle Felder wie `b8` und `a1`.
fault-uncrowned-man = Der Stein auf `{ $cell }` wäre dort schon eine Dame. Schreib Damen als Großbuchstaben: `X` oder `O`.
fault-piece-counts = Diese Figuren können nicht aus einer Partie stammen. Gib jeder Seite 1 bis 12.

score = Figuren: Schwarz { $black }, Weiß { $white }.
capture-due =
    { $side ->
        [black] Schwarz muss schlagen.
       *[white] Weiß muss schlagen.
    }
draw-in = Züge bis zum Unentschieden, wenn niemand schlägt oder einen einfachen Stein zieht: { $left }.

board = Acht Reihen und Spalten. Schwarze Steine ziehen zur Reihe 1, weiße zur Reihe 8.
pieces-of =
    { $name }, Steine: { COUNT($men) ->
        [0] keine
       *[other] { AND($men) }
    }. { $name }, Damen: { COUNT($kings) ->
        [0] keine
       *[other] { AND($kings) }
    }.
