button-thread = Jugar en un hilo
button-replace = Reemplazar

note-thread-opened = Tu partida está en { $thread }.
note-thread-challenge = { $target }, { $challenger } te desafía a **{ $game }** en { $thread }.
note-thread-open = { $challenger } quiere jugar a **{ $game }** en { $thread }. Cualquiera puede aceptar allí.

refusal-other-bot = No se puede desafiar a otros bots. Elige a una persona, u omite `rival` para jugar contra Gato.
refusal-open-with-opponent = Un desafío abierto es para cualquiera. Usa `rival` o `abierto`, pero no los dos.
refusal-nobody-here = Nadie más puede ver este chat. Juega aquí contra Gato, o desafía a alguien en un servidor o en un chat de grupo.
refusal-thread-failed = Gato no pudo abrir un hilo aquí. Necesita los permisos Crear hilos públicos y Enviar mensajes en hilos; también puedes crear tú el hilo y usar `{ COMMAND("start") }` en él.
refusal-use-thread = Puedes jugar en un hilo nuevo.
refusal-may-replace = Hace rato que nadie juega, así que puedes reemplazar esa partida, que quedará sin resultado.
refusal-your-position = Tu posición: `{ $position }`
refusal-may-replace-rated = A quien le toca se le acabó el tiempo, así que puedes reemplazarla. Entonces la pierde.
refusal-invitation-taken = Esa partida ya se ha empezado. Usa `{ COMMAND("matches") }` para encontrarla.
refusal-invitation-lapsed = Esa propuesta tiene más de una hora. Usa `{ COMMAND("start") }` otra vez.
refusal-challenge-unseen = Aquí Discord te muestra las respuestas de Gato solo a ti, así que nadie habría visto tu desafío. Pide el permiso Usar aplicaciones externas o que añadan a Gato al servidor.
refusal-position-over = En esa posición la partida ya terminó. Escribe una que siga en juego.
refusal-position-with-option = Una posición ya define el tablero. Usa `posición` o `{ $option }`, pero no las dos opciones.
refusal-series-alone = Una serie necesita un rival. Elige a otra persona o quita `partidas`.
refusal-rated-needs-people = Solo puntúan las partidas entre dos miembros de un servidor. Desafía a alguien o quita `puntuable`.
refusal-rated-needs-standard = Solo puntúa el juego habitual o una variante equilibrada. Quita sus opciones y `posición`, o `puntuable`.
refusal-rated-needs-lot = En una partida puntuable nadie elige bando. Indica `bando` o `puntuable`, no ambos.
refusal-unknown-game = Gato no tiene ningún juego con ese nombre. Elige uno de la lista que aparece al escribir.
refusal-unknown-level = Este juego no tiene ese nivel. Elige { OR($levels) }.
refusal-unknown-side = Este juego no tiene ese bando. Elige { OR(CODE($sides)) }.
