name = Reversi
command = reversi
summary = Voltea fichas y termina con más que tu rival
rules =
    Empiezan las negras. Coloca una ficha de modo que entre ella y otra tuya quede una línea recta de fichas rivales: en fila, columna o diagonal. Todas esas líneas pasan a tu color.
    Quien no tiene jugada pierde el turno. Cuando nadie puede jugar, gana quien tenga más fichas; si tienen las mismas, es empate.
    Una ficha en una esquina nunca se voltea, así que piénsalo bien antes de jugar junto a una esquina libre.
typing = Escribe la casilla de tu ficha (`d3`).

side-name =
    { $side ->
        [black] Negras
       *[white] Blancas
    }
side-to-move =
    { $side ->
        [black] Juegan las negras
       *[white] Juegan las blancas
    }
side-wins =
    { $side ->
        [black] Ganan las negras
       *[white] Ganan las blancas
    }
side-how-to-play = Toca el botón de una casilla marcada o escríbela con `{ COMMAND("move") }`. Las fichas que encierres pasan a tu color.

ending-more-discs = Nadie puede jugar, y gana quien tiene más fichas.
ending-equal-discs = Nadie puede jugar, y hay tantas fichas negras como blancas.

fault-turns-nothing = Una ficha en `{ $cell }` no voltearía ninguna. Encierra una línea de fichas rivales: juega { OR(CODE($moves)) }.
fault-empty-centre = `{ $cell }` está libre, pero las cuatro casillas centrales están ocupadas desde el inicio. Pon ahí una ficha.
fault-wrong-turn = El bando al que le toca no tiene jugada y perdería el turno. Termina la posición con `{ $side }`.

score = Fichas: negras { $black }, blancas { $white }.
skipped =
    { $side ->
        [black] Las negras no tienen jugada y pierden el turno.
       *[white] Las blancas no tienen jugada y pierden el turno.
    }

board = Ocho filas y columnas, con a1 arriba a la izquierda.
discs-of =
    { $name }: { COUNT($cells) ->
        [0] ninguna
       *[other] { AND($cells) }
    }.
legal-moves = Jugadas posibles: { AND($moves) }.
