button-thread = Jugar en un hilo
button-replace = Reemplazar

command-start = jugar
    .description = Empieza una partida contra Gato o contra otra persona
command-start-opponent = rival
    .description = A quién desafías. Si no eliges a nadie, juegas contra Gato
command-start-open = abierto
    .description = Deja que cualquiera acepte el desafío
command-start-level = nivel
    .description = El nivel de Gato, si juegas contra él (por defecto, medio)
command-start-side = bando
    .description = El bando con el que juegas
command-start-position = posición
    .description = Empieza desde esta posición, tal como la muestra { COMMAND("board") } en formato texto

note-thread-opened = Tu partida está en { $thread }.

refusal-other-bot = No se puede desafiar a otros bots. Elige a una persona, u omite `rival` para jugar contra Gato.
refusal-open-with-opponent = Un desafío abierto es para cualquiera. Usa `rival` o `abierto`, pero no los dos.
refusal-nobody-here = Nadie más puede ver este chat. Juega aquí contra Gato, o desafía a alguien en un servidor o en un chat de grupo.
refusal-position-over = En esa posición la partida ya terminó. Escribe una que siga en juego.
refusal-thread-failed = Gato no pudo abrir un hilo aquí. Necesita los permisos Crear hilos públicos y Enviar mensajes en hilos; también puedes crear tú el hilo y usar `{ COMMAND("start") }` en él.
refusal-thread-under-way = Tu hilo ya se está abriendo. Búscalo debajo de este canal.
refusal-match-here = En este canal ya hay una partida de { $game }.
refusal-challenge-here = En este canal ya hay un desafío de { $game }.
refusal-see-board = Está aquí: { $link }
refusal-use-thread = Puedes jugar en un hilo nuevo.
refusal-wait-or-reset = Espera a que acabe, o pide a quien juega que use `{ COMMAND("reset") }`.
refusal-may-replace = Hace rato que nadie juega, así que puedes reemplazar esa partida, que quedará sin resultado.
refusal-your-position = Tu posición: `{ $position }`
refusal-position-with-option = Una posición ya define el tablero. Usa `posición` o `{ $option }`, pero no las dos opciones.
