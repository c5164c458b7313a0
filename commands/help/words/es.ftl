command-help = ayuda
    .description = Cómo se juega
command-help-game = juego
    .description = El juego cuyas reglas quieres ver

help-intro = Juegos de mesa para dos. Usa `{ COMMAND("start") }` para enfrentarte a Gato o desafiar a alguien.
help-commands = Comandos
help-choose-game = Toca un juego para ver sus reglas.
help-buttons = Para mover, toca los botones bajo el tablero: la imagen no responde al tocarla.
help-privacy = [Aviso de privacidad](<{ $url }>)
help-contact = Responsable de este bot: { $contact }
help-play = Pulsa **Jugar** para preparar una partida con unos toques.
