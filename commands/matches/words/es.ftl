command-matches = partidas
    .description = Enlaces a tus partidas en curso y a las del servidor

matches-waiting = Te esperan
matches-yours = Tus otras partidas
matches-server = En este servidor
matches-challenge = desafío
matches-more = Y { $count } más.
matches-none = No hay partidas en curso. Usa `{ COMMAND("start") }` para empezar una.
