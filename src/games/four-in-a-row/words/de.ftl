name = Vier in einer Reihe
command = vier-in-reihe
summary = Wirf Steine ein und bring zuerst vier in eine Reihe
rules =
    X beginnt. Wählt abwechselnd eine Spalte: Der Stein fällt auf ihr unterstes freies Feld.
    Vier eigene Steine in einer Reihe, Spalte oder Diagonale gewinnen. Ist das Brett vorher voll, endet die Partie remis.
typing = Gib eine Spalte als Buchstaben (`d`) oder als Ziffer von 1 bis 7 ein, oder das Feld, auf dem der Stein landet (`d6`).

side-how-to-play = Tipp auf den Button einer Spalte, oder gib `{ COMMAND("move") } d` ein. Dein Stein fällt nach unten. Vier in einer Linie gewinnen.

ending-four-in-a-row = Vier in einer Linie.
ending-full-board = Das Brett ist voll.

fault-column-full = Spalte { $column } ist voll. Spiel { OR(CODE($moves)) }.
fault-would-fall = Auf `{ $cell }` hält kein Stein, er würde fallen. Spiel `{ $move }`, oder wähle eine andere Spalte.
fault-floating-piece = Unter dem Stein auf `{ $cell }` liegt nichts. Gib die Reihen von oben an, und fülle jede Spalte von unten.
fault-piece-counts = Diese Steine können aus keiner Partie stammen. X beginnt: Gib gleich viele X wie O an, wenn X am Zug ist, und sonst ein X mehr.
fault-played-past-win = Dort wurde nach einem Sieg weitergezogen. Gib eine Stellung an, in der noch gespielt wird.
