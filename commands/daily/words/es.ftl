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
daily-share = Para compartir:
daily-share-won =
    Reto diario de Gato { $date } 🐱 encerrado con { $count } { $count ->
        [one] bloque
       *[other] bloques
    }
daily-share-lost = Reto diario de Gato { $date } 🐈 se me escapó
daily-next = El próximo reto llega { $when }.
