button-first = Anfang
button-last = Ende
button-next-mistake = Nächster Fehler
button-gif = Als GIF

command-review = analyse
    .description = Geh eine beendete Partie Zug für Zug durch und sieh, wo sie gekippt ist
command-review-match = partie
    .description = Eine deiner letzten Partien (Standard: die neueste)

refusal-nothing-to-review = Du hast noch keine Partie beendet. Spiel eine zu Ende, oder drück **{ button-review }** unter einer fremden.

review-title = Analyse: { $game }
review-working = Gato geht die Partie noch durch: { $percent } % sind fertig. Du kannst schon blättern.
review-drawing = Gato zeichnet die Partie…
review-opening = Die Ausgangsstellung
review-played = Zug { $number } von { $total } · { $side }: `{ $move }`
review-threw-win = ❌ **Das hat den Sieg verschenkt.** `{ $better }` hätte ihn gesichert.
review-threw-draw = ❌ **Das hat das Remis verschenkt.** `{ $better }` hätte es gehalten.
review-doubtful = ❓ **Wohl ein Fehler (unbewiesen).** `{ $better }` sieht besser aus.
review-graded =
    { $grade ->
        [blunder] ❌ **Patzer.**
        [mistake] ❓ **Fehler.**
       *[inaccuracy] ⁉️ **Ungenauigkeit.**
    } Nach Gatos Einschätzung fiel die Gewinnchance von { $from } % auf { $to } %. Besser war `{ $better }`.
review-chance = Geschätzt, nicht bewiesen. { $side }: { $percent } % Gewinnchance.
review-tally = { $side } · Patzer: { $blunders }, Fehler: { $mistakes }, Ungenauigkeiten: { $inaccuracies }
review-better-caption = Besser: { $better }
review-proven-win = Bewiesen, bei bestem Spiel ab hier: { $wins }.
review-proven-draw = Bewiesen: Bestes Spiel führt ab hier zum Remis.
review-seems-ahead = Unbewiesen. Wohl im Vorteil: { $side }.
review-seems-level = Unbewiesen. Keine Seite scheint klar im Vorteil.
review-mistakes =
    Die Partie kippte { COUNT($numbers) ->
        [one] im Zug
       *[other] in den Zügen
    } { AND($numbers) }.
review-many-mistakes = Die Partie kippte { $count }-mal.
review-no-mistakes = Kein Zug hat einen Sieg oder ein Remis verschenkt.
review-no-mistakes-found = Kein Fehler gefunden, aber ein Teil der Partie ist unbewiesen.
review-animation =
    Eine Partie „{ $game }“ in { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    }.
review-entry-won = gewonnen
review-entry-lost = verloren
review-entry-drawn = remis
review-entry-solo = gegen dich selbst
