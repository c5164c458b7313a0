button-erase = Meine Daten löschen
button-keep = Behalten
button-players-role = 🔔 Pings an oder aus

command-settings = einstellungen
    .description = Deine Einstellungen und die des Servers
command-settings-me = ich
    .description = Deine eigenen Einstellungen ansehen oder ändern
command-settings-me-boards = bretter
    .description = Bretter als Text eignen sich für Screenreader
command-settings-me-boards-image = Bild
command-settings-me-boards-text = Text
command-settings-me-pings = pings
    .description = Ob Gato dich anpingt, wenn du am Zug bist
command-settings-server = server
    .description = Die Einstellungen des Servers ansehen oder mit „Server verwalten“ ändern
command-settings-server-language = sprache
    .description = Die Sprache der Bretter
command-settings-server-language-automatic = je nachdem, wer die Partie startet
command-settings-server-idle-minutes = warteminuten
    .description = Wie lange man die andere Seite warten lassen darf
command-settings-server-allow-channel = kanal-erlauben
    .description = Einen Kanal zu denen hinzufügen, in denen Partien starten dürfen
command-settings-server-remove-channel = kanal-entfernen
    .description = Einen Kanal von dieser Liste nehmen
command-settings-server-all-channels = alle-kanäle
    .description = Die Liste leeren, damit Partien überall starten dürfen
command-settings-server-theme = design
    .description = Das Aussehen der Bretter
command-settings-server-theme-classic = Klassisch
command-settings-server-theme-night = Nacht
command-settings-server-theme-contrast = Hoher Kontrast
command-settings-server-daily-channel = rätselkanal
    .description = Das Tagesrätsel und die Tabelle von gestern täglich in diesem Kanal posten
command-settings-server-daily-post = rätsel-posten
    .description = False beendet den täglichen Post
command-settings-server-tournaments = turniere
    .description = Wer Turniere erstellen darf
command-settings-server-tournaments-everyone = alle
command-settings-server-tournaments-moderators = Moderationsteam
command-settings-server-time-zone = zeitzone
    .description = Wo eingegebene Uhrzeiten gelten: eine Stadt, etwa Europe/Berlin
command-settings-server-players-role = spielerrolle
    .description = Die Rolle, die bei offenen Herausforderungen und neuen Turnieren gepingt wird
command-settings-server-champion-role = siegerrolle
    .description = Die Rolle für den Sieg im letzten Turnier
command-settings-server-clear-role = rolle-entfernen
    .description = Eine dieser Rollen nicht mehr verwenden
command-settings-erase = vergessen
    .description = Nach einer Rückfrage alles löschen, was Gato über dich speichert

refusal-needs-manage-server = Um die Einstellungen des Servers zu ändern, brauchst du die Berechtigung „Server verwalten“. Deine eigenen findest du unter `{ COMMAND("settings", "me") }`.
refusal-too-many-channels = Die Liste fasst höchstens { $limit } Kanäle. Entferne erst einen.
refusal-no-channel-list = Nichts geändert: Es gibt keine Liste, also dürfen Partien in jedem Kanal starten. Um das einzuschränken, füge jeden erlaubten Kanal mit `kanal-erlauben` hinzu.
refusal-channel-not-listed = Nichts geändert: { $channel } steht nicht auf der Liste. Sie enthält { AND($channels) }.
refusal-last-channel = Nichts geändert: { $channel } ist der einzige Kanal auf der Liste, und eine leere Liste gibt alle Kanäle frei. Füge mit `kanal-erlauben` einen weiteren hinzu, oder gib mit `alle-kanäle:True` alle frei.
refusal-channel-both-ways = Nichts geändert: Ein Kanal kann nicht zugleich erlaubt und entfernt werden. Gib nur eins von beidem an.
refusal-daily-both-ways = Nichts geändert: `rätselkanal` startet den täglichen Post, und `rätsel-posten:False` beendet ihn. Gib nur eins von beidem an.
refusal-daily-needs-channel = Nichts geändert: Der tägliche Post hat keinen Kanal. Wähle einen mit `rätselkanal`.
refusal-daily-needs-gato = Nichts geändert: Gato ist hier nur als App eines Mitglieds und kann nicht von sich aus posten. Füge Gato erst diesem Server hinzu.
refusal-channel-elsewhere = Nichts geändert: Dieser Kanal gehört nicht zu diesem Server. Wähle einen aus der Liste von Discord.
refusal-unknown-time-zone = Nichts geändert: Diese Zeitzone kennt Gato nicht. Tippe auf Englisch eine große Stadt in deiner Nähe, etwa `Vienna` oder `Europe/Berlin`, und wähle aus der Liste. Ein Kürzel oder Versatz würde der Zeitumstellung nicht folgen.
refusal-role-both-ways = Nichts geändert: Eine Rolle lässt sich nicht zugleich wählen und entfernen. Gib nur eines von beiden an.
refusal-role-shared = Nichts geändert: Die Spielerrolle können sich alle nehmen, also muss die Siegerrolle eine andere sein.
refusal-role-gone = Gato kann { $role } nicht vergeben: Diese Rolle gibt es hier nicht. Wer „Server verwalten“ hat, kann eine andere wählen.
refusal-role-automatic = Gato kann { $role } nicht vergeben: Discord bestimmt, wer sie hat. Lege dafür eine neue Rolle an.
refusal-role-powerful = Gato vergibt { $role } nicht: Die Rolle hat Moderationsrechte, im Server oder in einem Kanal. Ein Admin kann sie ihr nehmen oder eine Rolle ohne solche Rechte wählen.
refusal-role-needs-permission = Gato kann { $role } nicht vergeben: Dazu muss Gato auf diesem Server sein und „Rollen verwalten“ haben. Ein Admin erlaubt das unter Servereinstellungen → Rollen.
refusal-role-too-high = Gato kann { $role } nicht vergeben: Sie steht über Gatos eigener Rolle. Ein Admin kann sie unter Servereinstellungen → Rollen nach unten ziehen.
refusal-no-players-role = Dieser Server pingt für Partien keine Rolle mehr, also gibt es nichts ein- oder auszuschalten.

settings-saved = Gespeichert.
settings-mine = Deine Einstellungen
settings-boards =
    { $asText ->
        [yes] Bretter: Text
       *[no] Bretter: Bilder
    }
settings-pings =
    { $on ->
        [yes] Ping, wenn du am Zug bist: an
       *[no] Ping, wenn du am Zug bist: aus
    }
settings-server = Die Einstellungen dieses Servers
settings-language = Sprache der Bretter: { $language }
settings-channels =
    { COUNT($channels) ->
        [0] Partien dürfen in jedem Kanal starten
       *[other] Partien dürfen starten in: { AND($channels) }
    }
settings-idle =
    Wartezeit in neuen Partien: { $minutes } { $minutes ->
        [one] Minute
       *[other] Minuten
    }
settings-confirm-erase = Das löscht deine Ergebnisse, Wertungen, deine Rätselserie und deine Einstellungen auf allen Servern und entfernt dich aus deinen beendeten Partien. Das ist endgültig. Eine gewertete Partie, die du gerade spielst, gilt als aufgegeben; jede andere läuft weiter.
settings-unchanged = Nichts geändert: So war es schon eingestellt.
settings-changed = { $setting } **(geändert)**
settings-theme = Design: { $theme }
settings-daily = Das Tagesrätsel wird in { $channel } gepostet
settings-no-daily = Das Tagesrätsel wird nicht gepostet
settings-daily-needs = Das heutige Rätsel folgt innerhalb einer Minute, falls es nicht schon gepostet wurde. Bleibt es aus, gib Gato dort die Berechtigungen „Kanal ansehen“, „Nachrichten senden“ und „Dateien anhängen“.
settings-tournaments =
    { $moderated ->
        [yes] Nur das Moderationsteam erstellt Turniere
       *[no] Alle dürfen Turniere erstellen
    }
settings-time-zone = Zeitzone: { $zone }
settings-players-role = Spielerrolle: { $role }
settings-champion-role = Siegerrolle: { $role }
settings-role-unpingable = ⚠️ Gatos Pings an die Spielerrolle erreichen niemanden, bis alle diese Rolle erwähnen dürfen oder Gato alle Rollen erwähnen darf.
settings-role-toggled =
    { $taken ->
        [yes] Du hast jetzt { $role } und wirst bei offenen Herausforderungen und neuen Turnieren gepingt. Drücke noch einmal, um das zu beenden.
       *[no] Du hast { $role } nicht mehr. Drücke noch einmal, um sie wieder zu nehmen.
    }
settings-erase-keeps = Damit es fair bleibt, bleibt Folgendes: für einige Stunden ein Code, der deine Rollen-Pings begrenzt; bis zum Tagesende ein Vermerk, dass du das heutige Rätsel gespielt hast; bis zum Saisonende dein Stand gegen jeden Gegner, unter einem Code statt deiner ID; und eine Entscheidung des Moderationsteams, dich in einer Rangliste auszublenden.
settings-erased = Deine Daten sind gelöscht.
settings-kept = Nichts wurde gelöscht.
