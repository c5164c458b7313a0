name = Tres en raya
command = tres-en-raya
summary = Haz tres en raya antes que tu rival
rules =
    Empieza X. Por turnos, cada bando marca una casilla libre.
    Gana quien ponga tres marcas en una fila, columna o diagonal. Si el tablero se llena antes, hay empate.
typing = Escribe una casilla como `b2`, su fila y su columna (`2 2`) o un número del 1 al 9, en orden de lectura.

side-how-to-play = Toca una casilla o escribe `{ COMMAND("move") } b2`. Gana quien haga tres en raya.

ending-three-in-a-row = Tres en raya.
ending-full-board = El tablero está lleno.

fault-piece-counts = Esas marcas no pueden salir de una partida. Empieza X, así que pon tantas X como O si le toca a X, y una X más si le toca a O.
fault-two-winners = Ahí los dos bandos tienen tres en raya. Escribe una posición que siga en juego.
fault-played-past-win = Ahí alguien jugó con la partida ya ganada. Escribe una posición que siga en juego.
board =
    X: { COUNT($x) ->
        [0] nada
       *[other] { AND($x) }
    }. O: { COUNT($o) ->
        [0] nada
       *[other] { AND($o) }
    }. Libre: { COUNT($free) ->
        [0] nada
       *[other] { AND($free) }
    }.
