command-play = juegos
    .description = Elige un juego y empieza con unos pocos toques

button-play = Jugar
button-play-last = Otra vez: { $choice }
button-other-games = Otros juegos
button-set-up = Preparar partida

play-choose-game = Elige un juego con los botones de abajo.
play-picture = Los tableros de { AND($games) }.
play-against-gato = Contra Gato: { $level }
play-against-member = Contra un miembro
play-against-anyone = Contra quien acepte
play-pick-member = ¿A quién desafías?
play-side = Tu bando: { $side }
play-side-usual = Tu bando: el habitual ({ $side })
play-side-lot = Tu bando: por sorteo
play-moves-first = Mueve primero
play-moves-second = Mueve después
play-option = { $name }: { $value }
play-option-usual = lo habitual
play-rated = Esta partida será puntuable. Elige un bando para que sea amistosa.
play-casual-by-side = Esta partida será amistosa, porque elegiste tu bando.
