command-hint = pista
    .description = Mira la mejor jugada, si juegas contra Gato o en solitario

hint-caption = Pista: { $move }
hint-wins = Juega `{ $move }`. **Demostrado:** con juego perfecto, ganas.
hint-draws = Juega `{ $move }`. **Demostrado:** asegura el empate, y no hay nada mejor.
hint-loses = Prueba con `{ $move }`. **Demostrado:** si tu rival no falla, pierdes, así que confía en un despiste.
hint-guess = Prueba con `{ $move }`. Es **una estimación**: la posición es demasiado compleja para resolverla.
hint-judged = Prueba con `{ $move }`. Es **una estimación, sin demostrar**: Gato te da un { $percent } % de probabilidad de ganar.
hint-old = La pista de la jugada { $number } fue `{ $move }`.
hint-assisted = Desde ahora, esta partida figura como «con ayuda».

refusal-hint-in-rated-play = Estás jugando una partida puntuable de este juego, así que Gato no te enseña jugadas hasta que termine. Usa `{ COMMAND("matches") }` para encontrarla.
refusal-bot-in-rated-play = Estás jugando una partida puntuable de este juego, así que Gato no lo jugará contigo por ahora. Termínala o elige otro juego. Usa `{ COMMAND("matches") }` para encontrarla.
refusal-bot-follows-rated-play = Esta partida sigue a una puntuable que estás jugando, así que Gato no responderá aquí. Prueba otra jugada, o empieza de nuevo con el otro bando.
