command-matches = partien
    .description = Links zu deinen laufenden Partien und denen des Servers

matches-waiting = Du bist dran
matches-yours = Deine anderen Partien
matches-server = Auf diesem Server
matches-challenge = Herausforderung
matches-more = Und noch { $count }.
matches-none = Gerade läuft keine Partie. Starte eine mit `{ COMMAND("start") }`.
