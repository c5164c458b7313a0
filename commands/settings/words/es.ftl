button-erase = Borrar mis datos
button-keep = Conservarlos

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
command-settings-erase = borrar
    .description = Borra todo lo que Gato guarda sobre ti. Antes te pide confirmación

refusal-needs-manage-server = Para cambiar los ajustes del servidor hace falta el permiso Gestionar servidor. Usa `{ COMMAND("settings") } personales` para cambiar los tuyos.
refusal-too-many-channels = En la lista caben { $limit } canales como máximo. Quita uno primero.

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
settings-confirm-erase = Esto borra tus resultados, tu puntuación, tu racha diaria y tus ajustes en todos los servidores, y te quita de tus partidas terminadas. No se puede deshacer. Si estás jugando una partida en un canal, esa sigue.
settings-erased = Tus datos se borraron.
settings-kept = No se borró nada.
