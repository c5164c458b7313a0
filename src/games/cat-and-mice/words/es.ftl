name = El gato y los ratones
command = gato-y-ratones
summary = Un gato caza ratones, que corren hacia el queso o lo acorralan
rules =
    Empieza el gato. En cada turno, mueve una ficha por una línea a un punto vecino libre.
    El gato captura a un ratón saltándolo en línea recta hasta el punto libre de detrás, y puede seguir saltando. Capturar no es obligatorio, y puede parar tras cualquier salto. Los ratones no saltan.
    { "**" }Partida corta:** cinco ratones, que solo suben por el tablero. Ganan si tres llegan al queso de la fila de arriba. El gato gana con dos capturas. Pierde quien no puede mover.
    { "**" }Partida completa:** trece ratones, que van en cualquier dirección y ganan si dejan al gato sin jugadas. El gato gana con diez capturas. Los ratones pueden perder dos, pero no un tercero: diez casi nunca logran acorralar al gato. Hay empate si una posición aparece por tercera vez, o tras 400 jugadas.
typing = Escribe el origen y el destino (`d4-d3`), cada parada de una cadena de saltos (`d4-d6-f4`) o solo el destino, si una única jugada termina ahí.

side-name =
    { $side ->
        [cat] Gato
       *[mice] Ratones
    }
side-to-move =
    { $side ->
        [cat] Turno del gato
       *[mice] Turno de los ratones
    }
side-wins =
    { $side ->
        [cat] Gana el gato
       *[mice] Ganan los ratones
    }
side-how-to-play =
    { $side ->
        [cat] Toca el destino del gato o escríbelo con `{ COMMAND("move") }`. Salta sobre los ratones para capturarlos.
       *[mice] Toca una jugada o escríbela con `{ COMMAND("move") }`. Mantén juntos a los ratones: el gato puede saltar al que tenga detrás un punto libre.
    }

ending-trapped = El gato está acorralado y no puede moverse.
ending-ten-captures = Ya no quedan ratones suficientes para acorralar al gato.
ending-two-captures = Han caído dos ratones.
ending-cheese = Tres ratones llegaron al queso.
ending-mice-stuck = Ningún ratón puede avanzar.

option-short = corta
    .description = Una carrera rápida hacia el queso, con cinco ratones en un tablero pequeño

fault-no-destination = Tu ficha ya está en { $cell }. Indica también a qué punto va.
fault-not-the-cat = Solo puedes mover al gato. Empieza la jugada en { $cat }, que es donde está.
fault-not-a-mouse = No hay ningún ratón en { $cell }. Empieza la jugada en uno de tus ratones.
fault-off-the-lines = { $to } no es vecino de { $from } por ninguna línea. Sigue una línea hasta el punto siguiente; no todos tienen diagonales.
fault-mouse-jump = Los ratones no saltan. Avanza por una línea a un punto vecino libre.
fault-forwards-only = En la partida corta los ratones solo suben. Avanza por una línea a la fila siguiente, hacia el queso.
fault-two-winners = En ese tablero han ganado los dos bandos. Añade un ratón o quita uno de la fila de arriba.
fault-one-step-only = Eso es más de un paso. Para en el punto vecino: solo los saltos del gato llegan más lejos.
fault-nothing-to-jump = En { $over } no hay ningún ratón que saltar. Salta uno que esté junto al gato o da un solo paso.
fault-broken-chain = La cadena se corta en { $from }: seguir hasta { $to } no captura ningún ratón. Para en { $from } o salta otro ratón desde ahí.
fault-off-the-cross = { $cell } queda en una esquina, fuera del tablero. Elige un punto de la cruz.
fault-out-of-reach = Ninguna de tus jugadas termina en { $cell }. Elige un punto libre al que puedas llegar por una línea.
fault-wrong-shape = Ese tablero no tiene la forma correcta. Coloca las fichas sobre los puntos de `{ $shape }`, o de `{ $shortShape }` para la partida corta.
fault-cat-count =
    Ese tablero tiene { $count } { $count ->
        [one] gato
       *[other] gatos
    }. Pon exactamente una `c`.
fault-mouse-count =
    Ese tablero tiene { $count } { $count ->
        [one] ratón
       *[other] ratones
    }. Pon entre 4 y { $most }, cada uno con una `m`.

mice-left =
    { $needed ->
        [0] { $left ->
            [one] Queda
           *[other] Quedan
        } { $left } { $left ->
            [one] ratón
           *[other] ratones
        }.
       *[other] { $left ->
            [one] Queda
           *[other] Quedan
        } { $left } { $left ->
            [one] ratón
           *[other] ratones
        }. Al gato le { $needed ->
            [one] falta
           *[other] faltan
        } { $needed } { $needed ->
            [one] captura
           *[other] capturas
        }.
    }
short-race =
    Al gato le { $needed ->
        [one] falta { $needed } captura
       *[other] faltan { $needed } capturas
    }. Los ratones solo suben, y necesitan { $hungry } más en la fila de arriba.
capture =
    { $move } (captura { $amount } { $amount ->
        [one] ratón
       *[other] ratones
    })
back = Volver

stop-at = Parar en { $cell }

prompt-mouse = Elige un ratón y luego su destino.
prompt-destination = ¿Adónde va el ratón de { $mouse }?
prompt-first-jump = Elige un paso o el primer salto. Los saltos marcados con … pueden continuar.
prompt-next-jump = Hasta ahora: { $chain }. Salta otra vez o para ahí.
board =
    Una cruz de 33 puntos. Gato: { $cat }. Ratones: { COUNT($cells) ->
        [0] ninguno
       *[other] { AND($cells) }
    }.
short-board =
    Cinco filas de cinco puntos, con queso en la fila 1. Gato: { $cat }. Ratones: { COUNT($cells) ->
        [0] ninguno
       *[other] { AND($cells) }
    }.
