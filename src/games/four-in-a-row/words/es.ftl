name = Cuatro en raya
command = cuatro-en-raya
summary = Deja caer tus fichas y alinea cuatro antes que tu rival
rules =
    Empieza X. Por turnos, cada bando elige una columna y su ficha cae hasta la casilla libre más baja.
    Gana quien ponga cuatro fichas seguidas en una fila, columna o diagonal. Si el tablero se llena antes, hay empate.
typing = Escribe una columna con su letra (`d`) o con un número del 1 al 7, o la casilla donde cae la ficha (`d6`).

side-how-to-play = Toca el botón de una columna o escribe `{ COMMAND("move") } d`. Tu ficha cae hasta abajo. Gana quien haga cuatro en raya.

ending-four-in-a-row = Cuatro en raya.
ending-full-board = El tablero está lleno.

fault-column-full = La columna { $column } está llena. Juega { OR(CODE($moves)) }.
fault-would-fall = Una ficha no puede quedarse en `{ $cell }`, porque caería. Juega `{ $move }` o elige otra columna.
fault-floating-piece = La ficha de `{ $cell }` no tiene nada debajo. Escribe las filas desde arriba y llena cada columna desde abajo.
fault-piece-counts = Esas fichas no pueden salir de una partida. Empieza X, así que pon tantas X como O si le toca a X, y una X más si le toca a O.
fault-played-past-win = Ahí alguien jugó con la partida ya ganada. Escribe una posición que siga en juego.
