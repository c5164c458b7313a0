button-daily = Tagesrätsel spielen
button-share = Teilen
button-practise = Üben

command-daily = raetsel
    .description = Das heutige Rätsel in „Fang die Katze“, für alle gleich

daily-name = Tagesrätsel
daily-title = Tagesrätsel { $date }
daily-difficulty = Schwierigkeit { $level } von { $highest }
daily-counts = Dieser erste Versuch zählt.
daily-practice = Das ist zum Üben: Nur dein erster Versuch zählt.
daily-trapped =
    Du hast die Katze mit { $count } { $count ->
        [one] Sperre
       *[other] Sperren
    } gefangen.
daily-escaped =
    Die Katze ist nach { $count } { $count ->
        [one] Sperre
       *[other] Sperren
    } entwischt.
daily-gave-up = Du hast aufgegeben.
daily-walled-in = Die Katze war schon eingeschlossen, darum zählt dein Versuch als gewonnen.
daily-streak =
    Serie: { $days } { $days ->
        [one] Tag
       *[other] Tage
    }.
daily-table = Heute auf diesem Server ({ $players } Spieler)
daily-won =
    { $count } { $count ->
        [one] Sperre
       *[other] Sperren
    }
daily-lost = entwischt
daily-resigned = aufgegeben
daily-share = Zum Kopieren:
daily-share-won =
    Gato-Tagesrätsel { $date } 🐱 mit { $count } { $count ->
        [one] Sperre
       *[other] Sperren
    } gefangen
daily-share-lost = Gato-Tagesrätsel { $date } 🐈 entwischt
daily-share-resigned = Gato-Tagesrätsel { $date } 🏳️ aufgegeben
daily-next = Das nächste Rätsel kommt { $when }.

daily-par = Par { $par }
daily-scoring = Gezählt werden deine Sperren, bis die Katze eingeschlossen ist. Par ist Gatos eigenes Ergebnis.
daily-overnight = Der Tag dieses Rätsels ist vorbei, aber dein Versuch zählt noch dafür. Spiel zu Ende oder gib auf, um das heutige zu bekommen.
daily-at-par = Das ist Par.
daily-under-par = Das ist { $count } unter Par.
daily-over-par = Das ist { $count } über Par.
daily-table-past = { $date } auf diesem Server ({ $players } Spieler, Par { $par })
daily-card-won =
    🐱 { $member } hat die Katze mit { $count } { $count ->
        [one] Sperre
       *[other] Sperren
    } gefangen.
daily-card-lost = 🐈 { $member } hat die Katze nicht erwischt.
daily-card-resigned = 🏳️ { $member } hat aufgegeben.
daily-invitation = Schließ die Katze mit möglichst wenigen Sperren ein. Nur du siehst dein Brett, und dein erster Versuch zählt.
daily-profile =
    Serie im Tagesrätsel: { $days } { $days ->
        [one] Tag
       *[other] Tage
    }

refusal-daily-spoiler = Das ist das Brett des Tagesrätsels, darum spielt Gato es noch nicht und hilft auch nicht dabei. Beende erst deinen Versuch mit `{ COMMAND("daily") }`.
refusal-daily-read-only = Du kannst in diesem Kanal nicht schreiben. Nutze `{ COMMAND("daily") }` in einem, in dem du es kannst, und teile von dort.
refusal-daily-no-result = Für diesen Tag hast du kein Ergebnis zum Teilen. Mit `{ COMMAND("daily") }` spielst du das heutige Rätsel.
refusal-daily-shared = Du hast dieses Ergebnis in diesem Kanal schon geteilt.
refusal-daily-under-way = Dein gewerteter Versuch läuft noch, darum muss das Üben warten. Mit `{ COMMAND("daily") }` kehrst du zu ihm zurück.
refusal-daily-unplayed = Das heutige Rätsel kannst du erst nach dem gewerteten Versuch üben. Beginne ihn mit `{ COMMAND("daily") }`.
