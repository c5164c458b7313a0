board-log = Züge: { $moves }
board-no-moves = Noch keine Züge.
board-log-attached = Die Züge stehen in der angehängten Datei.
board-position = Stellung:

command-move = zug
    .description = Mach einen Zug
command-move-to = nach
    .description = Das Feld oder der Zug, etwa b2 oder a1-b2
command-reset = beenden
    .description = Beende die Partie in diesem Kanal. Gegen eine andere Person gibst du damit auf
command-restart = neustart
    .description = Starte dasselbe Spiel auf einem frischen Brett neu
command-board = brett
    .description = Zeigt das Brett noch einmal
command-board-format = format
    .description = Ein Bild für alle, oder Text und alle Züge nur für dich
command-board-format-image = Bild
command-board-format-text = Text

button-play-on = Weiterspielen
button-in-channel = Partie im Kanal
button-in-private = Mein Rätsel

which-match = Du spielst hier und auch in deinem eigenen Rätsel. Was meinst du?

resign-question =
    { $rated ->
        [yes] Diese gewertete Partie aufgeben?
       *[no] Diese Partie aufgeben?
    }
resign-done = Du hast aufgegeben.
resign-not = Die Partie geht weiter.
