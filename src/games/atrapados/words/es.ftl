name = Atrapados
command = atrapados
summary = Desliza tus fichas por las filas hasta dejar a tu rival sin jugadas (juego de Northcott)
rules =
    En cada fila hay una X y una O. Empieza X.
    Desliza una de tus fichas por su fila tantas casillas como quieras, hacia delante o hacia atrás, sin pisar ni saltar la otra.
    Pierde quien no pueda mover. Si una posición aparece tres veces, hay empate.
    Un hueco son las casillas libres entre las dos fichas de una fila. Si cierras el último hueco, tu rival solo puede retroceder, y tú lo sigues hasta atraparlo.
typing = Escribe la casilla a la que va tu ficha, como `c2`, o su fila y su columna (`2 3`).

side-how-to-play = Toca la casilla a la que va tu ficha o escribe `{ COMMAND("move") } c2`. Deja a tu rival sin jugadas.

ending-no-move = { $loser } ya no puede mover en ninguna fila.

fault-passes-piece = No puedes saltar la ficha de { $blocker }. Elige una casilla de tu lado o juega en otra fila.
fault-onto-piece = En { $cell } está la ficha de tu rival, y en este juego no se come. Elige una casilla libre de tu lado.
fault-no-destination = Tu ficha ya está en { $cell }. Indica la casilla a la que quieres llevarla.
fault-past-row-end = Esa fila termina en { $lastCell }. Elige una de sus casillas.
fault-leaves-row = Una ficha nunca sale de su fila. Elige una casilla de la misma fila.
fault-one-slide = Cada jugada es un solo movimiento. Indica solo la casilla donde termina.
fault-not-your-piece = No tienes ninguna ficha en { $cell }. Mueve la de { OR($pieces) }.
fault-gaps-format = Esos huecos no son números enteros. Escribe un número por fila, como `3 4 5`.
fault-gap-size = Cada hueco debe medir de 1 a { $max } casillas. Separa los números con espacios, como en `3 4 5`.
fault-row-count = No se puede jugar con ese número de filas. Pon de 1 a { $max }.
fault-row-width = La fila { $row } no tiene un largo válido. Ponle de { $min } a { $max } casillas.
fault-row-pieces = La fila { $row } no tiene las fichas correctas. Ponle una X y una O, como en `x...o`.
fault-row-order = Las fichas de la fila { $row } están cruzadas. Pon la X a la izquierda de la O.

option-gaps = huecos
    .description = Casillas libres entre las fichas de cada fila: de 1 a 6 números del 1 al 8 (por defecto, 3 4 5)
row = Fila de { $first } a { $last }: X en { $x }, O en { $o }.
gaps =
    { COUNT($gaps) ->
        [one] Hueco (casillas libres entre las fichas)
       *[other] Huecos (casillas libres entre las fichas, fila por fila)
    }: { AND($gaps) }.
advance = avanza { $cells }
retreat = retrocede { $cells }

choose-piece = Elige qué ficha mover.
choose-destination = Elige adónde va la ficha de { $piece }.
back = Volver
