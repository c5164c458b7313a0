board-log = Jugadas: { $moves }
board-no-moves = Todavía no hay jugadas.
board-log-attached = Las jugadas están en el archivo adjunto.
board-position = Posición:

command-move = mover
    .description = Haz una jugada
command-move-to = jugada
    .description = La casilla o la jugada, como b2 o a1-b2
command-reset = terminar
    .description = Termina la partida de este canal. Contra otra persona, cuenta como rendirse
command-restart = reiniciar
    .description = Vuelve a empezar el mismo juego con un tablero nuevo
command-board = tablero
    .description = Vuelve a mostrar el tablero
command-board-format = formato
    .description = Una imagen para todo el canal, o texto con todas las jugadas solo para ti
command-board-format-image = imagen
command-board-format-text = texto

button-play-on = Seguir jugando
button-in-channel = La de este canal
button-in-private = Mi reto

which-match = Estás jugando aquí y también en tu reto. ¿A qué partida te refieres?

resign-question =
    { $rated ->
        [yes] ¿Te rindes en esta partida puntuable?
       *[no] ¿Te rindes?
    }
resign-done = Te has rendido.
resign-not = La partida sigue.

