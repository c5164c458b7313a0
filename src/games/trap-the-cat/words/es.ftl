name = Encerrar al gato
command = encerrar-al-gato
summary = Encierra al gato antes de que llegue al borde, o sé el gato y escápate
rules =
    Empieza el cazador, que bloquea cualquier casilla libre. Después, el gato da un paso a una casilla libre vecina.
    El gato gana si llega al borde. El cazador gana cuando el gato no puede moverse.
    Las casillas son hexágonos: las filas 2, 4, 6… van media casilla a la derecha, así que cada casilla toca otras seis.
    Un consejo para el cazador: no persigas al gato. Levanta la cerca lejos de él y tapa los huecos cuando se acerque.
typing = Escribe una casilla como `d3`, o su fila y su columna (`3 4`). El gato también puede escribir una dirección: `no`, `ne`, `o`, `e`, `so` o `se`.

side-name =
    { $side ->
        [trapper] Cazador
       *[cat] Gato
    }
side-to-move =
    { $side ->
        [trapper] Turno del cazador
       *[cat] Turno del gato
    }
side-wins =
    { $side ->
        [trapper] Gana el cazador
       *[cat] Gana el gato
    }
side-how-to-play =
    { $side ->
        [trapper] Toca una casilla para bloquearla o escribe `{ COMMAND("move") } d3`. Encierra al gato antes de que llegue al borde.
       *[cat] Toca una flecha para dar un paso o escribe `{ COMMAND("move") } ne`. Llega al borde para escapar.
    }

ending-escaped = El gato llegó al borde y se escapó.
ending-trapped = El gato ya no puede moverse.
ending-walled-in = El gato quedó cercado, sin camino hacia el borde.

fault-bad-size = No hay tablero de ese tamaño. Elige { OR($sizes) }.
fault-bad-blocks = Esa cantidad de bloques no es válida. Indica un número entero de 0 a { $limit }.
fault-too-many-blocks = Son demasiados bloques para el tablero de { $size }×{ $size }. Indica { $limit } como máximo.
fault-already-blocked = La casilla { $cell } ya está bloqueada. Elige una libre.
fault-block-on-cat = El gato está sentado en { $cell }. Bloquea una casilla libre.
fault-direction-for-trapper = Las direcciones son para el gato. Indica la casilla que quieres bloquear, como `d3`.
fault-step-blocked = La casilla { $cell } está bloqueada. Muévete a { OR($steps) }.
fault-step-too-long = La casilla { $cell } está a más de un paso del gato. Muévete a { OR($steps) }.
fault-standing-still = El gato ya está en { $cell } y no puede quedarse quieto. Muévete a { OR($steps) }.
fault-not-the-cat = El gato no está en { $cell }. Muévete a { OR($steps) }.
fault-no-such-direction = No hay casilla justo encima ni justo debajo del gato. Usa `no` o `ne` para subir, y `so` o `se` para bajar.
fault-wrong-shape = Ese tablero no tiene la forma correcta. Escribe { OR($sizes) } filas, cada una con tantas casillas como filas haya.
fault-no-cat = En ese tablero falta el gato. Marca su casilla con `c`.
fault-two-cats = En ese tablero hay más de un gato. Deja una sola `c`.
fault-played-past-win = Ahí el gato ya se escapó. Ponlo en una casilla que no esté en el borde.

option-size = tamaño
    .description = Casillas por cada lado del tablero (por defecto, 11)
option-blocks = bloques
    .description = Casillas bloqueadas al azar al empezar; con 0, el tablero está vacío

direction-w = oeste
direction-nw = noroeste
direction-ne = noreste
direction-e = este
direction-se = sureste
direction-sw = suroeste

walled-in = El gato está cercado: ya no puede salir.

other-rows = ¿Más lejos? Elige una fila
row = Fila { $number }

around-the-cat = Alrededor del gato
back = Volver

pick-in-row = Toca la casilla de la fila { $number } que quieres bloquear.
board =
    { $size } por { $size } hexágonos, filas pares desplazadas a la derecha. { $whereabouts } Bloqueadas: { COUNT($blocked) ->
        [0] ninguna
       *[other] { AND($blocked) }
    }.

cat-escaped = El gato está en el borde, en { $cat }.
cat-trapped = El gato está en { $cat } y no puede moverse.
cat-walled-in = El gato está en { $cat }, cercado. Puede ir a { OR($steps) }.
cat-at-large =
    El gato está en { $cat }, a { $stepsToEdge } { $stepsToEdge ->
        [one] paso
       *[other] pasos
    } del borde. Puede ir a { OR($steps) }.

alias-w = o, oeste, izquierda
alias-nw = no, noroeste
alias-sw = so, suroeste, sudoeste
alias-e = este, derecha
alias-ne = noreste, nordeste
alias-se = sureste, sudeste
alias-n = norte, arriba
alias-s = sur, abajo
