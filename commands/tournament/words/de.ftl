command-tournament = turnier
    .description = Veranstalte ein Turnier in diesem Kanal
command-tournament-create = erstellen
    .description = Die Anmeldung für ein Turnier öffnen
command-tournament-game = spiel
    .description = Was gespielt wird
command-tournament-format = modus
    .description = Jeder gegen jeden bis 16 Spieler; Schweizer System oder K.-o.-System bis 128
command-tournament-pace = tempo
    .description = Die Zeit pro Zug oder pro Partie (ohne Angabe normal)
command-tournament-rounds = runden
    .description = Die Rundenzahl im Schweizer System (Standard: genug, um einen Sieger zu finden)
command-tournament-starts-in = start-in
    .description = Minuten, bis es von selbst beginnt
command-tournament-starts-at = start-um
    .description = Wann es beginnt, in der Zeitzone des Servers: 20:00, Freitag 20 Uhr, 2027-01-15 20:00
command-tournament-repeat = wiederholen
    .description = Zur selben Uhrzeit wiederholen, bis es abgebrochen wird
command-tournament-name = titel
    .description = Wie es heißen soll
command-tournament-start = starten
    .description = Die Anmeldung schließen und die erste Runde beginnen
command-tournament-standings = tabelle
    .description = Die Tabelle des Turniers in diesem Kanal zeigen
command-tournament-history = chronik
    .description = Die vergangenen Turniere dieses Servers zeigen
command-tournament-leave = verlassen
    .description = Das Turnier verlassen und deine laufende Partie darin aufgeben
command-tournament-remove = entfernen
    .description = Ein Mitglied aus dem Turnier nehmen
command-tournament-member = mitglied
    .description = Wer entfernt wird
command-tournament-cancel = abbrechen
    .description = Das Turnier ohne Sieg beenden und nicht mehr wiederholen

tournament-format-round-robin = Jeder gegen jeden
tournament-format-swiss = Schweizer System
tournament-format-knockout = K.-o.-System

tournament-title = 🏆 **Turnier: { $game }**
tournament-organiser = Veranstaltet von { $organiser }.
tournament-starts-at = Es beginnt { $date } ({ $when }).
tournament-every =
    { $every ->
        [daily] Jeden Tag
       *[weekly] Jede Woche
    }
tournament-time-fillers = um am uhr h
tournament-no-time-zone = Dieser Server hat keine Zeitzone, also gilt UTC: Prüfe die Uhrzeit auf der Karte. Wer „Server verwalten“ hat, kann sie mit `{ COMMAND("settings", "server") }` einstellen.
tournament-sign-up = Die Anmeldung ist offen: { $link }
tournament-reminder = ⏰ Es beginnt { $when }. Wenn du nicht spielen kannst, melde dich hier ab: { $link }
tournament-starts-on-command = Es beginnt, sobald die Turnierleitung `{ COMMAND("tournament", "start") }` nutzt.
tournament-rounds = Runden: { $rounds }, wenn genug mitspielen.
tournament-rules =
    Ein Duell besteht aus zwei Partien mit Seitenwechsel. { $race ->
        [yes] Bei je einem Sieg entscheidet der schnellere, wenn er auf dem Brett errungen wurde.{ " " }
       *[no] { "" }
    }{ $format ->
        [knockout] Bei Gleichstand folgt ein Stechen.
       *[other] Ein gewonnenes Duell bringt 1 Punkt, ein unentschiedenes ½.
    } Wer die Zeit überschreitet, verliert die Partie.
tournament-entrants = **Angemeldet: { $count } von { $limit }**
button-tournament-join = Mitmachen
button-tournament-leave = Verlassen
button-tournament-here = Ich bin da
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
tournament-late-entry = Du kannst noch mitmachen und spielst dann ab der nächsten Runde.
tournament-game-missing = ⚠️ Dieses Spiel ist gerade nicht installiert. Das Turnier geht weiter, sobald es wieder da ist.
tournament-barred = ⚠️ Gato kann hier keine Threads öffnen oder keine Bretter darin posten, also wartet die Runde. Gib Gato „Kanal ansehen“, „Öffentliche Threads erstellen“ und „Nachrichten in Threads senden“, und prüfe, ob der Server noch Platz für Threads hat.
tournament-host-silent = ⚠️ Dieser Bot kann nicht prüfen, ob die Partien beginnen dürfen, also wartet die Runde. Sag denen Bescheid, die ihn betreiben.
tournament-refused = ⚠️ Das Duell in { $thread } darf nicht gespielt werden. Wer abgelehnt wird, scheidet aus.
tournament-rate-limited = ⏳ Discord begrenzt, wie schnell Threads geöffnet werden. Die übrigen Bretter folgen { $when }.
tournament-cut-short = Es endete vorzeitig, weil nicht alle einen neuen Gegner bekommen konnten.
tournament-no-champion = Niemand war mehr übrig, um den Titel zu holen.
tournament-given-up =
    { $why ->
        [missed] Gato war zur Startzeit nicht da. Der nächste Termin bleibt bestehen.
       *[stalled] { $days } Tage lang konnte nicht gespielt werden, also hat Gato es beendet.
    }
tournament-ended = 🏆 **Das Turnier in „{ $game }“ ist vorbei!**
tournament-named-ended = 🏆 **{ $name } ist vorbei!**
tournament-repeat-stops = Das war { $nights }-mal in Folge ohne Teilnahme, also wird es nicht mehr wiederholt.
tournament-see-card = Ergebnisse: { $link }
tournament-picture =
    { $format ->
        [knockout] Der Turnierbaum
       *[other] Die Kreuztabelle
    }: { $title }. Die Turnierübersicht enthält dasselbe als Text.
tournament-started = { $member } hat das Turnier gestartet. Jedes Duell bekommt einen Thread, und seine Spieler einen Ping. Hier kannst du es verfolgen: { $link }
tournament-cancelled = { $member } hat das Turnier abgebrochen.
tournament-repeat-cancelled = { $member } hat das Turnier abgebrochen, und es wird nicht mehr wiederholt.
tournament-removed = { $member } hat { $removed } aus dem Turnier genommen.
tournament-left = Du hast das Turnier verlassen.
tournament-history = **Vergangene Turniere dieses Servers**
tournament-players = Teilnehmende: { $count }
tournament-titles =
    🏆 { $game }: { $count } { $count ->
        [one] Turniersieg
       *[other] Turniersiege
    }

tournament-thread = Runde { $round }, Brett { $board }: { $one } – { $other }
tournament-thread-plain = Runde { $round }, Brett { $board }
tournament-board = **{ $game }** · Runde { $round }, Partie { $number } von 2
tournament-play-off-board = **{ $game }** · Runde { $round }, Partie { $number } im Stechen
tournament-first-game = -# Teil des Turniers in { $channel }. Ein Duell besteht aus zwei Partien mit Seitenwechsel.
tournament-walkover = Die andere Seite ist nicht mehr im Turnier, also gewinnt **{ $name }** das Duell.
tournament-stopped = Das Turnier wurde abgebrochen, darum endet diese Partie hier.
tournament-second-game =
    { $how ->
        [drawn] Die letzte Partie endete remis.
        [race]
            { $player } hat die letzte Partie in { $moves } { $moves ->
                [one] Zug
               *[other] Zügen
            } gewonnen. Bei je einem Sieg entscheidet der schnellere das Duell.
       *[won] { $player } hat die letzte Partie gewonnen.
    }
tournament-play-off = Das Duell steht gleich, also folgt ein **Stechen**: zwei weitere Partien und notfalls eine Entscheidungspartie.
tournament-decider = Weiter Gleichstand, also **entscheidet eine Partie**, mit ausgelosten Seiten. Bei Remis kommt { $player } weiter.
tournament-check-in = { $player }, du hast die erste Partie verpasst. Wenn du da bist, sag Bescheid: Dann bleibst du dabei, auch wenn die andere Seite nicht zieht.
tournament-checked-in = Notiert: Du bist da. Zieh, wenn du an der Reihe bist.
tournament-verdict =
    { $by ->
        [quicker-win] { $player } **gewinnt das Duell** mit dem schnelleren Sieg.
        [play-off] { $player } **gewinnt das Stechen**.
        [held-draw] { $player } hat das Remis gehalten und **kommt weiter**.
        [withdrawal] { $player } **gewinnt das Duell**, weil die andere Seite ausgeschieden ist.
        [draw] **Das Duell endet unentschieden**: je ein halber Punkt.
        [forfeit] { $player } **gewinnt das Duell**. Die andere Seite ist nicht angetreten und scheidet aus.
        [nobody] Niemand ist angetreten, also scheiden beide aus.
       *[games] { $player } **gewinnt das Duell**.
    }

tournament-player = Spieler { $number }
tournament-bye-short = frei
tournament-round-short = R{ $round }
tournament-points-short = Pkt.
tournament-tie-break-short =
    { $format ->
        [swiss] Bh
       *[other] SB
    }
tournament-standing =
    { $rank }\. { $name }: **{ $points }** { $results } ({ $tieBreaks }) { $withdrawn ->
        [left] (ausgestiegen)
        [removed] (entfernt)
        [absent] (nicht angetreten)
       *[no] { "" }
    }
tournament-legend = -# + Sieg, = Remis, − Niederlage, gegen den Spieler auf diesem Platz.
tournament-tie-breaks =
    -# Feinwertungen, der Reihe nach: { $format ->
        [swiss] Buchholz (die Punkte der Gegner) / Sonneborn-Berger
       *[other] Sonneborn-Berger (die Punkte der Besiegten, bei Remis die Hälfte)
    } / Partiepunkte. Bei völligem Gleichstand wird der Platz geteilt.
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
        [play-off] { $one } schlägt { $other } im Stechen, { $score }
        [held-draw] { $one } hält gegen { $other } die Entscheidungspartie remis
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
refusal-tournament-none = In diesem Kanal gibt es kein solches Turnier. Eröffne eins mit `{ COMMAND("tournament", "create") }`.
refusal-tournament-over = Dieses Turnier ist vorbei. Eröffne ein neues mit `{ COMMAND("tournament", "create") }`.
refusal-tournament-begun = Das Turnier hat schon begonnen. Verfolge es mit `{ COMMAND("tournament", "standings") }`; wer mitspielt, kann mit `{ COMMAND("tournament", "leave") }` aussteigen.
refusal-tournament-entered = Du bist schon angemeldet. Du bekommst einen Ping, sobald dein erstes Brett bereit ist.
refusal-tournament-not-entered = Du spielst in diesem Turnier nicht mit, also kannst du es nicht verlassen.
refusal-tournament-member-not-entered = Dieses Mitglied spielt in diesem Turnier nicht mit. `{ COMMAND("tournament", "standings") }` zeigt, wer dabei ist.
refusal-tournament-full = Dieses Turnier ist mit { $limit } Spielern voll. Du kannst mitmachen, wenn jemand aussteigt.
refusal-tournament-too-few = Ein Turnier braucht mindestens { $limit } Spieler. Warte, bis weitere **Mitmachen** drücken.
refusal-tournament-not-organiser = Das darf nur die Turnierleitung oder ein Mitglied mit „Nachrichten verwalten“. Frag dort nach.
refusal-tournament-barred = Bei diesem Turnier kannst du nicht mitmachen: Du bist ausgeschieden oder hast jemanden entfernt. Beim nächsten geht es wieder.
refusal-tournament-own-result = Du nimmst an diesem Turnier teil, also könnte das dein eigenes Ergebnis ändern. Frag ein Mitglied mit „Nachrichten verwalten“, das nicht mitspielt, oder gib mit `{ COMMAND("tournament", "leave") }` auf.
refusal-tournament-not-awaited = Dieser Knopf ist für die beiden in diesem Duell, solange es läuft.
refusal-tournament-no-history = Im letzten Jahr wurde auf diesem Server kein Turnier beendet. Mit `{ COMMAND("tournament", "create") }` eröffnest du eines.
refusal-tournament-two-starts = `start-in` und `start-um` sagen beide, wann es beginnt. Gib nur eines an.
refusal-tournament-repeat-needs-time = Ein Turnier, das sich wiederholt, braucht eine Uhrzeit. Gib auch `start-um` an, etwa `Freitag 20:00`.
refusal-time-unreadable = Gato erkennt darin keine Uhrzeit. Schreib sie wie `20:00`, `Freitag 20:00` oder `2027-01-15 20:00`, für { $zone }, oder füge einen Discord-Zeitstempel ein.
refusal-time-past = Diese Zeit ist in { $zone } schon vorbei. Gib eine spätere an.
refusal-time-too-far = Das ist mehr als ein Jahr entfernt. Gib eine frühere Zeit an.
refusal-time-half-of-day = Das kann morgens oder abends sein. Schreib es wie `20:00` oder `08:00`.
refusal-time-date-order = Tag und Monat werden je nach Land anders herum geschrieben, also ist so ein Datum mehrdeutig. Stell das Jahr voran, wie in `2027-01-15 20:00`.
refusal-time-clock-change = Genau dann wird in { $zone } die Uhr umgestellt, also gibt es diese Zeit zweimal oder gar nicht. Wähle eine andere, oder füge einen Discord-Zeitstempel ein.
