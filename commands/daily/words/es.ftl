button-daily = Jugar el reto de hoy
button-share = Compartir
button-practise = Practicar

command-daily = diario
    .description = El reto de hoy de Encerrar al gato, igual para todo el mundo

daily-name = Reto diario
daily-title = Reto diario { $date }
daily-difficulty = dificultad { $level } de { $highest }
daily-counts = Este primer intento es el que cuenta.
daily-practice = Estás practicando: solo cuenta tu primer intento.
daily-trapped =
    Encerraste al gato con { $count } { $count ->
        [one] bloque
       *[other] bloques
    }.
daily-escaped =
    El gato se escapó después de { $count } { $count ->
        [one] bloque
       *[other] bloques
    }.
daily-gave-up = Te rendiste.
daily-walled-in = El gato ya estaba encerrado, así que tu intento cuenta como ganado.
daily-streak =
    Racha: { $days } { $days ->
        [one] día
       *[other] días
    }.
daily-table =
    Hoy en este servidor ({ $players } { $players ->
        [one] participante
       *[other] participantes
    })
daily-won =
    { $count } { $count ->
        [one] bloque
       *[other] bloques
    }
daily-lost = se le escapó
daily-resigned = se rindió
daily-share = Para pegar en otro sitio:
daily-share-won =
    Reto diario de Gato { $date } 🐱 encerrado con { $count } { $count ->
        [one] bloque
       *[other] bloques
    }
daily-share-lost = Reto diario de Gato { $date } 🐈 se me escapó
daily-share-resigned = Reto diario de Gato { $date } 🏳️ me rendí
daily-next = El próximo reto llega { $when }.

daily-par = par { $par }
daily-scoring = Tu puntuación son los bloques que pones hasta dejar al gato sin salida. El par es la puntuación de Gato.
daily-overnight = El día de este reto ya terminó, pero tu intento sigue contando para ese día. Termínalo o ríndete para recibir el de hoy.
daily-at-par = Justo el par.
daily-under-par = { $count } bajo par.
daily-over-par = { $count } sobre par.
daily-table-past =
    { $date } en este servidor ({ $players } { $players ->
        [one] participante
       *[other] participantes
    }, par { $par })
daily-card-won =
    🐱 { $member } encerró al gato con { $count } { $count ->
        [one] bloque
       *[other] bloques
    }.
daily-card-lost = 🐈 A { $member } se le escapó el gato.
daily-card-resigned = 🏳️ { $member } se rindió.
daily-invitation = Encierra al gato con los menos bloques que puedas. Solo tú ves tu tablero, y cuenta tu primer intento.
daily-profile =
    Racha del reto diario: { $days } { $days ->
        [one] día
       *[other] días
    }

refusal-daily-spoiler = Ese es el tablero del reto diario, así que Gato todavía no lo juega ni te ayuda con él. Termina primero tu intento con `{ COMMAND("daily") }`.
refusal-daily-read-only = No puedes enviar mensajes en este canal. Usa `{ COMMAND("daily") }` en uno donde sí puedas y comparte desde allí.
refusal-daily-no-result = No tienes ningún resultado de ese día para compartir. Usa `{ COMMAND("daily") }` para jugar el reto de hoy.
refusal-daily-shared = Ya compartiste ese resultado en este canal.
refusal-daily-under-way = Tu intento que cuenta sigue en curso, así que la práctica debe esperar. Vuelve a él con `{ COMMAND("daily") }`.
refusal-daily-unplayed = El reto de hoy solo se puede practicar después del intento que cuenta. Empiézalo con `{ COMMAND("daily") }`.
