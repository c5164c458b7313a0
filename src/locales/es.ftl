language-name = Español
# Discord's locales that read this language. The first one's rules decide plurals, lists and numbers.
language-locales = es-ES es-419

side-name = { $name }
side-to-move = Turno de { $name }
side-wins = Gana { $name }
side-how-to-play = { $summary }.

board-bot = el bot ({ $level })
board-erased = alguien que ya no está
board-rated = clasificatoria
board-assisted = con ayuda
board-move-number = Jugada { $number }
board-length =
    { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }
board-thinking = Gato está pensando…
board-passed = { $side }: no había jugada posible, así que el turno pasó.
board-moves-again = { $side }: otra jugada.
board-draw = Empate
board-last-moves = Últimas jugadas: { $moves }
board-by-lot = Se sortearon los bandos: empieza { $player }.
board-winnable = Está demostrado que tu bando puede ganar en este tablero.
board-repetition-ahead = ⚠️ Con { OR(CODE($moves)) }, una posición aparecería por tercera vez y habría empate.
offer-draw = { $asker } ofrece un empate.
board-claimable = { $player }, se acabó tu tiempo. Mientras no muevas, { $waiting } puede reclamar la victoria.
board-deadline = ⏳ El tiempo se acaba { $when }.
board-forfeits = ⏳ El tiempo se agota { $when }. Quien no mueva antes, pierde.
board-warning = ⚠️ { $player }, tu tiempo se acaba { $when }.
board-tap-buttons = Toca los botones, no la imagen.
board-lost-by-force = Con juego perfecto tu bando pierde, y Gato no falla en este nivel. Para una partida justa, elige el otro bando o un nivel más bajo.
board-weakened = ⚠️ Gato no pudo pensar una jugada, así que ha jugado por debajo de su nivel.
board-hardly-begun = Apenas había empezado, así que ninguna puntuación cambia.
board-voided = La moderación anuló esta partida, así que no cuenta.
rating-needs =
    provisional: { $count ->
        [one] falta { $count } rival más
       *[other] faltan { $count } rivales más
    }
rating-reason-frequent = un rival frecuente cuenta menos
rating-reason-new-opponent = el rival ha jugado con poca gente, así que cuenta menos
rating-reason-expected = un resultado esperado
rating-reason-first = la primera partida es la que más cuenta
rating-reason-early = una puntuación nueva cambia deprisa
rating-reason-upset = una sorpresa

ending-resignation = { $loser } se rindió.
ending-timeout = { $loser } se quedó sin tiempo.
ending-timeout-draw = A { $loser } se le acabó el tiempo, pero { $winner } ya no tenía con qué ganar.
ending-agreement = De común acuerdo.
ending-repetition = La misma posición apareció tres veces.
ending-move-limit = Nadie ganó en { $limit } jugadas.

button-accept = Aceptar
button-decline = Rechazar
button-withdraw = Retirar
button-agree = De acuerdo
button-hint = Pista
button-undo = Deshacer
button-resign = Rendirse
button-offer-draw = Ofrecer empate
button-accept-draw = Aceptar empate
button-decline-draw = Rechazar empate
button-claim = Reclamar victoria
button-finish = Terminar ya
button-refresh = Actualizar
button-show-board = Ver el tablero
button-play-again = Otra partida
button-review = Analizar
match-file = Descargar
match-link = Abrir
button-previous = Anterior
button-next = Siguiente
button-take-back = Deshacer
button-rules = Reglas
button-next-level = Siguiente: { $level }

challenge-named = { $target }, { $challenger } te desafía a una partida de **{ $game }**.
challenge-open = { $challenger } busca rival para **{ $game }**. Cualquiera puede aceptar.
challenge-side = Bando de { $challenger }: { $side }.
challenge-position = Se empieza desde `{ $position }`.
challenge-on = sí
challenge-off = no
challenge-lapses = El desafío vence { $when }.
challenge-declined = { $member } rechazó el desafío.
challenge-withdrawn = { $member } retiró el desafío.
challenge-lapsed = Nadie aceptó este desafío a tiempo. Usa `{ COMMAND("start") }` para lanzar otro.
challenge-closed = Este desafío ya no está abierto.
challenge-rated = **Puntuable**
challenge-casual = Amistosa
challenge-no-pings = Gato no puede escribir aquí por su cuenta, así que quizá no pueda avisarte de tu turno.

fault-too-long = Ese texto es demasiado largo. No pases de { $limit } caracteres.
fault-game-over = Esa partida ya terminó. Toca **Otra partida** en su tablero o usa `{ COMMAND("start") }`.
fault-unreadable-move = Gato no entiende esa jugada. { $typing }
fault-off-board = Eso queda fuera del tablero. Usa una columna entre `a` y `{ $lastColumn }`, y una fila entre 1 y { $lastRow }.
fault-taken = La casilla `{ $cell }` está ocupada. Elige una libre.
fault-ambiguous = Ahí termina más de una jugada. Escribe { OR(CODE($candidates)) }.
fault-position-format = Eso no es una posición. Escribe las filas separadas por `/`, un espacio y el bando al que le toca: `{ $example }`.
fault-position-side = Esa posición no indica ningún bando de este juego. Termínala con { OR(CODE($sides)) }.
fault-position-symbol = Esa posición tiene un símbolo que no es de este juego. Usa solo { AND(CODE($symbols)) }.

level-easy = fácil
level-medium = medio
level-hard = difícil
level-master = maestro
level-classic = clásico

note-moved-down = Este tablero ahora está más abajo.
note-closed = Esta partida se cerró sin resultado.
note-abandoned =
    Nadie jugó en { $days } { $days ->
        [one] día
       *[other] días
    }, así que esta partida se cerró sin resultado.
note-cleared = { $member } terminó la partida de este canal. Usa `{ COMMAND("start") }` para empezar otra.
note-cleared-by-moderator = { $member }, del equipo de moderación, cerró esta partida sin resultado.
note-game-failed = El código de este juego falló, así que la partida se cerró sin resultado.
offer-restart = { $asker } propone empezar de nuevo, con los bandos cambiados y sin que cuente esta partida. ¿Te parece, { $other }?
offer-restart-same = { $asker } propone empezar de nuevo esta partida, con los mismos bandos. ¿Te parece, { $other }?
offer-takeback = { $asker } pide deshacer una jugada. ¿Aceptas, { $other }?

refusal-no-match = No hay ninguna partida en este canal. Usa `{ COMMAND("start") }` para empezar una.
refusal-match-over = Esa partida ya terminó. Toca **Otra partida** en su tablero o usa `{ COMMAND("start") }`.
refusal-challenge-waiting = La partida aún no empieza: el desafío sigue pendiente. Respóndelo o usa `{ COMMAND("reset") }`.
refusal-bystander = No participas en esta partida. Usa `{ COMMAND("start") }` para empezar la tuya.
refusal-bot-thinking = Le toca a Gato. Espera un momento a que juegue.
refusal-stale = Ese botón es de un tablero anterior. Usa el más reciente, o tráelo aquí con `{ COMMAND("board") }`.
refusal-stale-private = Ese botón es de un tablero anterior. Usa `{ COMMAND("daily") }` para ver el más reciente.
refusal-challenge-closed = Ese desafío ya no está abierto. Usa `{ COMMAND("start") }` para lanzar otro.
refusal-own-challenge = Este desafío es tuyo. Espera una respuesta o toca **Retirar**.
refusal-not-challenger = Solo quien lanzó el desafío puede retirarlo. Si nadie lo acepta, vence solo.
refusal-opponent-erased = Tu rival de esa partida ya no está en los registros. Usa `{ COMMAND("start") }` para desafiar a alguien.
refusal-reset-not-allowed = Solo puede terminar esta partida quien la juega o quien tiene el permiso Gestionar mensajes. Usa `{ COMMAND("start") }` para empezar la tuya.
refusal-no-offer = Esa oferta ya no está en pie. Sigue jugando o haz otra.
refusal-own-offer = Esa oferta es tuya, y le toca responder a tu rival. Mientras tanto, puedes seguir jugando.
refusal-draw-declined = Gato rechaza el empate: todavía espera ganar. Sigue jugando o toca **Rendirse**.
refusal-not-idle = A nadie se le acabó el tiempo, así que no hay victoria que reclamar. Sigue jugando.
refusal-out-of-time = Tu tiempo ya se había agotado. El tablero mostrará enseguida lo que sigue.
refusal-not-the-winner = Esa victoria no te corresponde. Haz tu jugada o toca **Rendirse**.
refusal-nothing-to-undo = Todavía no tienes jugadas que deshacer. Haz una primero.
refusal-no-help-between-people = Contra otra persona no hay pistas ni se puede deshacer. Usa `{ COMMAND("review") }` al terminar la partida.
refusal-search-full = Gato tiene demasiado en qué pensar ahora mismo. Inténtalo de nuevo en unos segundos.
refusal-search-cancelled = La partida avanzó mientras Gato pensaba. Pídelo de nuevo desde el tablero más reciente.
refusal-search-failed = Gato perdió el hilo. Todo sigue igual; inténtalo de nuevo.
refusal-unknown-match = Esa partida no está registrada. Usa `{ COMMAND("review") }` y elige una de la lista.
refusal-server-only = Eso solo existe en los servidores. Usa el comando dentro de uno.
refusal-overloaded = Gato está ocupado ahora mismo, y todo sigue igual. Inténtalo de nuevo en unos segundos.
refusal-too-fast = Fueron demasiadas acciones seguidas, y esta no se hizo. Espera un segundo e inténtalo de nuevo.
refusal-not-saved = Gato no pudo acceder a sus datos, así que todo sigue igual. Inténtalo de nuevo en un momento.
refusal-changed-elsewhere = La partida cambió justo en ese momento, así que esto no se hizo. Usa `{ COMMAND("board") }` para verla.
refusal-outdated = Gato no conoce ese comando o botón. Usa `{ COMMAND("help") }` para ver qué puedes hacer.
refusal-failed = Gato tuvo un problema. Usa `{ COMMAND("board") }` para ver cómo va la partida.
refusal-not-your-turn = No es tu turno. Espera a que juegue { $member }.
refusal-may-claim = Ya se le acabó el tiempo, así que también puedes reclamar la victoria.
refusal-not-your-challenge = Este desafío es para { $member }. Usa `{ COMMAND("start") }` para lanzar el tuyo.
refusal-channel-not-allowed = En este canal no se pueden empezar partidas. Usa `{ COMMAND("start") }` en { OR($channels) }.
refusal-too-long = Ese texto es demasiado largo. No pases de { $limit } caracteres.
refusal-too-many-matches =
    Gato llegó a su límite de { $limit } { $limit ->
        [one] partida
       *[other] partidas
    } en curso. Inténtalo de nuevo en unos minutos.
refusal-match-here = En este canal ya hay una partida de { $game }.
refusal-challenge-here = En este canal ya hay un desafío de { $game }.
refusal-see-board = Está aquí: { $link }
refusal-wait-or-reset = Espera a que acabe, o pide a quien juega que use `{ COMMAND("reset") }`.
refusal-open-challenge = Este desafío está abierto a cualquiera, así que no hay nada que rechazar. Caduca solo.
refusal-binding = Esta partida cuenta, así que no se puede reiniciar ni borrar. Sigue jugando o toca **Rendirse**.
refusal-rated-restart = Una partida puntuable ya empezada necesita un resultado. Sigue jugando o toca **Rendirse**.
refusal-offer-waiting = La pregunta de tu rival sigue en el tablero. Respóndela primero.
refusal-no-draws = En este juego no hay empates. Sigue jugando.
refusal-no-help-here = Esta partida cuenta, así que no tiene pistas ni se puede deshacer. Termínala y luego practica con ambas cosas.
refusal-search-limit = Gato ya está trabajando en varias cosas para ti. Vuelve a pedirlo cuando termine.
refusal-maybe-saved = El almacenamiento de Gato dejó de responder, así que aún no sabe si esto se guardó. Si se guardó, el tablero lo mostrará cuando vuelva.
refusal-game-failed = El código de este juego falló y nada ha cambiado. Prueba otra cosa o usa `{ COMMAND("reset") }`.
refusal-game-missing = Este canal tiene una partida de un juego que ahora no está instalado. Se guarda hasta que vuelva; quien pueda gestionar mensajes puede borrarla con `{ COMMAND("reset") }`.

pace-fast = rápido: 30 s por jugada
pace-normal = ritmo normal
pace-slow = lento: un día por jugada
pace-blitz = blitz 5+3
pace-rapid = rápidas 15+10
