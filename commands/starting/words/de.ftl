button-thread = Im Thread spielen
button-replace = Ersetzen

note-thread-opened = Deine Partie läuft in { $thread }.
note-thread-challenge = { $target }, { $challenger } fordert dich in { $thread } zu **{ $game }** heraus.
note-thread-open = { $challenger } möchte in { $thread } **{ $game }** spielen. Alle dürfen dort annehmen.

refusal-other-bot = Andere Bots kannst du nicht herausfordern. Nenne ein Mitglied, oder lass `gegner` weg, um gegen Gato zu spielen.
refusal-open-with-opponent = Eine offene Herausforderung gilt für alle. Gib `gegner` oder `offen` an, nicht beides.
refusal-nobody-here = Niemand sonst sieht diesen Chat. Spiel hier gegen Gato, oder fordere jemanden auf einem Server oder in einem Gruppenchat heraus.
refusal-thread-failed = Gato konnte hier keinen Thread öffnen. Dafür braucht er „Öffentliche Threads erstellen“ und „Nachrichten in Threads senden“. Du kannst auch selbst einen Thread erstellen und dort `{ COMMAND("start") }` nutzen.
refusal-use-thread = Du kannst stattdessen in einem neuen Thread spielen.
refusal-may-replace = Seit einer Weile hat niemand gezogen, also kannst du die Partie ohne Ergebnis ersetzen.
refusal-your-position = Deine Stellung: `{ $position }`
refusal-may-replace-rated = Die Seite am Zug hat ihre Zeit überschritten, also kannst du die Partie ersetzen. Diese Seite verliert dann.
refusal-invitation-taken = Diese Partie wurde schon gestartet. Mit `{ COMMAND("matches") }` findest du sie.
refusal-invitation-lapsed = Dieses Angebot ist über eine Stunde alt. Nutze `{ COMMAND("start") }` noch einmal.
refusal-challenge-unseen = Discord zeigt Gatos Antworten hier nur dir, also hätte niemand deine Herausforderung gesehen. Bitte um die Berechtigung „Externe Apps verwenden“, oder lass Gato diesem Server hinzufügen.
refusal-position-over = In dieser Stellung ist die Partie schon vorbei. Gib eine an, in der noch gespielt wird.
refusal-position-with-option = Eine Stellung legt das Brett schon fest. Gib `stellung` oder `{ $option }` an, nicht beides.
refusal-series-alone = Eine Serie braucht einen Gegner. Nenne ein anderes Mitglied, oder lass `partien` weg.
refusal-rated-needs-people = Gewertet wird nur eine Partie zwischen zwei Mitgliedern eines Servers. Fordere eins heraus, oder lass `gewertet` weg.
refusal-rated-needs-standard = Gewertet wird nur das übliche Spiel oder eine ausgeglichene Variante. Lass seine Optionen und `stellung` weg, oder `gewertet`.
refusal-rated-needs-lot = In einer gewerteten Partie sucht sich niemand die Seite aus. Gib `seite` oder `gewertet` an, nicht beides.
refusal-unknown-game = Gato hat kein Spiel mit diesem Namen. Wähle eines aus der Liste, die beim Tippen erscheint.
refusal-unknown-level = Diese Stufe hat das Spiel nicht. Wähle { OR($levels) }.
refusal-unknown-side = Diese Seite hat das Spiel nicht. Wähle { OR(CODE($sides)) }.
