command-tournament = turnier
    .description = Veranstalte ein Turnier in diesem Kanal
command-tournament-create = erstellen
    .description = Die Anmeldung für ein Turnier öffnen
command-tournament-game = spiel
    .description = Was gespielt wird
command-tournament-format = modus
    .description = Jeder gegen jeden bis 16 Spieler; Schweizer System oder K.-o.-System bis 128
command-tournament-pace = tempo
    .description = Die Zeit pro Zug (Standard: normal)
command-tournament-rounds = runden
    .description = Die Rundenzahl im Schweizer System (Standard: genug, um einen Sieger zu finden)
command-tournament-starts-in = start-in
    .description = Minuten, bis es von selbst beginnt
command-tournament-start = starten
    .description = Die Anmeldung schließen und die erste Runde beginnen
command-tournament-standings = tabelle
    .description = Die Tabelle des Turniers in diesem Kanal zeigen
command-tournament-leave = verlassen
    .description = Das Turnier verlassen und deine laufende Partie darin aufgeben
command-tournament-remove = entfernen
    .description = Ein Mitglied aus dem Turnier nehmen
command-tournament-member = mitglied
    .description = Wer entfernt wird
command-tournament-cancel = abbrechen
    .description = Das Turnier ohne Sieger beenden

tournament-format-round-robin = Jeder gegen jeden
tournament-format-swiss = Schweizer System
tournament-format-knockout = K.-o.-System

tournament-title = 🏆 **Turnier: { $game }**
tournament-organiser = Veranstaltet von { $organiser }.
tournament-starts-at = Es beginnt { $when }.
tournament-starts-on-command = Es beginnt, sobald die Turnierleitung `{ COMMAND("tournament") } starten` nutzt.
tournament-rounds = Runden: { $rounds }, wenn genug mitspielen.
tournament-rules =
    Ein Duell besteht aus zwei Partien mit Seitenwechsel. Bei je einem Sieg entscheidet der schnellere. { $format ->
        [knockout] Steht es dann noch gleich, kommt weiter, wer höher gesetzt ist.
       *[other] Ein gewonnenes Duell bringt 1 Punkt, ein unentschiedenes ½.
    } Wer die Zeit überschreitet, verliert die Partie.
tournament-entrants = **Angemeldet: { $count } von { $limit }**
button-tournament-join = Mitmachen
button-tournament-leave = Verlassen
button-tournament-standings = Tabelle
button-tournament-all-standings = Ganze Tabelle
tournament-page = Seite { $page } von { $pages }
tournament-status =
    { $stage ->
        [finished] Endstand
        [cancelled] Abgebrochen
        [called-off] Abgesagt: weniger als { $least } Anmeldungen
       *[playing] Runde { $round } von { $rounds }
    }
tournament-live = Laufende Partien: { $boards }
tournament-resting = { $name } ist in dieser Runde spielfrei.
tournament-game-missing = ⚠️ Dieses Spiel ist gerade nicht installiert. Das Turnier geht weiter, sobald es wieder da ist.
tournament-barred = ⚠️ Gato kann hier keine Threads öffnen, darum wartet die Runde. Gib ihm „Kanal ansehen“, „Öffentliche Threads erstellen“ und „Nachrichten in Threads senden“.
tournament-cut-short = Es endete vorzeitig, weil nicht alle einen neuen Gegner bekommen konnten.
tournament-no-champion = Niemand war mehr übrig, um den Titel zu holen.
tournament-ended = 🏆 **Das Turnier in „{ $game }“ ist vorbei!**
tournament-see-card = Ergebnisse: { $link }
tournament-picture =
    { $format ->
        [knockout] Der Turnierbaum
       *[other] Die Kreuztabelle
    }: { $title }. Die Turnierübersicht enthält dasselbe als Text.
tournament-started = { $member } hat das Turnier gestartet. Jedes Duell bekommt einen Thread, und seine Spieler einen Ping. Hier kannst du es verfolgen: { $link }
tournament-cancelled = { $member } hat das Turnier abgebrochen.
tournament-removed = { $member } hat { $removed } aus dem Turnier genommen.
tournament-left = Du hast das Turnier verlassen.
tournament-titles =
    🏆 { $game }: { $count } { $count ->
        [one] Turniersieg
       *[other] Turniersiege
    }

tournament-thread = Runde { $round }, Brett { $board }: { $one } – { $other }
tournament-board = **{ $game }** · Runde { $round }, Partie { $number } von 2
tournament-first-game = -# Teil des Turniers in { $channel }. Ein Duell besteht aus zwei Partien mit Seitenwechsel.
tournament-walkover = Die andere Seite ist nicht mehr im Turnier, also gewinnt **{ $name }** das Duell.
tournament-stopped = Das Turnier wurde abgebrochen, darum endet diese Partie hier.
tournament-second-game =
    { $drawn ->
        [yes] Die erste Partie endete remis.
       *[no]
            { $player } hat die erste Partie in { $moves } { $moves ->
                [one] Zug
               *[other] Zügen
            } gewonnen. Bei je einem Sieg entscheidet der schnellere das Duell.
    }
tournament-verdict =
    { $by ->
        [quicker-win] { $player } **gewinnt das Duell** mit dem schnelleren Sieg.
        [seed] Das Duell endet unentschieden. { $player } ist höher gesetzt und **kommt weiter**.
        [draw] **Das Duell endet unentschieden**: je ein halber Punkt.
        [forfeit] { $player } **gewinnt das Duell**. Die andere Seite ist nicht angetreten und scheidet aus.
        [nobody] Niemand ist angetreten, also scheiden beide aus.
       *[games] { $player } **gewinnt das Duell**.
    }

tournament-player = Spieler { $number }
tournament-bye-short = frei
tournament-round-short = R{ $round }
tournament-points-short = Pkt.
tournament-standing =
    { $rank }\. { $name }: **{ $points }** { $results } { $withdrawn ->
        [left] (ausgestiegen)
        [removed] (entfernt)
        [absent] (nicht angetreten)
       *[no] { "" }
    }
tournament-legend = -# + Sieg, = Remis, − Niederlage, gegen den Spieler auf diesem Platz.
tournament-seeded = { $name } ({ $seed })
tournament-stage =
    { $left ->
        [1] **Finale**
        [2] **Halbfinale**
        [3] **Viertelfinale**
       *[other] **Runde { $round }**
    }
tournament-result =
    { $by ->
        [games] { $one } schlägt { $other }, { $score }
        [quicker-win] { $one } schlägt { $other } mit dem schnelleren Sieg
        [seed] { $one } spielt gegen { $other } unentschieden und ist höher gesetzt
        [forfeit] { $one } gewinnt kampflos gegen { $other }
        [bye] { $one } hat ein Freilos
        [nobody] { $one } und { $other } verlieren beide kampflos
       *[playing] { $one } gegen { $other }, { $score }
    }

tournament-permission =
    { $permission ->
        [view-channel] „Kanal ansehen“
        [send-messages] „Nachrichten senden“
        [create-threads] „Öffentliche Threads erstellen“
       *[send-in-threads] „Nachrichten in Threads senden“
    }
refusal-tournament-permissions = Für ein Turnier braucht Gato hier { AND($permissions) }. Bitte einen Admin darum, oder nimm einen anderen Kanal.
refusal-tournament-text-channel = Ein Turnier öffnet Threads und braucht darum einen normalen Textkanal. Nutze den Befehl dort.
refusal-tournament-channel = In diesem Kanal dürfen keine Partien starten. Erstelle das Turnier in { OR($channels) }.
refusal-tournament-moderators-only = Auf diesem Server erstellt nur das Moderationsteam Turniere. Frag ein Mitglied mit „Nachrichten verwalten“.
refusal-tournament-own-threads = Ein Turnier öffnet Threads, und dir fehlt hier „Öffentliche Threads erstellen“. Frag ein Mitglied, das diese Berechtigung hat.
refusal-tournament-rounds-need-swiss = Die Rundenzahl lässt sich nur im Schweizer System wählen. Nimm diesen Modus, oder lass `runden` weg.
refusal-tournament-here = In diesem Kanal gibt es schon ein Turnier: { $link } Warte, bis es vorbei ist, oder nimm einen anderen Kanal.
refusal-tournament-none = In diesem Kanal gibt es kein solches Turnier. Eröffne eins mit `{ COMMAND("tournament") } erstellen`.
refusal-tournament-over = Dieses Turnier ist vorbei. Eröffne ein neues mit `{ COMMAND("tournament") } erstellen`.
refusal-tournament-begun = Das Turnier hat schon begonnen. Verfolge es mit `{ COMMAND("tournament") } tabelle`; wer mitspielt, kann mit `{ COMMAND("tournament") } verlassen` aussteigen.
refusal-tournament-entered = Du bist schon angemeldet. Du bekommst einen Ping, sobald dein erstes Brett bereit ist.
refusal-tournament-not-entered = Du spielst in diesem Turnier nicht mit, also kannst du es nicht verlassen.
refusal-tournament-member-not-entered = Dieses Mitglied spielt in diesem Turnier nicht mit. `{ COMMAND("tournament") } tabelle` zeigt, wer dabei ist.
refusal-tournament-full = Dieses Turnier ist mit { $limit } Spielern voll. Du kannst mitmachen, wenn jemand aussteigt.
refusal-tournament-too-few = Ein Turnier braucht mindestens { $limit } Spieler. Warte, bis weitere **Mitmachen** drücken.
refusal-tournament-not-organiser = Das darf nur die Turnierleitung oder ein Mitglied mit „Nachrichten verwalten“. Frag dort nach.
