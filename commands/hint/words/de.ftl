command-hint = tipp
    .description = Zeigt den besten Zug, wenn du gegen Gato oder dich selbst spielst

hint-caption = Tipp: { $move }
hint-wins = Spiel `{ $move }`. **Bewiesen:** Das gewinnt bei bestem Spiel.
hint-draws = Spiel `{ $move }`. **Bewiesen:** Das hält remis, und mehr ist nicht drin.
hint-loses = Versuch `{ $move }`. **Bewiesen:** Gegen bestes Spiel verlierst du, also hoff auf einen Fehler.
hint-guess = Versuch `{ $move }`. Das ist **eine Vermutung**: Für einen Beweis ist die Stellung zu komplex.
hint-judged = Versuch `{ $move }`. Das ist **geschätzt, nicht bewiesen**: Gato sieht deine Gewinnchance bei { $percent } %.
hint-old = Der Tipp zu Zug { $number } war `{ $move }`.
hint-assisted = Diese Partie gilt jetzt als mit Hilfe gespielt.

refusal-hint-in-rated-play = Du spielst in diesem Spiel gerade eine gewertete Partie, darum zeigt Gato dir bis zu ihrem Ende keine Züge darin. Mit `{ COMMAND("matches") }` findest du sie.
refusal-bot-in-rated-play = Du spielst in diesem Spiel gerade eine gewertete Partie, darum spielt Gato es vorerst nicht mit dir. Beende sie, oder wähl ein anderes Spiel. Mit `{ COMMAND("matches") }` findest du sie.
refusal-bot-follows-rated-play = Diese Partie folgt einer gewerteten, die du gerade spielst, darum antwortet Gato hier nicht. Versuch einen anderen Zug, oder fang mit der anderen Seite neu an.
