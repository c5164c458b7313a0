language-name = Deutsch
language-locales = de

side-name = { $name }
side-to-move = { $name } am Zug
side-wins = { $name } gewinnt
side-how-to-play = { $summary }.

board-bot = Gato ({ $level })
board-erased = Unbekannt
board-rated = gewertet
board-assisted = mit Hilfe
board-move-number = Zug { $number }
board-length =
    { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    }
board-thinking = Gato denkt nach…
board-passed = { $side }: kein Zug möglich, also wurde gepasst.
board-moves-again = { $side }: noch ein Zug.
board-draw = Remis
board-last-moves = Letzte Züge: { $moves }
board-by-lot = Die Seiten wurden ausgelost: { $player } beginnt.
board-winnable = Dieses Brett lässt sich für deine Seite nachweislich gewinnen.
board-repetition-ahead = ⚠️ Mit { OR(CODE($moves)) } entstünde eine Stellung zum dritten Mal, und das ist remis.
offer-draw = { $asker } bietet Remis an.
board-claimable = { $player }, deine Zeit ist um. Bis du ziehst, darf { $waiting } den Sieg beanspruchen.
board-deadline = ⏳ Zeitablauf { $when }.
board-forfeits = ⏳ Die Zeit läuft { $when } ab. Wer bis dahin nicht zieht, verliert.
board-warning = ⚠️ { $player }, deine Zeit endet { $when }.
board-tap-buttons = Tipp auf die Buttons, nicht auf das Bild.
board-lost-by-force = Bei bestem Spiel verliert deine Seite, und auf dieser Stufe patzt Gato nicht. Für eine faire Partie nimm die andere Seite oder eine niedrigere Stufe.
board-weakened = ⚠️ Gato konnte einen Zug nicht zu Ende denken und hat darum unter seiner Stufe gespielt.
board-hardly-begun = Die Partie hatte kaum begonnen, darum ändert sich keine Wertung.
board-voided = Die Moderation hat diese Partie annulliert, darum zählt sie nicht.
rating-needs =
    vorläufig, braucht noch { $count } { $count ->
        [one] neuen Gegner
       *[other] neue Gegner
    }
rating-reason-frequent = ein häufiger Gegner zählt weniger
rating-reason-new-opponent = der Gegner hat erst gegen wenige gespielt, darum zählt es weniger
rating-reason-expected = ein erwartetes Ergebnis
rating-reason-first = die erste Partie zählt am meisten
rating-reason-early = eine neue Wertung ändert sich schnell
rating-reason-upset = eine Überraschung

ending-resignation = { $loser } hat aufgegeben.
ending-timeout = { $loser } hat die Zeit überschritten.
ending-timeout-draw = Die Zeit von { $loser } ist abgelaufen, aber { $winner } konnte nicht mehr gewinnen.
ending-agreement = Beide haben sich darauf geeinigt.
ending-repetition = Dieselbe Stellung kam dreimal vor.
ending-move-limit = In { $limit } Zügen hat niemand gewonnen.

button-accept = Annehmen
button-decline = Ablehnen
button-withdraw = Zurückziehen
button-agree = Zustimmen
button-hint = Tipp
button-undo = Rückgängig
button-resign = Aufgeben
button-offer-draw = Remis anbieten
button-accept-draw = Remis annehmen
button-decline-draw = Remis ablehnen
button-claim = Sieg beanspruchen
button-finish = Hier beenden
button-refresh = Aktualisieren
button-show-board = Brett zeigen
button-play-again = Noch mal
button-review = Analyse
match-file = Herunterladen
match-link = Öffnen
button-previous = Zurück
button-next = Weiter
button-take-back = Zug zurück
button-rules = Regeln
button-next-level = Weiter: { $level }

challenge-named = { $target }, { $challenger } fordert dich zu **{ $game }** heraus.
challenge-open = { $challenger } möchte **{ $game }** spielen. Alle dürfen annehmen.
challenge-side = { $challenger } nimmt diese Seite: { $side }.
challenge-position = Ausgangsstellung: `{ $position }`.
challenge-on = an
challenge-off = aus
challenge-lapses = Die Herausforderung verfällt { $when }.
challenge-declined = { $member } hat die Herausforderung abgelehnt.
challenge-withdrawn = { $member } hat die Herausforderung zurückgezogen.
challenge-lapsed = Niemand hat diese Herausforderung rechtzeitig angenommen. Starte mit `{ COMMAND("start") }` eine neue.
challenge-closed = Diese Herausforderung gilt nicht mehr.
challenge-rated = **Gewertet**
challenge-casual = Ungewertet
challenge-no-pings = Gato kann hier nicht von sich aus schreiben und dir darum vielleicht nicht sagen, wann du am Zug bist.

fault-too-long = Dieser Text ist zu lang. Bleib bei höchstens { $limit } Zeichen.
fault-game-over = Diese Partie ist vorbei. Drück **Noch mal** unter ihrem Brett, oder nutze `{ COMMAND("start") }`.
fault-unreadable-move = Diesen Zug kann Gato nicht lesen. { $typing }
fault-off-board = Das liegt außerhalb des Bretts. Nimm eine Spalte von a bis { $lastColumn } und eine Reihe von 1 bis { $lastRow }.
fault-taken = `{ $cell }` ist besetzt. Wähle ein freies Feld.
fault-ambiguous = Dort endet mehr als ein Zug. Gib { OR(CODE($candidates)) } ein.
fault-position-format = Das ist keine Stellung. Gib die Reihen an, getrennt durch `/`, dann ein Leerzeichen und die Seite am Zug: `{ $example }`.
fault-position-side = Diese Stellung nennt keine Seite dieses Spiels. Setz { OR(CODE($sides)) } ans Ende.
fault-position-symbol = Diese Stellung enthält ein Zeichen, das es in diesem Spiel nicht gibt. Nimm nur { AND(CODE($symbols)) }.

level-easy = leicht
level-medium = mittel
level-hard = schwer
level-master = Meister
level-classic = klassisch

note-moved-down = Dieses Brett steht jetzt weiter unten.
note-closed = Diese Partie wurde ohne Ergebnis beendet.
note-abandoned = { $days } Tage lang hat niemand gezogen, darum wurde diese Partie ohne Ergebnis beendet.
note-cleared = { $member } hat die Partie in diesem Kanal beendet. Spiel eine neue mit `{ COMMAND("start") }`.
note-cleared-by-moderator = { $member } hat dieses Spiel mit Moderationsrechten ohne Ergebnis beendet.
note-game-failed = Der Code dieses Spiels hatte einen Fehler, darum wurde die Partie ohne Ergebnis beendet.
offer-restart = { $asker } möchte neu anfangen, mit Seitenwechsel und ohne Ergebnis. Einverstanden, { $other }?
offer-restart-same = { $asker } möchte diese Partie neu anfangen, mit denselben Seiten. Einverstanden, { $other }?
offer-takeback = { $asker } möchte einen Zug zurücknehmen. Einverstanden, { $other }?

refusal-no-match = In diesem Kanal läuft keine Partie. Starte eine mit `{ COMMAND("start") }`.
refusal-match-over = Diese Partie ist vorbei. Drück **Noch mal** unter ihrem Brett, oder nutze `{ COMMAND("start") }`.
refusal-challenge-waiting = Die Partie hat noch nicht begonnen: Die Herausforderung wartet noch. Beantworte sie, oder nutze `{ COMMAND("reset") }`.
refusal-bystander = Du spielst in dieser Partie nicht mit. Starte mit `{ COMMAND("start") }` eine eigene.
refusal-bot-thinking = Gato ist am Zug. Warte einen Moment.
refusal-stale = Dieser Button gehört zu einem früheren Brett. Nimm das neueste, oder hol es mit `{ COMMAND("board") }` hierher.
refusal-stale-private = Dieser Button gehört zu einem früheren Brett. Mit `{ COMMAND("daily") }` siehst du das neueste.
refusal-challenge-closed = Diese Herausforderung gilt nicht mehr. Starte mit `{ COMMAND("start") }` eine neue.
refusal-own-challenge = Das ist deine eigene Herausforderung. Warte auf eine Antwort, oder drück **Zurückziehen**.
refusal-not-challenger = Nur wer herausgefordert hat, kann das zurückziehen. Nimmt niemand an, verfällt die Herausforderung von selbst.
refusal-opponent-erased = Dein Gegner aus dieser Partie ist nicht mehr gespeichert. Fordere mit `{ COMMAND("start") }` jemanden heraus.
refusal-reset-not-allowed = Diese Partie kann nur beenden, wer mitspielt oder die Berechtigung „Nachrichten verwalten“ hat. Starte mit `{ COMMAND("start") }` eine eigene.
refusal-no-offer = Dieses Angebot gilt nicht mehr. Spiel weiter, oder mach ein neues.
refusal-own-offer = Dieses Angebot kommt von dir, antworten muss dein Gegner. Du kannst inzwischen weiterspielen.
refusal-draw-declined = Gato lehnt das Remis ab: Er hofft noch auf den Sieg. Spiel weiter, oder drück **Aufgeben**.
refusal-not-idle = Niemand hat die Zeit überschritten, also gibt es keinen Sieg zu beanspruchen. Spiel weiter.
refusal-out-of-time = Deine Zeit war abgelaufen. Das Brett zeigt gleich, wie es weitergeht.
refusal-not-the-winner = Dieser Sieg steht dir nicht zu. Mach deinen Zug, oder drück **Aufgeben**.
refusal-nothing-to-undo = Du hast noch keinen Zug, den du zurücknehmen könntest. Mach erst einen.
refusal-no-help-between-people = Gegen eine andere Person gibt es keine Tipps und kein Rückgängig. Nutze nach der Partie `{ COMMAND("review") }`.
refusal-search-full = Gato hat gerade zu viel im Kopf. Versuch es in ein paar Sekunden noch einmal.
refusal-search-cancelled = Die Partie ging weiter, während Gato nachdachte. Frag am neuesten Brett noch einmal.
refusal-search-failed = Gato hat den Faden verloren. Nichts hat sich geändert; versuch es noch einmal.
refusal-unknown-match = Diese Partie ist nicht gespeichert. Nutze `{ COMMAND("review") }` und wähle eine aus der Liste.
refusal-server-only = Das geht nur auf einem Server. Nutze den Befehl dort.
refusal-overloaded = Gato ist gerade ausgelastet, und nichts hat sich geändert. Versuch es in ein paar Sekunden noch einmal.
refusal-too-fast = Das waren zu viele Aktionen auf einmal, darum wurde diese nicht ausgeführt. Warte eine Sekunde und versuch es noch einmal.
refusal-not-saved = Gato konnte seinen Speicher nicht erreichen, darum hat sich nichts geändert. Versuch es gleich noch einmal.
refusal-changed-elsewhere = Die Partie hat sich genau in diesem Moment geändert, darum wurde das nicht ausgeführt. Sieh sie dir mit `{ COMMAND("board") }` an.
refusal-outdated = Diesen Befehl oder Button kennt Gato nicht. `{ COMMAND("help") }` zeigt, was es gibt.
refusal-failed = Bei Gato ist etwas schiefgegangen. `{ COMMAND("board") }` zeigt, wie die Partie steht.
refusal-not-your-turn = Du bist nicht am Zug. Warte, bis { $member } zieht.
refusal-may-claim = Die Zeit dafür ist um, also kannst du stattdessen den Sieg beanspruchen.
refusal-not-your-challenge = Diese Herausforderung ist für { $member }. Starte mit `{ COMMAND("start") }` eine eigene.
refusal-channel-not-allowed = In diesem Kanal dürfen keine Partien starten. Nutze `{ COMMAND("start") }` in { OR($channels) }.
refusal-too-long = Dieser Text ist zu lang. Bleib bei höchstens { $limit } Zeichen.
refusal-too-many-matches = Gato hat sein Limit von { $limit } laufenden Partien erreicht. Versuch es in ein paar Minuten noch einmal.
refusal-match-here = In diesem Kanal läuft schon eine Partie „{ $game }“.
refusal-challenge-here = In diesem Kanal wartet schon eine Herausforderung zu „{ $game }“.
refusal-see-board = Hier ist sie: { $link }
refusal-wait-or-reset = Warte, bis sie vorbei ist, oder bitte einen der Spieler, `{ COMMAND("reset") }` zu nutzen.
refusal-open-challenge = Diese Herausforderung ist für alle offen, also gibt es nichts abzulehnen. Sie verfällt von selbst.
refusal-binding = Diese Partie zählt, darum lässt sie sich weder neu starten noch abbrechen. Spiel weiter, oder drück **Aufgeben**.
refusal-rated-restart = Eine begonnene gewertete Partie braucht ein Ergebnis. Spiel weiter, oder drück **Aufgeben**.
refusal-offer-waiting = Die Frage deines Gegners steht noch am Brett. Beantworte sie zuerst.
refusal-no-draws = In diesem Spiel gibt es kein Remis. Spiel weiter.
refusal-no-help-here = Diese Partie zählt, darum gibt es keine Tipps und kein Rückgängig. Spiel sie zu Ende, und übe dann mit beidem.
refusal-search-limit = Gato arbeitet schon an mehreren Dingen für dich. Frag noch einmal, wenn sie erledigt sind.
refusal-maybe-saved = Gatos Speicher antwortet nicht, darum ist noch unklar, ob das gespeichert wurde. Wenn ja, zeigt es das Brett, sobald der Speicher wieder da ist.
refusal-game-failed = Der Code dieses Spiels hatte einen Fehler, und nichts hat sich geändert. Versuch etwas anderes, oder nutze `{ COMMAND("reset") }`.
refusal-game-missing = In diesem Kanal liegt eine Partie eines Spiels, das gerade nicht installiert ist. Sie bleibt erhalten, bis es wieder da ist; ein Mitglied mit „Nachrichten verwalten“ kann sie mit `{ COMMAND("reset") }` entfernen.

pace-fast = schnell: 30 s pro Zug
pace-normal = Normaltempo
pace-slow = langsam: 1 Tag pro Zug
pace-blitz = Blitz 5+3
pace-rapid = Rapid 15+10
