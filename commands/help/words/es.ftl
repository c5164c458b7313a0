command-help = ayuda
    .description = Cómo se juega
command-help-game = juego
    .description = El juego cuyas reglas quieres ver

help-intro = Juegos de mesa para dos. Usa `{ COMMAND("start") }` para enfrentarte a Gato o desafiar a alguien, y haz cada jugada con un botón.
help-commands = Comandos
help-choose-game = Toca un juego para ver sus reglas.
help-start = Empieza una partida con `{ COMMAND("start") } { $subcommand }`.
