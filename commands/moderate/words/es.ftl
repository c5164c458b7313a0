command-moderate = moderar
    .description = Anula una partida, oculta a un miembro de la clasificación o empieza una temporada
command-moderate-void = anular
    .description = Anula una partida terminada de un miembro y corrige las puntuaciones
command-moderate-hide = ocultar
    .description = Quita a un miembro de las clasificaciones de este servidor
command-moderate-unhide = mostrar
    .description = Devuelve a un miembro a las clasificaciones de este servidor
command-moderate-season = temporada
    .description = Reinicia todas las puntuaciones y conserva las clasificaciones anteriores
command-moderate-member = miembro
    .description = De quién se trata

moderate-button-cancel = Cancelar
moderate-button-void = Anular la partida
moderate-button-hide = Ocultar
moderate-button-unhide = Volver a mostrar
moderate-button-season = Empezar la temporada { $season }
moderate-cancelled = No se cambió nada.

moderate-which-match = ¿Qué partida de { $member } quieres anular? La más reciente va primero.
moderate-choose = Elige una partida
moderate-ask-void = ¿Anular esta partida? No cambió ninguna puntuación, y dejará de contar entre las victorias, los empates y las derrotas. No se puede deshacer.
moderate-ask-void-rated = ¿Anular esta partida? Dejará de contar y las puntuaciones se recalculan sin ella. No se puede deshacer.
moderate-voided = La partida quedó anulada y ya no cuenta para nadie.
moderate-void-unheard = Gato no pudo anunciar la anulación en este canal, así que nada ha cambiado. Vuelve a intentarlo, aquí o en otro canal.
moderate-void-news = { $moderator } ha anulado esta partida, que ya no cuenta:
moderate-void-is-public = Se anuncia con tu nombre, aquí y donde se jugó la partida.

moderate-ask-hide = ¿Quitar a { $member } de las clasificaciones y las tablas diarias de este servidor? Podrá seguir jugando, y sus partidas seguirán puntuando.
moderate-ask-unhide = ¿Devolver a { $member } a las clasificaciones y las tablas diarias de este servidor, con las puntuaciones que tiene ahora?
moderate-hidden = { $member } ya no aparece en las clasificaciones. Para deshacerlo, usa `{ COMMAND("moderate", "unhide") }`.
moderate-unhidden = { $member } vuelve a aparecer en las clasificaciones.

moderate-ask-season = ¿Empezar la temporada { $season }? Todas las puntuaciones de este servidor se reinician, y se anuncia en este canal. Se conservan las clasificaciones de la temporada { $old }, y también las victorias, los empates y las derrotas. No se puede deshacer.
moderate-season-begun = Empezó la temporada { $season }.
moderate-season-had-begun = La temporada { $season } ya había empezado, así que no se cambió nada.
moderate-season-news = **{ $moderator } ha abierto la temporada { $season }** y todas las puntuaciones se reinician. Mira cómo terminó la anterior con `{ COMMAND("leaderboard") } temporada:{ $old }`.

refusal-moderate-needs-permission = Para moderar hace falta el permiso Gestionar mensajes. Pídeselo a quien modere este servidor.
refusal-nothing-to-void = { $member } no tiene aquí ninguna partida terminada contra otro miembro que se pueda anular. Para cerrar sin resultado una partida en curso, usa `{ COMMAND("reset") }` en su canal.
refusal-void-gone = Esa partida ya está anulada o ya no está registrada. No se cambió nada.
refusal-member-hidden = { $member } ya está fuera de las clasificaciones. Para que vuelva, usa `{ COMMAND("moderate", "unhide") }`.
refusal-member-not-hidden = Nadie quitó a { $member } de las clasificaciones, así que no hay nada que deshacer.
