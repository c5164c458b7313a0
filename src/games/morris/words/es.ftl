name = Morris de tres fichas
command = morris
summary = Coloca tres fichas y deslízalas hasta ponerlas en raya
rules =
    Empieza X. Por turnos, cada bando coloca sus tres fichas en puntos libres.
    Después, en cada turno, desliza una ficha por una línea hasta un punto vecino que esté libre.
    Gana quien haga tres en raya en fila, columna o diagonal, también al colocar. Si una posición aparece tres veces, hay empate.
typing = Escribe un punto como `b2` para colocar una ficha, y dos puntos como `a1-b2` para deslizarla.

side-how-to-play = Toca un punto para colocar cada una de tus tres fichas y luego deslízalas. Gana quien las alinee.

ending-three-in-a-row = Tres en raya.

fault-centre-banned = En esta partida no se puede empezar por el centro. Coloca tu ficha en cualquier otro punto.
fault-still-placing = Las fichas no se deslizan hasta que estén puestas las tres. Indica un punto libre para colocar la siguiente.
fault-not-your-piece = No tienes ninguna ficha en { $cell }. Mueve la de { OR($pieces) }.
fault-no-destination = Tu ficha ya está en { $cell }: falta decir adónde va. Juega { OR($moves) }.
fault-out-of-reach = Ya colocaste todas tus fichas y ninguna llega a { $cell } en un paso por una línea. Juega { OR($moves) }.
fault-off-the-lines = Ninguna línea lleva de { $from } a { $to } en un solo paso. Juega { OR($moves) }.
fault-one-step = Una ficha solo da un paso por turno. Juega { OR($moves) }.
fault-piece-counts = Esas fichas no pueden salir de una partida. Pon tres de cada bando o, si aún se están colocando, tantas X como O si le toca a X y una X más si le toca a O.
fault-two-winners = Ahí los dos bandos tienen tres en raya. Escribe una posición que siga en juego.
fault-played-past-win = Ahí alguien jugó con la partida ya ganada. Escribe una posición que siga en juego.

option-centre-ban = centro-prohibido
    .description = Prohíbe empezar por el centro, para igualar la partida
lines = Las líneas unen los puntos por filas, por columnas y por las dos diagonales que pasan por b2.

in-hand = Fichas por colocar: X { $x }, O { $o }.

centre-banned = No se puede empezar por el centro.

slide-prompt = Desliza una ficha: cada botón indica el origen y el destino.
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
