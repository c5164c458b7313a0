name = Fang die Katze
command = fang-die-katze
summary = Schließ die Katze ein, ehe sie den Rand erreicht, oder flieh als Katze
rules =
    Der Fänger beginnt und sperrt ein beliebiges freies Feld. Dann geht die Katze auf ein freies Nachbarfeld.
    Die Katze gewinnt, wenn sie den Rand erreicht. Der Fänger gewinnt, wenn sie keinen Schritt mehr machen kann.
    Die Felder sind Sechsecke: Die Reihen 2, 4, 6… sind um ein halbes Feld nach rechts versetzt, so berührt jedes Feld sechs andere.
    Ein Tipp für den Fänger: Lauf der Katze nicht nach. Bau deinen Zaun weit vor ihr, und schließ die Lücken, wenn sie näher kommt.
typing = Gib ein Feld wie `d3` ein oder seine Reihe und Spalte (`3 4`). Für die Katze geht auch eine Richtung: `nw`, `no`, `w`, `o`, `sw` oder `so`.

side-name =
    { $side ->
        [trapper] Fänger
       *[cat] Katze
    }
side-to-move =
    { $side ->
        [trapper] Fänger am Zug
       *[cat] Katze am Zug
    }
side-wins =
    { $side ->
        [trapper] Der Fänger gewinnt
       *[cat] Die Katze gewinnt
    }
side-how-to-play =
    { $side ->
        [trapper] Tipp auf ein Feld, um es zu sperren, oder gib `{ COMMAND("move") } d3` ein. Schließ die Katze ein, bevor sie den Rand erreicht.
       *[cat] Tipp auf einen Pfeil, oder gib `{ COMMAND("move") } no` ein. Erreiche ein Feld am Rand, um zu entkommen.
    }

ending-escaped = Die Katze hat den Rand erreicht und ist entkommen.
ending-trapped = Die Katze kann keinen Schritt mehr machen.
ending-walled-in = Die Katze ist eingeschlossen, kein Weg führt zum Rand.

fault-bad-size = Ein Brett dieser Größe gibt es nicht. Wähle { OR($sizes) }.
fault-bad-blocks = Das ist keine Anzahl von Sperren. Gib eine ganze Zahl von 0 bis { $limit } an.
fault-too-many-blocks = Das sind zu viele Sperren für das { $size }×{ $size }-Brett. Gib höchstens { $limit } an.
fault-already-blocked = { $cell } ist schon gesperrt. Wähle ein freies Feld.
fault-block-on-cat = Auf { $cell } sitzt die Katze. Sperr stattdessen ein freies Feld.
fault-direction-for-trapper = Richtungen sind für die Katze. Nenne das Feld, das du sperren willst, etwa `d3`.
fault-step-blocked = { $cell } ist gesperrt. Geh nach { OR($steps) }.
fault-step-too-long = { $cell } ist mehr als einen Schritt von der Katze entfernt. Geh nach { OR($steps) }.
fault-standing-still = Die Katze sitzt schon auf { $cell } und muss ziehen. Geh nach { OR($steps) }.
fault-not-the-cat = Die Katze sitzt nicht auf { $cell }. Geh nach { OR($steps) }.
fault-no-such-direction = Direkt über oder unter der Katze liegt kein Feld. Nach oben geht es mit `nw` oder `no`, nach unten mit `sw` oder `so`.
fault-wrong-shape = Dieses Brett hat die falsche Form. Gib { OR($sizes) } Reihen an, jede mit so vielen Feldern, wie es Reihen gibt.
fault-no-cat = Auf diesem Brett fehlt die Katze. Markiere ihr Feld mit `c`.
fault-two-cats = Dieses Brett hat mehr als eine Katze. Lass nur ein `c` stehen.
fault-played-past-win = Dort ist die Katze schon entkommen. Setz sie auf ein Feld, das nicht am Rand liegt.

option-size = größe
    .description = Felder je Seite des Bretts (Standard: 11)
option-blocks = sperren
    .description = Anfangs zufällig gesperrte Felder; 0 ist ein leeres Brett

direction-w = Westen
direction-nw = Nordwesten
direction-ne = Nordosten
direction-e = Osten
direction-se = Südosten
direction-sw = Südwesten

walled-in = Die Katze ist eingeschlossen: Sie kommt nicht mehr hinaus.

other-rows = Weiter weg? Wähle eine Reihe
row = Reihe { $number }

around-the-cat = Rund um die Katze
back = Zurück

pick-in-row = Tipp auf das Feld, das du in Reihe { $number } sperren willst.
board =
    { $size } mal { $size } Sechsecke, gerade Reihen nach rechts versetzt. { $whereabouts } Gesperrt: { COUNT($blocked) ->
        [0] nichts
       *[other] { AND($blocked) }
    }.

cat-escaped = Die Katze ist am Rand, auf { $cat }.
cat-trapped = Die Katze sitzt auf { $cat } und kann keinen Schritt mehr machen.
cat-walled-in = Die Katze sitzt eingeschlossen auf { $cat }. Sie kann nach { OR($steps) } gehen.
cat-at-large =
    Die Katze sitzt auf { $cat }, { $stepsToEdge } { $stepsToEdge ->
        [one] Schritt
       *[other] Schritte
    } vom Rand entfernt. Sie kann nach { OR($steps) } gehen.

alias-w = west, westen, links
alias-e = o, ost, osten, rechts
alias-nw = nordwest, nordwesten, links oben, oben links
alias-ne = no, nordost, nordosten, rechts oben, oben rechts
alias-sw = südwest, südwesten, suedwest, suedwesten, links unten, unten links
alias-se = so, südost, südosten, suedost, suedosten, rechts unten, unten rechts
alias-n = nord, norden, oben, hoch
alias-s = süd, süden, sued, sueden, unten, runter
alias-cat = die katze
alias-trapper = faenger, der fänger
