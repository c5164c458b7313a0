name = Eingeklemmt
command = eingeklemmt
summary = Schieb deine Steine, bis der Gegner keinen Zug mehr hat (Northcotts Spiel)
rules =
    In jeder Reihe stehen ein X und ein O. X beginnt.
    Schieb einen deiner Steine in seiner Reihe beliebig weit vor oder zurück, aber nie auf oder über den anderen.
    Wer keinen Zug hat, verliert. Dreimal dieselbe Stellung ist remis.
    Eine Lücke sind die leeren Felder zwischen den beiden Steinen einer Reihe. Schließt du die letzte, kann dein Gegner nur noch zurückweichen, und du rückst nach, bis er festsitzt.
typing = Gib das Zielfeld deines Steins ein, etwa `c2`, oder dessen Reihe und Spalte (`2 3`).

side-how-to-play = Tipp auf das Zielfeld eines Steins, oder gib `{ COMMAND("move") } c2` ein. Lass deinem Gegner keinen Zug.

ending-no-move = { $loser } hat in keiner Reihe mehr einen Zug.

fault-passes-piece = Am Stein auf { $blocker } kommst du nicht vorbei. Wähle ein Feld auf deiner Seite davon oder eine andere Reihe.
fault-onto-piece = Auf { $cell } steht der gegnerische Stein, und in diesem Spiel wird nicht geschlagen. Wähle ein leeres Feld auf deiner Seite davon.
fault-no-destination = Dein Stein steht schon auf { $cell }. Nenne das Feld, auf das er ziehen soll.
fault-past-row-end = Diese Reihe endet bei { $lastCell }. Wähle ein Feld darin.
fault-leaves-row = Ein Stein verlässt seine Reihe nie. Wähle ein Feld in derselben Reihe.
fault-one-slide = Pro Zug wird nur einmal geschoben. Nenne nur das Zielfeld.
fault-not-your-piece = Du hast keinen Stein auf { $cell }. Zieh von { OR($pieces) }.
fault-gaps-format = Diese Lücken sind keine ganzen Zahlen. Gib für jede Reihe eine Zahl an, etwa `3 4 5`.
fault-gap-size = Eine Lücke hat 1 bis { $max } Felder. Trenne die Zahlen mit Leerzeichen, wie in `3 4 5`.
fault-row-count = Diese Zahl von Reihen geht nicht. Gib 1 bis { $max } an.
fault-row-width = Reihe { $row } hat die falsche Länge. Gib ihr { $min } bis { $max } Felder.
fault-row-pieces = Reihe { $row } hat die falschen Steine. Gib ihr ein X und ein O, wie in `x...o`.
fault-row-order = Die Steine in Reihe { $row } sind aneinander vorbei. Setz X links von O.

option-gaps = lücken
    .description = Leere Felder zwischen den Steinen je Reihe: 1–6 Zahlen von 1 bis 8 (Standard: 3 4 5)
row = Reihe { $first } bis { $last }: X auf { $x }, O auf { $o }.
gaps =
    { COUNT($gaps) ->
        [one] Lücke (leere Felder zwischen den Steinen)
       *[other] Lücken (leere Felder zwischen den Steinen, je Reihe)
    }: { AND($gaps) }.
advance = { $cells } vor
retreat = { $cells } zurück

choose-piece = Wähle den Stein, den du schieben willst.
choose-destination = Wähle, wohin der Stein auf { $piece } zieht.
back = Zurück
