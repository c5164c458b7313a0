button-erase = Borrar mis datos
button-keep = Conservarlos
button-players-role = 🔔 Avisos sí o no

command-settings = ajustes
    .description = Tus ajustes y los del servidor
command-settings-me = personales
    .description = Consulta o cambia tus ajustes
command-settings-me-boards = tableros
    .description = Los tableros de texto funcionan mejor con lectores de pantalla
command-settings-me-boards-image = imagen
command-settings-me-boards-text = texto
command-settings-me-pings = avisos
    .description = Si quieres que Gato te avise cuando sea tu turno
command-settings-server = servidor
    .description = Consulta los ajustes del servidor, o cámbialos con el permiso Gestionar servidor
command-settings-server-language = idioma
    .description = El idioma de los tableros
command-settings-server-language-automatic = el de quien empiece la partida
command-settings-server-idle-minutes = minutos-de-espera
    .description = Cuánto tiempo se puede tardar en hacer una jugada
command-settings-server-allow-channel = permitir-canal
    .description = Añade un canal a la lista de canales donde se pueden empezar partidas
command-settings-server-remove-channel = quitar-canal
    .description = Quita un canal de esa lista
command-settings-server-all-channels = todos-los-canales
    .description = Vacía la lista para que se pueda jugar en cualquier canal
command-settings-server-theme = tema
    .description = El aspecto de los tableros
command-settings-server-theme-classic = Clásico
command-settings-server-theme-night = Noche
command-settings-server-theme-contrast = Alto contraste
command-settings-server-daily-channel = canal-diario
    .description = Publica en este canal el reto de cada día y la tabla del día anterior
command-settings-server-daily-post = publicación-diaria
    .description = Con False se detiene la publicación diaria
command-settings-server-tournaments = torneos
    .description = Quién puede crear torneos
command-settings-server-tournaments-everyone = cualquiera
command-settings-server-tournaments-moderators = moderadores
command-settings-server-time-zone = zona-horaria
    .description = Dónde se leen las horas escritas: una ciudad, como Europe/Madrid
command-settings-server-players-role = rol-jugadores
    .description = El rol al que avisan los desafíos abiertos y los torneos nuevos
command-settings-server-champion-role = rol-campeón
    .description = El rol de quien ganó el último torneo
command-settings-server-clear-role = quitar-rol
    .description = Deja de usar uno de estos roles
command-settings-erase = borrar
    .description = Borra todo lo que Gato guarda sobre ti. Antes te pide confirmación

refusal-needs-manage-server = Para cambiar los ajustes del servidor hace falta el permiso Gestionar servidor. Usa `{ COMMAND("settings", "me") }` para cambiar los tuyos.
refusal-too-many-channels = En la lista caben { $limit } canales como máximo. Quita uno primero.
refusal-no-channel-list = No cambió nada: no hay lista, así que se puede jugar en cualquier canal. Para limitarlo, añade con `permitir-canal` cada canal donde se pueda.
refusal-channel-not-listed = No cambió nada: { $channel } no está en la lista, que tiene { AND($channels) }.
refusal-last-channel = No cambió nada: { $channel } es el único canal de la lista, y una lista vacía abre todos los canales. Añade otro con `permitir-canal`, o ábrelos todos con `todos-los-canales:True`.
refusal-channel-both-ways = No cambió nada: no se puede permitir y quitar el mismo canal. Indica solo una de las dos cosas.
refusal-daily-both-ways = No cambió nada: `canal-diario` activa la publicación diaria y `publicación-diaria:False` la detiene. Indica solo una de las dos cosas.
refusal-daily-needs-channel = No cambió nada: la publicación diaria no tiene canal. Elige uno con `canal-diario`.
refusal-daily-needs-gato = No cambió nada: aquí Gato es solo la app de un miembro y no puede publicar por su cuenta. Añádelo primero a este servidor.
refusal-channel-elsewhere = No cambió nada: ese canal no es de este servidor. Elige uno de la lista que ofrece Discord.
refusal-unknown-time-zone = No cambió nada: Gato no conoce esa zona horaria. Escribe en inglés una gran ciudad cercana, como `Mexico City` o `Europe/Madrid`, y elige de la lista. Una sigla o un desfase no seguiría los cambios de hora.
refusal-role-both-ways = No cambió nada: un rol no se puede elegir y quitar a la vez. Indica solo una de las dos cosas.
refusal-role-shared = No cambió nada: cualquiera puede tomar el rol de jugadores, así que el de campeón debe ser otro.
refusal-role-gone = Gato no puede dar { $role }: ese rol no existe en este servidor. Quien tenga Gestionar servidor puede elegir otro.
refusal-role-automatic = Gato no puede dar { $role }: Discord decide quién lo tiene. Crea un rol nuevo para esto.
refusal-role-powerful = Gato no dará { $role }: tiene poderes de moderación, en el servidor o en algún canal. Un admin puede quitárselos o elegir un rol sin ellos.
refusal-role-needs-permission = Gato no puede dar { $role }: debe estar en este servidor y tener Gestionar roles. Un admin puede permitirlo en Ajustes del servidor → Roles.
refusal-role-too-high = Gato no puede dar { $role }: está por encima del rol de Gato. Un admin puede bajarlo en Ajustes del servidor → Roles.
refusal-no-players-role = Este servidor ya no avisa de las partidas a ningún rol, así que no hay nada que activar ni desactivar.

settings-saved = Cambios guardados.
settings-mine = Tus ajustes
settings-boards =
    { $asText ->
        [yes] Tableros: texto
       *[no] Tableros: imagen
    }
settings-pings =
    { $on ->
        [yes] Avisos de turno: activados
       *[no] Avisos de turno: desactivados
    }
settings-server = Ajustes de este servidor
settings-language = Idioma de los tableros: { $language }
settings-channels =
    { COUNT($channels) ->
        [0] Se pueden empezar partidas en cualquier canal
       *[other] Se pueden empezar partidas en { AND($channels) }
    }
settings-idle =
    Tiempo de espera en las partidas nuevas: { $minutes } { $minutes ->
        [one] minuto
       *[other] minutos
    }
settings-confirm-erase = Esto borra tus resultados, tu puntuación, tu racha diaria y tus ajustes en todos los servidores, y te quita de tus partidas terminadas. No se puede deshacer. Si estás jugando una partida puntuada, cuenta como abandonada; las demás siguen.
settings-unchanged = No cambió nada: ya estaba así.
settings-changed = { $setting } **(nuevo)**
settings-theme = Tema: { $theme }
settings-daily = El reto diario se publica en { $channel }
settings-no-daily = El reto diario no se publica
settings-daily-needs = El reto de hoy llega en un minuto, salvo que ya se haya publicado. Si no llega, dale a Gato los permisos Ver canal, Enviar mensajes y Adjuntar archivos en ese canal.
settings-tournaments =
    { $moderated ->
        [yes] Solo los moderadores crean torneos
       *[no] Cualquiera puede crear un torneo
    }
settings-time-zone = Zona horaria: { $zone }
settings-players-role = Rol de jugadores: { $role }
settings-champion-role = Rol de campeón: { $role }
settings-role-unpingable = ⚠️ Los avisos de Gato al rol de jugadores no le llegarán a nadie hasta que permitas mencionar ese rol o le des a Gato el permiso de mencionar todos los roles.
settings-role-toggled =
    { $taken ->
        [yes] Ya tienes { $role } y recibirás avisos de desafíos abiertos y torneos nuevos. Pulsa otra vez para dejarlo.
       *[no] Ya no tienes { $role }. Pulsa otra vez para recuperarlo.
    }
settings-erase-keeps = Para que el juego sea justo se conserva esto: durante unas horas, un código que limita tus avisos a un rol; hasta el final del día, una marca de que jugaste el reto de hoy; hasta el final de la temporada, tu marcador contra cada rival, bajo un código en lugar de tu id; y la decisión de un moderador de ocultarte de una clasificación.
settings-erased = Tus datos se borraron.
settings-kept = No se borró nada.
