command-tournament = torneo
    .description = Organiza un torneo en este canal
command-tournament-create = crear
    .description = Abre la inscripción de un torneo
command-tournament-game = juego
    .description = El juego del torneo
command-tournament-format = formato
    .description = Liga para un máximo de 16 personas; suizo o eliminatoria para un máximo de 128
command-tournament-pace = ritmo
    .description = El tiempo por jugada (por defecto, normal)
command-tournament-rounds = rondas
    .description = Cuántas rondas tiene un suizo (por defecto, las necesarias para que alguien gane)
command-tournament-starts-in = empieza-en
    .description = Dentro de cuántos minutos empieza por sí solo
command-tournament-start = empezar
    .description = Cierra la inscripción y empieza la primera ronda
command-tournament-standings = posiciones
    .description = Muestra las posiciones del torneo de este canal
command-tournament-leave = salir
    .description = Sal del torneo y abandona la partida que estés jugando en él
command-tournament-remove = quitar
    .description = Saca a alguien del torneo
command-tournament-member = miembro
    .description = A quién sacar
command-tournament-cancel = cancelar
    .description = Termina el torneo sin que nadie lo gane

tournament-format-round-robin = Liga
tournament-format-swiss = Suizo
tournament-format-knockout = Eliminatoria

tournament-title = 🏆 **Torneo de { $game }**
tournament-organiser = Lo organiza { $organiser }.
tournament-starts-at = Empieza { $when }.
tournament-starts-on-command = Empieza cuando quien lo organiza use `{ COMMAND("tournament") } empezar`.
tournament-rounds = Rondas: { $rounds }, si hay suficientes participantes.
tournament-rules =
    Cada encuentro son dos partidas, cambiando de bando. Con una victoria para cada cual, gana la más rápida. { $format ->
        [knockout] Si sigue el empate, pasa el mejor cabeza de serie.
       *[other] Ganar el encuentro da 1 punto, y empatarlo, ½.
    } Quien agota su tiempo pierde la partida.
tournament-entrants = **Participantes: { $count } de { $limit }**
button-tournament-join = Inscribirme
button-tournament-leave = Salir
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
tournament-game-missing = ⚠️ Este juego no está instalado ahora. El torneo seguirá cuando vuelva.
tournament-barred = ⚠️ Gato no puede abrir hilos aquí, así que la ronda está en espera. Dale los permisos Ver canal, Crear hilos públicos y Enviar mensajes en hilos.
tournament-cut-short = Terminó antes de tiempo porque ya no había un rival nuevo para cada participante.
tournament-no-champion = No quedó nadie para llevarse el título.
tournament-ended = 🏆 **¡Terminó el torneo de { $game }!**
tournament-see-card = Resultados: { $link }
tournament-picture =
    { $format ->
        [knockout] El cuadro
       *[other] La tabla cruzada
    }: { $title }. La ficha del torneo dice lo mismo en texto.
tournament-started = { $member } dio comienzo al torneo. Cada encuentro tendrá su hilo, y sus participantes, un aviso. Síguelo aquí: { $link }
tournament-cancelled = { $member } canceló el torneo.
tournament-removed = { $member } sacó a { $removed } del torneo.
tournament-left = Saliste del torneo.
tournament-titles =
    🏆 { $game }: { $count } { $count ->
        [one] torneo ganado
       *[other] torneos ganados
    }

tournament-thread = Ronda { $round }, mesa { $board }: { $one } – { $other }
tournament-board = **{ $game }** · Ronda { $round }, partida { $number } de 2
tournament-first-game = -# Es parte del torneo de { $channel }. Cada encuentro son dos partidas, cambiando de bando.
tournament-walkover = Su rival ya no está en el torneo, así que **{ $name }** gana el encuentro.
tournament-stopped = Se canceló el torneo, así que esta partida termina aquí.
tournament-second-game =
    { $drawn ->
        [yes] La primera partida terminó en empate.
       *[no]
            { $player } ganó la primera partida en { $moves } { $moves ->
                [one] jugada
               *[other] jugadas
            }. Con una victoria para cada cual, la más rápida gana el encuentro.
    }
tournament-verdict =
    { $by ->
        [quicker-win] { $player } **gana el encuentro** con la victoria más rápida.
        [seed] Hay empate, así que **pasa** { $player }, mejor cabeza de serie.
        [draw] **El encuentro termina en empate**: medio punto para cada cual.
        [forfeit] { $player } **gana el encuentro**. Su rival no se presentó y queda fuera del torneo.
        [nobody] No se presentó nadie, así que ambos quedan fuera del torneo.
       *[games] { $player } **gana el encuentro**.
    }

tournament-player = N.º { $number }
tournament-bye-short = libre
tournament-round-short = R{ $round }
tournament-points-short = Pts
tournament-standing =
    { $rank }\. { $name }: **{ $points }** { $results } { $withdrawn ->
        [left] (salió)
        [removed] (fuera del torneo)
        [absent] (ausente)
       *[no] { "" }
    }
tournament-legend = -# + ganó, = empató, − perdió, contra quien ocupa esa posición.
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
refusal-tournament-none = En este canal no hay tal torneo. Usa `{ COMMAND("tournament") } crear` para abrir uno.
refusal-tournament-over = Ese torneo ya terminó. Usa `{ COMMAND("tournament") } crear` para abrir otro.
refusal-tournament-begun = El torneo ya empezó. Síguelo con `{ COMMAND("tournament") } posiciones`; quien juega puede retirarse con `{ COMMAND("tournament") } salir`.
refusal-tournament-entered = Ya te inscribiste. Recibirás un aviso cuando tu primer tablero esté listo.
refusal-tournament-not-entered = No estás jugando este torneo, así que no hace falta que salgas.
refusal-tournament-member-not-entered = Esa persona no está jugando este torneo. `{ COMMAND("tournament") } posiciones` muestra quién juega.
refusal-tournament-full = Este torneo está completo, con { $limit } participantes. Podrás inscribirte si alguien sale.
refusal-tournament-too-few = Un torneo necesita al menos { $limit } participantes. Espera a que alguien más pulse **Inscribirme**.
refusal-tournament-not-organiser = Solo puede hacerlo quien organiza el torneo o quien tiene el permiso Gestionar mensajes. Pídeselo.
