button-daily = Решить задачу дня
button-share = Поделиться
button-practise = Тренировка

command-daily = задача
    .description = Задача дня в игре «Поймай кота», одна для всех

daily-name = Задача дня
daily-title = Задача дня { $date }
daily-difficulty = сложность { $level } из { $highest }
daily-counts = В зачёт идёт эта, первая попытка.
daily-practice = Это тренировка: в зачёт идёт только первая попытка.
daily-trapped =
    Кот пойман за { $count } { $count ->
        [one] блок
        [few] блока
       *[many] блоков
    }.
daily-escaped =
    Кот сбежал после { $count } { $count ->
        [one] блока
        [few] блоков
       *[many] блоков
    }.
daily-gave-up = Попытка закончилась сдачей.
daily-walled-in = Кот уже был заперт, поэтому попытка засчитана как победа.
daily-streak =
    Серия: { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }.
daily-table =
    Сегодня на этом сервере ({ $players } { $players ->
        [one] игрок
        [few] игрока
       *[many] игроков
    })
daily-won =
    { $count } { $count ->
        [one] блок
        [few] блока
       *[many] блоков
    }
daily-lost = кот сбежал
daily-resigned = сдача
daily-share = Текст для копирования:
daily-share-won =
    Задача дня Gato { $date } 🐱 кот пойман за { $count } { $count ->
        [one] блок
        [few] блока
       *[many] блоков
    }
daily-share-lost = Задача дня Gato { $date } 🐈 кот сбежал
daily-share-resigned = Задача дня Gato { $date } 🏳️ сдача
daily-next = Следующая задача появится { $when }.

daily-par = норма { $par }
daily-scoring = Твой результат — сколько блоков понадобится, чтобы окружить кота. Норма — результат самого Gato.
daily-overnight = День этой задачи прошёл, но твоя попытка ещё идёт в зачёт. Доиграй или сдайся, чтобы получить сегодняшнюю.
daily-at-par = Ровно норма.
daily-under-par = Это на { $count } лучше нормы.
daily-over-par = Это на { $count } хуже нормы.
daily-table-past =
    { $date } на этом сервере ({ $players } { $players ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }, норма { $par })
daily-card-won =
    🐱 { $member } ловит кота за { $count } { $count ->
        [one] блок
        [few] блока
       *[many] блоков
    }.
daily-card-lost = 🐈 { $member } упускает кота.
daily-card-resigned = 🏳️ { $member } сдаётся.
daily-invitation = Окружи кота, поставив как можно меньше блоков. Твою доску видишь только ты, а в зачёт идёт первая попытка.
daily-profile =
    Серия в задаче дня: { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }

refusal-daily-spoiler = Это доска задачи дня, поэтому Gato пока не играет на ней и не подсказывает. Сначала закончи свою попытку: `{ COMMAND("daily") }`.
refusal-daily-read-only = Ты не можешь писать в этом канале. Введи `{ COMMAND("daily") }` там, где можешь, и поделись оттуда.
refusal-daily-no-result = За тот день у тебя нет результата. Введи `{ COMMAND("daily") }`, чтобы решить сегодняшнюю задачу.
refusal-daily-shared = Этот результат уже опубликован в этом канале.
refusal-daily-under-way = Зачётная попытка ещё идёт, поэтому тренировка подождёт. Вернись к ней через `{ COMMAND("daily") }`.
refusal-daily-unplayed = Тренироваться на сегодняшней задаче можно только после зачётной попытки. Начни её через `{ COMMAND("daily") }`.
