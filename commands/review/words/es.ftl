button-first = Inicio
button-last = Final
button-next-mistake = Siguiente error
button-gif = Crear GIF

command-review = analizar
    .description = Repasa una partida terminada y descubre dónde se decidió
command-review-match = partida
    .description = Una de tus partidas recientes (por defecto, la última)

refusal-nothing-to-review = Todavía no has terminado ninguna partida. Juega una hasta el final, o pulsa **{ button-review }** bajo la de otra persona.

review-title = Análisis: { $game }
review-working = Gato sigue repasando la partida: lleva un { $percent } %. Mientras tanto puedes recorrerla.
review-drawing = Gato está dibujando la partida…
review-opening = Posición inicial
review-played = Jugada { $number } de { $total } · { $side }: `{ $move }`
review-threw-win = ❌ **Aquí se escapó la victoria.** Con `{ $better }` estaba asegurada.
review-threw-draw = ❌ **Aquí se escapó el empate.** Con `{ $better }` estaba asegurado.
review-doubtful = ❓ **Parece un error (sin demostrar).** Quizá era mejor `{ $better }`.
review-graded =
    { $grade ->
        [blunder] ❌ **Error grave.**
        [mistake] ❓ **Error.**
       *[inaccuracy] ⁉️ **Imprecisión.**
    } Según Gato, la probabilidad de ganar cayó del { $from } % al { $to } %. Era mejor `{ $better }`.
review-chance = Estimado, sin demostrar. { $side }: un { $percent } % de probabilidad de ganar.
review-tally = { $side } · errores graves: { $blunders }, errores: { $mistakes }, imprecisiones: { $inaccuracies }
review-better-caption = Mejor: { $better }
review-proven-win = { $wins } con juego perfecto desde aquí (demostrado).
review-proven-draw = Empate con juego perfecto desde aquí (demostrado).
review-seems-ahead = Sin demostrar. Bando que parece llevar ventaja: { $side }.
review-seems-level = Sin demostrar. Ningún bando parece tener una ventaja clara.
review-mistakes =
    La partida dio un giro en { COUNT($numbers) ->
        [one] la jugada
       *[other] las jugadas
    } { AND($numbers) }.
review-many-mistakes =
    La partida dio { $count } { $count ->
        [one] giro
       *[other] giros
    }.
review-no-mistakes = Ninguna jugada dejó escapar una victoria ni un empate.
review-no-mistakes-found = No se encontró ningún error, pero parte de la partida queda sin demostrar.
review-animation =
    Una partida de { $game } en { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }.
review-entry-won = victoria
review-entry-lost = derrota
review-entry-drawn = empate
review-entry-solo = en solitario
