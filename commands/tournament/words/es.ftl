command-tournament = torneo
    .description = Organiza un torneo en este canal
command-tournament-create = crear
    .description = Abre la inscripción de un torneo
command-tournament-game = juego
    .description = El juego del torneo
command-tournament-format = formato
    .description = Liga para un máximo de 16 personas; suizo o eliminatoria para un máximo de 128
command-tournament-pace = ritmo
    .description = El tiempo por jugada o por partida (por defecto, normal)
command-tournament-rounds = rondas
    .description = Cuántas rondas tiene un suizo (por defecto, las necesarias para que alguien gane)
command-tournament-starts-in = empieza-en
    .description = Dentro de cuántos minutos empieza por sí solo
command-tournament-starts-at = empieza-a
    .description = Cuándo empieza, en la zona horaria del servidor: 20:00, viernes 20:00, 2027-01-15 20:00
command-tournament-repeat = repetir
    .description = Repítelo a la misma hora, hasta que se cancele
command-tournament-name = nombre
    .description = Cómo se llama
command-tournament-start = empezar
    .description = Cierra la inscripción y empieza la primera ronda
command-tournament-standings = posiciones
    .description = Muestra las posiciones del torneo de este canal
command-tournament-history = historial
    .description = Muestra los torneos pasados de este servidor
command-tournament-leave = salir
    .description = Sal del torneo y abandona la partida que estés jugando en él
command-tournament-remove = quitar
    .description = Saca a alguien del torneo
command-tournament-member = miembro
    .description = A quién sacar
command-tournament-cancel = cancelar
    .description = Termina el torneo sin que nadie lo gane, y deja de repetirlo

tournament-format-round-robin = Liga
tournament-format-swiss = Suizo
tournament-format-knockout = Eliminatoria

tournament-title = 🏆 **Torneo de { $game }**
tournament-organiser = Lo organiza { $organiser }.
tournament-starts-at = Empieza { $date } ({ $when }).
tournament-every =
    { $every ->
        [daily] Cada día
       *[weekly] Cada semana
    }
tournament-time-fillers = a la las el h hs
tournament-no-time-zone = Este servidor no tiene zona horaria, así que Gato usa UTC: revisa la hora en la ficha. Quien tenga Gestionar servidor puede fijarla con `{ COMMAND("settings", "server") }`.
tournament-sign-up = La inscripción está abierta: { $link }
tournament-reminder = ⏰ Empieza { $when }. Si no puedes jugar, sal aquí: { $link }
tournament-starts-on-command = Empieza cuando quien lo organiza use `{ COMMAND("tournament", "start") }`.
tournament-rounds = Rondas: { $rounds }, si hay suficientes participantes.
tournament-rules =
    Cada encuentro son dos partidas, cambiando de bando. { $race ->
        [yes] Con una victoria para cada cual, gana la más rápida, si se logró en el tablero.{ " " }
       *[no] { "" }
    }{ $format ->
        [knockout] Si hay empate, se juega un desempate.
       *[other] Ganar el encuentro da 1 punto, y empatarlo, ½.
    } Quien agota su tiempo pierde la partida.
tournament-entrants = **Participantes: { $count } de { $limit }**
button-tournament-join = Inscribirme
button-tournament-leave = Salir
button-tournament-here = Estoy aquí
button-tournament-standings = Posiciones
button-tournament-all-standings = Todas las posiciones
tournament-page = Página { $page } de { $pages }
tournament-status =
    { $stage ->
        [finished] Resultado final
        [cancelled] Cancelado
        [called-off] Suspendido: había menos de { $least } participantes
       *[playing] Ronda { $round } de { $rounds }
    }
tournament-live = Tableros en juego: { $boards }
tournament-resting = { $name } no tiene rival en esta ronda.
tournament-late-entry = Aún puedes inscribirte y jugar desde la próxima ronda.
tournament-game-missing = ⚠️ Este juego no está instalado ahora. El torneo seguirá cuando vuelva.
tournament-barred = ⚠️ Gato no puede abrir hilos aquí o publicar tableros en ellos, así que la ronda está en espera. Dale los permisos Ver canal, Crear hilos públicos y Enviar mensajes en hilos, y comprueba que caben más hilos en el servidor.
tournament-host-silent = ⚠️ Este bot no puede comprobar si las partidas pueden empezar, así que la ronda está en espera. Avisa a quien lo gestiona.
tournament-refused = ⚠️ El encuentro de { $thread } no se puede jugar. Quien no tenga permiso queda fuera del torneo.
tournament-rate-limited = ⏳ Discord limita el ritmo al que se abren hilos. Los demás tableros llegan { $when }.
tournament-cut-short = Terminó antes de tiempo porque ya no había un rival nuevo para cada participante.
tournament-no-champion = No quedó nadie para llevarse el título.
tournament-given-up =
    { $why ->
        [missed] Gato no estaba a la hora de empezar. La próxima cita sigue en pie.
       *[stalled] No se pudo jugar durante { $days } días, así que Gato lo dio por terminado.
    }
tournament-ended = 🏆 **¡Terminó el torneo de { $game }!**
tournament-named-ended = 🏆 **¡Terminó { $name }!**
tournament-repeat-stops = Van { $nights } seguidos sin nadie, así que deja de repetirse.
tournament-see-card = Resultados: { $link }
tournament-picture =
    { $format ->
        [knockout] El cuadro
       *[other] La tabla cruzada
    }: { $title }. La ficha del torneo dice lo mismo en texto.
tournament-started = { $member } dio comienzo al torneo. Cada encuentro tendrá su hilo, y sus participantes, un aviso. Síguelo aquí: { $link }
tournament-cancelled = { $member } canceló el torneo.
tournament-repeat-cancelled = { $member } canceló el torneo, y ya no se repite.
tournament-removed = { $member } sacó a { $removed } del torneo.
tournament-left = Saliste del torneo.
tournament-history = **Torneos pasados de este servidor**
tournament-players = Participantes: { $count }
tournament-titles =
    🏆 { $game }: { $count } { $count ->
        [one] torneo ganado
       *[other] torneos ganados
    }

tournament-thread = Ronda { $round }, mesa { $board }: { $one } – { $other }
tournament-thread-plain = Ronda { $round }, mesa { $board }
tournament-board = **{ $game }** · Ronda { $round }, partida { $number } de 2
tournament-play-off-board = **{ $game }** · Ronda { $round }, partida { $number } del desempate
tournament-first-game = -# Es parte del torneo de { $channel }. Cada encuentro son dos partidas, cambiando de bando.
tournament-walkover = Su rival ya no está en el torneo, así que **{ $name }** gana el encuentro.
tournament-stopped = Se canceló el torneo, así que esta partida termina aquí.
tournament-second-game =
    { $how ->
        [drawn] La partida anterior terminó en empate.
        [race]
            { $player } ganó la partida anterior en { $moves } { $moves ->
                [one] jugada
               *[other] jugadas
            }. Con una victoria para cada cual, la más rápida gana el encuentro.
       *[won] { $player } ganó la partida anterior.
    }
tournament-play-off = Hay empate, así que se juega un **desempate**: dos partidas más y, si hace falta, una decisiva.
tournament-decider = Sigue el empate, así que **decide una partida**, con bandos por sorteo. Si queda en empate, pasa { $player }.
tournament-check-in = { $player }, te perdiste la primera partida. Si estás aquí, dilo, y seguirás en el torneo aunque tu rival no mueva.
tournament-checked-in = Anotado: estás aquí. Mueve cuando sea tu turno.
tournament-verdict =
    { $by ->
        [quicker-win] { $player } **gana el encuentro** con la victoria más rápida.
        [play-off] { $player } **gana el desempate**.
        [held-draw] { $player } logró el empate y **pasa**.
        [withdrawal] { $player } **gana el encuentro**, porque su rival ya no está en el torneo.
        [draw] **El encuentro termina en empate**: medio punto para cada cual.
        [forfeit] { $player } **gana el encuentro**. Su rival no se presentó y queda fuera del torneo.
        [nobody] No se presentó nadie, así que ambos quedan fuera del torneo.
       *[games] { $player } **gana el encuentro**.
    }

tournament-player = N.º { $number }
tournament-bye-short = libre
tournament-round-short = R{ $round }
tournament-points-short = Pts
tournament-tie-break-short =
    { $format ->
        [swiss] Bh
       *[other] SB
    }
tournament-standing =
    { $rank }\. { $name }: **{ $points }** { $results } ({ $tieBreaks }) { $withdrawn ->
        [left] (salió)
        [removed] (fuera del torneo)
        [absent] (ausente)
       *[no] { "" }
    }
tournament-legend = -# + ganó, = empató, − perdió, contra quien ocupa esa posición.
tournament-tie-breaks =
    -# Desempates, por orden: { $format ->
        [swiss] Buchholz (los puntos de los rivales) / Sonneborn-Berger
       *[other] Sonneborn-Berger (los puntos de los vencidos, y la mitad por empates)
    } / puntos por partidas. Quienes empatan en todo comparten puesto.
tournament-seeded = { $name } ({ $seed })
tournament-stage =
    { $left ->
        [1] **Final**
        [2] **Semifinales**
        [3] **Cuartos de final**
       *[other] **Ronda { $round }**
    }
tournament-result =
    { $by ->
        [games] { $one } venció a { $other }, { $score }
        [quicker-win] { $one } venció a { $other } con la victoria más rápida
        [play-off] { $one } venció a { $other } en el desempate, { $score }
        [held-draw] { $one } empató con { $other } la partida decisiva y pasa
        [seed] { $one } empató con { $other } y es mejor cabeza de serie
        [forfeit] { $one } venció a { $other } por retirada
        [bye] { $one } pasó sin jugar
        [nobody] { $one } y { $other } se retiraron
       *[playing] { $one } contra { $other }, { $score }
    }

tournament-permission =
    { $permission ->
        [view-channel] Ver canal
        [send-messages] Enviar mensajes
        [create-threads] Crear hilos públicos
       *[send-in-threads] Enviar mensajes en hilos
    }
refusal-tournament-permissions = Para llevar un torneo aquí, Gato necesita { AND($permissions) }. Pídelo a quien administra el servidor, o usa otro canal.
refusal-tournament-text-channel = Un torneo abre hilos, así que necesita un canal de texto normal. Usa el comando en uno.
refusal-tournament-channel = En este canal no se pueden empezar partidas. Crea el torneo en { OR($channels) }.
refusal-tournament-moderators-only = En este servidor solo crean torneos quienes moderan. Pídeselo a alguien con el permiso Gestionar mensajes.
refusal-tournament-own-threads = Un torneo abre hilos, y aquí no tienes el permiso Crear hilos públicos. Pídeselo a alguien que lo tenga.
refusal-tournament-rounds-need-swiss = Solo en un suizo se eligen las rondas. Elige ese formato, o no indiques `rondas`.
refusal-tournament-here = Este canal ya tiene un torneo: { $link } Espera a que termine, o usa otro canal.
refusal-tournament-none = En este canal no hay tal torneo. Usa `{ COMMAND("tournament", "create") }` para abrir uno.
refusal-tournament-over = Ese torneo ya terminó. Usa `{ COMMAND("tournament", "create") }` para abrir otro.
refusal-tournament-begun = El torneo ya empezó. Síguelo con `{ COMMAND("tournament", "standings") }`; quien juega puede retirarse con `{ COMMAND("tournament", "leave") }`.
refusal-tournament-entered = Ya te inscribiste. Recibirás un aviso cuando tu primer tablero esté listo.
refusal-tournament-not-entered = No estás jugando este torneo, así que no hace falta que salgas.
refusal-tournament-member-not-entered = Esa persona no está jugando este torneo. `{ COMMAND("tournament", "standings") }` muestra quién juega.
refusal-tournament-full = Este torneo está completo, con { $limit } participantes. Podrás inscribirte si alguien sale.
refusal-tournament-too-few = Un torneo necesita al menos { $limit } participantes. Espera a que alguien más pulse **Inscribirme**.
refusal-tournament-not-organiser = Solo puede hacerlo quien organiza el torneo o quien tiene el permiso Gestionar mensajes. Pídeselo.
refusal-tournament-barred = No puedes inscribirte en este torneo: quedaste fuera de él, o sacaste a alguien. Podrás inscribirte en el siguiente.
refusal-tournament-own-result = Participas en este torneo, así que eso podría cambiar tu propio resultado. Pídeselo a alguien con Gestionar mensajes que no juegue, o retírate con `{ COMMAND("tournament", "leave") }`.
refusal-tournament-not-awaited = Ese botón es para quienes juegan este encuentro, mientras dura.
refusal-tournament-no-history = En el último año no terminó ningún torneo en este servidor. Usa `{ COMMAND("tournament", "create") }` para abrir uno.
refusal-tournament-two-starts = `empieza-en` y `empieza-a` dicen lo mismo: cuándo empieza. Indica solo una de las dos.
refusal-tournament-repeat-needs-time = Un torneo que se repite necesita una hora. Indica también `empieza-a`, como `viernes 20:00`.
refusal-time-unreadable = Gato no entiende esa hora. Escríbela como `20:00`, `8pm`, `viernes 20:00` o `2027-01-15 20:00`, para { $zone }, o pega una marca de tiempo de Discord.
refusal-time-past = Esa hora ya pasó en { $zone }. Indica una posterior.
refusal-time-too-far = Falta más de un año para eso. Indica una fecha anterior.
refusal-time-half-of-day = Esa hora puede ser de mañana o de tarde. Escríbela como `8pm`, `20:00` o `08:00`.
refusal-time-date-order = El día y el mes se escriben en distinto orden según el país, así que esa fecha es ambigua. Pon primero el año, como `2027-01-15 20:00`.
refusal-time-clock-change = Justo entonces cambia la hora en { $zone }, así que esa hora se repite o no existe. Elige otra, o pega una marca de tiempo de Discord.
