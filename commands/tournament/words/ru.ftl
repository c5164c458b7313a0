command-tournament = турнир
    .description = Провести турнир в этом канале
command-tournament-create = создать
    .description = Открыть запись на турнир
command-tournament-game = игра
    .description = Во что играть
command-tournament-format = система
    .description = Круговая — до 16 игроков; швейцарская или на выбывание — до 128
command-tournament-pace = темп
    .description = Время на ход (по умолчанию обычный темп)
command-tournament-rounds = туры
    .description = Число туров в швейцарской системе (по умолчанию столько, чтобы выявить победителя)
command-tournament-starts-in = старт-через
    .description = Через сколько минут турнир начнётся сам
command-tournament-start = начать
    .description = Закрыть запись и начать первый тур
command-tournament-standings = таблица
    .description = Показать таблицу турнира в этом канале
command-tournament-leave = выйти
    .description = Выйти из турнира, сдав свою текущую партию
command-tournament-remove = исключить
    .description = Исключить участника из турнира
command-tournament-member = участник
    .description = Кого исключить
command-tournament-cancel = отменить
    .description = Завершить турнир без победителя

tournament-format-round-robin = Круговая система
tournament-format-swiss = Швейцарская система
tournament-format-knockout = На выбывание

tournament-title = 🏆 **Турнир: { $game }**
tournament-organiser = Организатор: { $organiser }.
tournament-starts-at = Начало { $when }.
tournament-starts-on-command = Турнир начнётся, когда организатор введёт `{ COMMAND("tournament") } начать`.
tournament-rounds = Туров: { $rounds }, если хватит игроков.
tournament-rules =
    Встреча — это две партии со сменой сторон. Если у каждого по победе, решает более быстрая. { $format ->
        [knockout] Если и тут равенство, дальше проходит тот, у кого выше посев.
       *[other] Победа во встрече даёт 1 очко, ничья — ½.
    } У кого вышло время, тот проигрывает партию.
tournament-entrants = **Участников: { $count } из { $limit }**
button-tournament-join = Участвовать
button-tournament-leave = Выйти
button-tournament-standings = Таблица
button-tournament-all-standings = Вся таблица
tournament-page = Страница { $page } из { $pages }
tournament-status =
    { $stage ->
        [finished] Итоги
        [cancelled] Отменён
        [called-off] Не состоялся: участников меньше { $least }
       *[playing] Тур { $round } из { $rounds }
    }
tournament-live = Идут партии: { $boards }
tournament-resting = { $name } в этом туре отдыхает.
tournament-game-missing = ⚠️ Эта игра сейчас не установлена. Турнир продолжится, когда она вернётся.
tournament-barred = ⚠️ Gato не может открывать здесь ветки, поэтому тур ждёт. Дай ему права «Просматривать канал», «Создавать публичные ветки» и «Отправлять сообщения в ветках».
tournament-cut-short = Турнир закончился раньше: не всем нашёлся новый соперник.
tournament-no-champion = Претендентов на титул не осталось.
tournament-ended = 🏆 **Турнир по игре «{ $game }» окончен!**
tournament-see-card = Результаты: { $link }
tournament-picture =
    { $format ->
        [knockout] Турнирная сетка
       *[other] Турнирная таблица
    }: { $title }. В карточке турнира то же самое есть текстом.
tournament-started = { $member } начинает турнир. У каждой встречи будет своя ветка, а игроки получат упоминание. Следить можно здесь: { $link }
tournament-cancelled = { $member } отменяет турнир.
tournament-removed = { $member } исключает из турнира участника { $removed }.
tournament-left = Ты больше не участвуешь в турнире.
tournament-titles =
    🏆 { $game }: { $count } { $count ->
        [one] выигранный турнир
        [few] выигранных турнира
       *[many] выигранных турниров
    }

tournament-thread = Тур { $round }, доска { $board }: { $one } – { $other }
tournament-board = **{ $game }** · Тур { $round }, партия { $number } из 2
tournament-first-game = -# Партия турнира в { $channel }. Встреча — это две партии со сменой сторон.
tournament-walkover = Соперник выбыл из турнира, поэтому встречу выигрывает **{ $name }**.
tournament-stopped = Турнир отменён, поэтому партия на этом заканчивается.
tournament-second-game =
    { $drawn ->
        [yes] Первая партия закончилась вничью.
       *[no]
            { $player } берёт первую партию за { $moves } { $moves ->
                [one] ход
                [few] хода
               *[many] ходов
            }. Если у каждого будет по победе, встречу решит более быстрая.
    }
tournament-verdict =
    { $by ->
        [quicker-win] { $player } **выигрывает встречу** благодаря более быстрой победе.
        [seed] Во встрече ничья, и { $player } **проходит дальше** благодаря более высокому посеву.
        [draw] **Во встрече ничья**: каждому по пол-очка.
        [forfeit] { $player } **выигрывает встречу**. Соперник не явился и снят с турнира.
        [nobody] Никто не явился, оба игрока сняты с турнира.
       *[games] { $player } **выигрывает встречу**.
    }

tournament-player = Игрок { $number }
tournament-bye-short = своб.
tournament-round-short = Т{ $round }
tournament-points-short = Очки
tournament-standing =
    { $rank }\. { $name }: **{ $points }** { $results } { $withdrawn ->
        [left] (выход)
        [removed] (исключение)
        [absent] (неявка)
       *[no] { "" }
    }
tournament-legend = -# + победа, = ничья, − поражение во встрече с игроком на этом месте.
tournament-seeded = { $name } ({ $seed })
tournament-stage =
    { $left ->
        [1] **Финал**
        [2] **Полуфиналы**
        [3] **Четвертьфиналы**
       *[other] **Тур { $round }**
    }
tournament-result =
    { $by ->
        [games] { $one } — { $other }: побеждает { $one }, { $score }
        [quicker-win] { $one } — { $other }: { $one } побеждает быстрее
        [seed] { $one } — { $other }: ничья, { $one } проходит по посеву
        [forfeit] { $one } — { $other }: { $one } получает техническую победу
        [bye] { $one } проходит без игры
        [nobody] { $one } — { $other }: обоим техническое поражение
       *[playing] { $one } — { $other }, { $score }
    }

tournament-permission =
    { $permission ->
        [view-channel] «Просматривать канал»
        [send-messages] «Отправлять сообщения»
        [create-threads] «Создавать публичные ветки»
       *[send-in-threads] «Отправлять сообщения в ветках»
    }
refusal-tournament-permissions = Для турнира Gato не хватает здесь прав: { AND($permissions) }. Попроси администратора выдать их или выбери другой канал.
refusal-tournament-text-channel = Турнир открывает ветки, поэтому нужен обычный текстовый канал. Введи команду в нём.
refusal-tournament-channel = В этом канале нельзя начинать партии. Создай турнир в { OR($channels) }.
refusal-tournament-moderators-only = На этом сервере турниры создают только модераторы. Попроси участника с правом «Управлять сообщениями».
refusal-tournament-own-threads = Турнир открывает ветки, а у тебя здесь нет права «Создавать публичные ветки». Попроси участника, у которого оно есть.
refusal-tournament-rounds-need-swiss = Число туров выбирают только в швейцарской системе. Выбери её или убери `туры`.
refusal-tournament-here = В этом канале уже есть турнир: { $link } Дождись его конца или выбери другой канал.
refusal-tournament-none = В этом канале нет такого турнира. Чтобы открыть запись, введи `{ COMMAND("tournament") } создать`.
refusal-tournament-over = Этот турнир окончен. Чтобы открыть новый, введи `{ COMMAND("tournament") } создать`.
refusal-tournament-begun = Турнир уже начался. Следить за ним можно через `{ COMMAND("tournament") } таблица`, а сняться — через `{ COMMAND("tournament") } выйти`.
refusal-tournament-entered = Ты уже в списке. Когда твоя первая доска будет готова, придёт упоминание.
refusal-tournament-not-entered = Ты не играешь в этом турнире, так что выходить неоткуда.
refusal-tournament-member-not-entered = Этот участник не играет в турнире. Кто играет, покажет `{ COMMAND("tournament") } таблица`.
refusal-tournament-full = В турнире заняты все места: { $limit }. Записаться можно будет, если кто-нибудь выйдет.
refusal-tournament-too-few = Игроков должно быть не меньше { $limit }. Подожди, пока другие нажмут **Участвовать**.
refusal-tournament-not-organiser = Это может только организатор или участник с правом «Управлять сообщениями». Попроси кого-нибудь из них.
