name = Damas inglesas
command = damas-inglesas
summary = Salta las piezas rivales y corona damas
rules =
    Empiezan las negras. Un peón avanza una casilla en diagonal. En la última fila se corona y su jugada termina. Una dama se mueve una casilla en cualquier diagonal.
    Ambos capturan en las direcciones en que se mueven, saltando una pieza rival vecina hasta la casilla libre de detrás. Capturar es obligatorio, y también seguir mientras la misma pieza pueda.
    Pierde quien no tiene jugada. Es empate si una posición aparece por tercera vez, o tras 40 jugadas por bando sin capturar ni mover un peón.
    A diferencia de las damas españolas, la dama no vuela y puedes elegir cualquier captura, aunque no sea la mayor.
typing = Escribe el origen y el destino (`b6-a5`), cada parada de una captura (`b6xd4xf2`) o los números de las casillas (`11-15`).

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
side-how-to-play = Toca una jugada o escríbela con `{ COMMAND("move") }`. Capturar es obligatorio, y la dama solo se mueve una casilla.

ending-all-captured = El otro bando se quedó sin piezas.
ending-blocked = El otro bando se quedó sin jugadas.
ending-no-progress = Pasaron 40 jugadas por bando sin capturar ni mover un peón.

fault-must-capture = Capturar es obligatorio, y puedes hacerlo. Juega { OR(CODE($moves)) }.
fault-must-jump-on = Esa pieza puede volver a saltar, así que debe hacerlo. Juega { OR(CODE($moves)) }.
fault-not-your-piece = No tienes ninguna pieza en `{ $cell }`. Empieza la jugada en una de las tuyas.
fault-men-go-forwards = El peón de `{ $cell }` no puede retroceder: solo las damas pueden. Avánzalo en diagonal.
fault-square-number = Los números nombran las casillas oscuras, del 1 (`b8`) al 32 (`g1`). Usa esos, o letras y filas (`b6-a5`).
fault-light-cell = Hay una pieza en `{ $cell }`, una casilla clara. Empieza por la fila de arriba y usa solo casillas oscuras, como `b8` y `a1`.
fault-uncrowned-man = El peón de `{ $cell }` ya se habría coronado. Escribe las damas en mayúscula: `X` u `O`.
fault-piece-counts = Esas piezas no pueden salir de una partida. Da a cada bando entre 1 y 12.

score = Piezas: negras { $black }, blancas { $white }.
capture-due =
    { $side ->
        [black] Las negras deben capturar.
       *[white] Las blancas deben capturar.
    }
draw-in = Jugadas que faltan para el empate, si nadie captura ni mueve un peón: { $left }.

board = Ocho filas y columnas. Los peones negros avanzan hacia la fila 1, y los blancos hacia la 8.
pieces-of =
    { $name }, peones: { COUNT($men) ->
        [0] no hay
       *[other] { AND($men) }
    }. { $name }, damas: { COUNT($kings) ->
        [0] no hay
       *[other] { AND($kings) }
    }.
