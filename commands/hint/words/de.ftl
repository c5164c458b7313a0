command-hint = tipp
    .description = Zeigt den besten Zug, wenn du gegen Gato oder dich selbst spielst

hint-caption = Tipp: { $move }
hint-wins = Spiel `{ $move }`. **Bewiesen:** Das gewinnt bei bestem Spiel.
hint-draws = Spiel `{ $move }`. **Bewiesen:** Das hält remis, und mehr ist nicht drin.
hint-loses = Versuch `{ $move }`. **Bewiesen:** Gegen bestes Spiel verlierst du, also hoff auf einen Fehler.
hint-guess = Versuch `{ $move }`. Das ist **eine Vermutung**: Für einen Beweis ist die Stellung zu komplex.
hint-assisted = Diese Partie gilt jetzt als mit Hilfe gespielt.

refusal-hint-in-rated-play = Du spielst in diesem Spiel gerade eine gewertete Partie, darum zeigt Gato dir bis zu ihrem Ende keine Züge darin. Mit `{ COMMAND("matches") }` findest du sie.
