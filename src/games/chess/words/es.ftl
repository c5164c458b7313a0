name = Ajedrez
command = ajedrez
summary = Da jaque mate al rey, con dos toques por jugada
rules =
    Empiezan las blancas. Gana quien da jaque mate: ataca al rey sin dejarle salida. Ninguna jugada puede dejar en jaque al propio rey.
    El rey avanza una casilla, la torre va en línea recta, el alfil en diagonal y la dama de las dos formas. El caballo salta en L. El peón avanza una casilla, o dos en su primera jugada, captura en diagonal y corona en la última fila.
    Para enrocar, mueve el rey dos casillas hacia una torre. Un peón que acaba de avanzar dos casillas se puede capturar al paso.
    Las tablas no hay que reclamarlas: rey ahogado, material insuficiente, triple repetición, 50 jugadas por bando sin capturas ni movimientos de peón, o 300 por bando en total. Quedarse sin tiempo contra un rey solo es tablas.
typing = Escribe una jugada como `e4`, `Cf3`, `exd5`, `O-O` o `e8=D`, o sus dos casillas, como `g1f3`.

side-name =
    { $side ->
        [white] Blancas
       *[black] Negras
    }
side-to-move =
    { $side ->
        [white] Juegan las blancas
       *[black] Juegan las negras
    }
side-wins =
    { $side ->
        [white] Ganan las blancas
       *[black] Ganan las negras
    }
side-how-to-play = Toca una pieza y luego su destino. También puedes escribir una jugada como `Cf3` con `{ COMMAND("move") }`.

ending-checkmate = Jaque mate.
ending-stalemate = Rey ahogado: el bando al que le toca no tiene jugadas legales y no está en jaque.
ending-no-material = Ningún bando tiene material suficiente para dar mate.
ending-fifty-moves = Cada bando hizo 50 jugadas sin capturas ni movimientos de peón.

check =
    { $side ->
        [white] Las blancas están en jaque.
       *[black] Las negras están en jaque.
    }
board-castling = Derechos de enroque, según el destino del rey: { $cells }.
board-en-passant = Un peón puede capturar al paso en { $cell }.
match-file = PGN
match-link = Analizar en lichess

piece-letters = R D T A C
piece-king = rey
piece-queen = dama, damas
piece-rook = torre, torres
piece-bishop = alfil, alfiles
piece-knight = caballo, caballos
piece-pawn = peón, peones

typed-king = rey
typed-queen = dama, reina
typed-rook = torre
typed-bishop = alfil
typed-knight = caballo
typed-pawn = peón
typed-takes = por, captura, come
typed-castle = enroque, enrocar
typed-castle-short = enroque corto
typed-castle-long = enroque largo

fault-ambiguous =
    { $choice ->
        [pawn] Más de un peón puede ir ahí.
        [knight] Más de un caballo puede ir ahí.
        [bishop] Más de un alfil puede ir ahí.
        [rook] Más de una torre puede ir ahí.
        [queen] Más de una dama puede ir ahí.
        [promotion] Indica en qué corona el peón.
       *[move] Eso puede ser más de una jugada.
    } Escribe { OR(CODE($shown)) }.
fault-out-of-reach =
    { $piece ->
        [pawn] Ningún peón puede ir así a { $cell }. Los peones avanzan de frente a una casilla libre y capturan en diagonal.
        [knight] Ningún caballo puede ir así a { $cell }. El caballo salta dos casillas en una dirección y una hacia un lado.
        [bishop] Ningún alfil puede ir así a { $cell }. El alfil necesita una diagonal despejada.
        [rook] Ninguna torre puede ir así a { $cell }. La torre necesita una fila o columna despejada.
        [queen] Ninguna dama puede ir así a { $cell }. La dama necesita una fila, columna o diagonal despejada.
       *[king] Tu rey no llega a { $cell }. Avanza de una en una casilla.
    }
fault-castling-right = Ya no puedes enrocar por ahí: el rey o la torre se han movido. Elige otra jugada.
fault-castling-blocked = Hay una pieza entre el rey y la torre. Despeja el camino antes de enrocar.
fault-castling-check = No puedes enrocar en jaque, ni pasar por una casilla atacada o quedarte en ella. Elige otra jugada.
fault-in-check = Tu rey seguiría en jaque. Muévelo, captura al atacante o tapa el jaque.
fault-into-check = Tu rey quedaría en jaque en { $cell }. Elige una casilla que no esté atacada.
fault-pinned = La pieza de { $cell } está clavada: esa jugada dejaría a tu rey en jaque. Elige otra jugada.
fault-no-piece = No tienes ninguna pieza en { $cell }. Empieza en una casilla donde haya una tuya.
fault-own-piece = En { $cell } hay una pieza tuya. Elige otra casilla.
fault-not-promoting = Solo corona un peón que llega a la última fila. Quita la última letra.

fault-fen-format = Eso no es un FEN. Escribe ocho filas unidas por `/` y luego los demás campos: `{ $example }`.
fault-fen-turn = Ese FEN no dice a quién le toca. Pon `w` o `b` tras las filas, como en `{ $example }`.
fault-fen-fields = Tras `w` o `b`, un FEN lleva los enroques (letras de `KQkq`, o `-`) y la casilla de captura al paso (o `-`), como en `w KQkq -`.
fault-fen-counters = Ese FEN no termina en dos números enteros. Termínalo como en `0 1`, u omite los dos.
fault-fen-symbol = Ese FEN tiene un símbolo que no es una pieza. Usa `KQRBNP` para las blancas, `kqrbnp` para las negras y cifras para las casillas vacías.
fault-fen-pawn-rank = Un peón no puede estar en la primera ni en la última fila. Muévelo o corónalo.
fault-fen-en-passant = Ningún peón acaba de pasar por esa casilla de captura al paso. Pon `-` en su lugar.
fault-fen-checks = Ninguna jugada da jaque con tres piezas a la vez. Quita una de ellas.
fault-fen-rank = Las casillas de la fila { $rank } suman { $count }. Cada fila necesita ocho.
fault-fen-kings =
    { $side ->
        [white] Las blancas necesitan exactamente un rey. Pon una `K`.
       *[black] Las negras necesitan exactamente un rey. Pon una `k`.
    }
fault-fen-army =
    { $side ->
        [white] Las blancas tienen más piezas de las que pueden dar ocho peones. Quita alguna.
       *[black] Las negras tienen más piezas de las que pueden dar ocho peones. Quita alguna.
    }
fault-fen-check =
    { $side ->
        [white] Las blancas están en jaque, pero juegan las negras. Cambia el turno o la posición.
       *[black] Las negras están en jaque, pero juegan las blancas. Cambia el turno o la posición.
    }
fault-fen-castling = El enroque `{ $right }` necesita el rey en { $king } y la torre en { $rook }. Quítalo o colócalos ahí.
