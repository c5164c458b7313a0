command-tournament = турнир
    .description = Провести турнир в этом канале
command-tournament-create = создать
    .description = Открыть запись на турнир
command-tournament-game = игра
    .description = Во что играть
command-tournament-format = система
    .description = Круговая — до 16 игроков; швейцарская или на выбывание — до 128
command-tournament-pace = темп
    .description = Время на ход или на партию (по умолчанию обычный)
command-tournament-rounds = туры
    .description = Число туров в швейцарской системе (по умолчанию столько, чтобы выявить победителя)
command-tournament-starts-in = старт-через
    .description = Через сколько минут турнир начнётся сам
command-tournament-starts-at = старт-в
    .description = Когда начало, по поясу сервера: 20:00, пятница 20:00, 2027-01-15 20:00
command-tournament-repeat = повтор
    .description = Повторять в то же время, пока его не отменят
command-tournament-name = название
    .description = Как он будет называться
command-tournament-start = начать
    .description = Закрыть запись и начать первый тур
command-tournament-standings = таблица
    .description = Показать таблицу турнира в этом канале
command-tournament-history = история
    .description = Показать прошедшие турниры этого сервера
command-tournament-leave = выйти
    .description = Выйти из турнира, сдав свою текущую партию
command-tournament-remove = исключить
    .description = Исключить участника из турнира
command-tournament-member = участник
    .description = Кого исключить
command-tournament-cancel = отменить
    .description = Завершить турнир без чемпиона и больше не повторять

tournament-format-round-robin = Круговая система
tournament-format-swiss = Швейцарская система
tournament-format-knockout = На выбывание

tournament-title = 🏆 **Турнир: { $game }**
tournament-organiser = Организатор: { $organiser }.
tournament-starts-at = Начало { $date } ({ $when }).
tournament-every =
    { $every ->
        [daily] Каждый день
       *[weekly] Каждую неделю
    }
tournament-time-fillers = в во ч
tournament-no-time-zone = У сервера не задан часовой пояс, поэтому Gato считает по UTC: проверь время на карточке. Участник с правом «Управлять сервером» может задать его через `{ COMMAND("settings", "server") }`.
tournament-sign-up = Запись открыта: { $link }
tournament-reminder = ⏰ Начало { $when }. Если не можешь играть, выйди здесь: { $link }
tournament-starts-on-command = Турнир начнётся, когда организатор введёт `{ COMMAND("tournament", "start") }`.
tournament-rounds = Туров: { $rounds }, если хватит игроков.
tournament-rules =
    Встреча — это две партии со сменой сторон. { $race ->
        [yes] Если у каждого по победе, решает более быстрая, если она добыта на доске.{ " " }
       *[no] { "" }
    }{ $format ->
        [knockout] При равенстве играется тай-брейк.
       *[other] Победа во встрече даёт 1 очко, ничья — ½.
    } У кого вышло время, тот проигрывает партию.
tournament-entrants = **Участников: { $count } из { $limit }**
button-tournament-join = Участвовать
button-tournament-leave = Выйти
button-tournament-here = Я здесь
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
tournament-late-entry = Ещё можно записаться и играть со следующего тура.
tournament-game-missing = ⚠️ Эта игра сейчас не установлена. Турнир продолжится, когда она вернётся.
tournament-barred = ⚠️ Gato не может создавать здесь ветки или публиковать в них доски, поэтому тур ждёт. Дай ему права «Просматривать канал», «Создавать публичные ветки» и «Отправлять сообщения в ветках» и проверь, есть ли на сервере место для новых веток.
tournament-host-silent = ⚠️ Бот не может проверить, можно ли начинать партии, поэтому тур ждёт. Сообщи тому, кто им управляет.
tournament-refused = ⚠️ Встречу в { $thread } играть нельзя. Игрок, которому отказано, выбывает из турнира.
tournament-rate-limited = ⏳ Discord ограничивает скорость создания веток. Остальные доски появятся { $when }.
tournament-cut-short = Турнир закончился раньше: не всем нашёлся новый соперник.
tournament-no-champion = Претендентов на титул не осталось.
tournament-given-up =
    { $why ->
        [missed] В час начала Gato был недоступен. Следующий турнир состоится.
       *[stalled] Играть было невозможно { $days } дн., поэтому Gato его завершил.
    }
tournament-ended = 🏆 **Турнир по игре «{ $game }» окончен!**
tournament-named-ended = 🏆 **Турнир «{ $name }» окончен!**
tournament-repeat-stops = Турниров подряд без участников: { $nights }. Больше он не повторяется.
tournament-see-card = Результаты: { $link }
tournament-picture =
    { $format ->
        [knockout] Турнирная сетка
       *[other] Турнирная таблица
    }: { $title }. В карточке турнира то же самое есть текстом.
tournament-started = { $member } начинает турнир. У каждой встречи будет своя ветка, а игроки получат упоминание. Следить можно здесь: { $link }
tournament-cancelled = { $member } отменяет турнир.
tournament-repeat-cancelled = { $member } отменяет турнир, и он больше не повторяется.
tournament-removed = { $member } исключает из турнира участника { $removed }.
tournament-left = Ты больше не участвуешь в турнире.
tournament-history = **Прошедшие турниры этого сервера**
tournament-players = Участников: { $count }
tournament-titles =
    🏆 { $game }: { $count } { $count ->
        [one] выигранный турнир
        [few] выигранных турнира
       *[many] выигранных турниров
    }

tournament-thread = Тур { $round }, доска { $board }: { $one } – { $other }
tournament-thread-plain = Тур { $round }, доска { $board }
tournament-board = **{ $game }** · Тур { $round }, партия { $number } из 2
tournament-play-off-board = **{ $game }** · Тур { $round }, партия { $number } тай-брейка
tournament-first-game = -# Партия турнира в { $channel }. Встреча — это две партии со сменой сторон.
tournament-walkover = Соперник выбыл из турнира, поэтому встречу выигрывает **{ $name }**.
tournament-stopped = Турнир отменён, поэтому партия на этом заканчивается.
tournament-second-game =
    { $how ->
        [drawn] Прошлая партия закончилась вничью.
        [race]
            Прошлую партию выигрывает { $player } за { $moves } { $moves ->
                [one] ход
                [few] хода
               *[many] ходов
            }. Если у каждого будет по победе, встречу решит более быстрая.
       *[won] Прошлую партию выигрывает { $player }.
    }
tournament-play-off = Счёт равный, поэтому будет **тай-брейк**: ещё две партии, а если нужно, решающая.
tournament-decider = Снова равенство, поэтому **всё решит одна партия**, стороны по жребию. При ничьей проходит { $player }.
tournament-check-in = { $player }, первая партия прошла без тебя. Если ты здесь, отметься, и останешься в турнире, даже если соперник не сделает хода.
tournament-checked-in = Отмечено: ты здесь. Ходи, когда придёт твоя очередь.
tournament-verdict =
    { $by ->
        [quicker-win] { $player } **выигрывает встречу** благодаря более быстрой победе.
        [play-off] { $player } **выигрывает тай-брейк**.
        [held-draw] { $player } удерживает ничью и **проходит дальше**.
        [withdrawal] { $player } **выигрывает встречу**: соперник выбыл из турнира.
        [draw] **Во встрече ничья**: каждому по пол-очка.
        [forfeit] { $player } **выигрывает встречу**. Соперник не явился и снят с турнира.
        [nobody] Никто не явился, оба игрока сняты с турнира.
       *[games] { $player } **выигрывает встречу**.
    }

tournament-player = Игрок { $number }
tournament-bye-short = своб.
tournament-round-short = Т{ $round }
tournament-points-short = Очки
tournament-tie-break-short =
    { $format ->
        [swiss] Бх
       *[other] КБ
    }
tournament-standing =
    { $rank }\. { $name }: **{ $points }** { $results } ({ $tieBreaks }) { $withdrawn ->
        [left] (выход)
        [removed] (исключение)
        [absent] (неявка)
       *[no] { "" }
    }
tournament-legend = -# + победа, = ничья, − поражение во встрече с игроком на этом месте.
tournament-tie-breaks =
    -# Доп. показатели по порядку: { $format ->
        [swiss] Бухгольц (очки соперников) / Бергер
       *[other] Бергер (очки побеждённых и половина за ничьи)
    } / очки в партиях. При полном равенстве место делится.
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
        [play-off] { $one } — { $other }: { $one } побеждает на тай-брейке, { $score }
        [held-draw] { $one } — { $other }: { $one } удерживает ничью в решающей партии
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
refusal-tournament-none = В этом канале нет такого турнира. Чтобы открыть запись, введи `{ COMMAND("tournament", "create") }`.
refusal-tournament-over = Этот турнир окончен. Чтобы открыть новый, введи `{ COMMAND("tournament", "create") }`.
refusal-tournament-begun = Турнир уже начался. Следить за ним можно через `{ COMMAND("tournament", "standings") }`, а сняться — через `{ COMMAND("tournament", "leave") }`.
refusal-tournament-entered = Ты уже в списке. Когда твоя первая доска будет готова, придёт упоминание.
refusal-tournament-not-entered = Ты не играешь в этом турнире, так что выходить неоткуда.
refusal-tournament-member-not-entered = Этот участник не играет в турнире. Кто играет, покажет `{ COMMAND("tournament", "standings") }`.
refusal-tournament-full = В турнире заняты все места: { $limit }. Записаться можно будет, если кто-нибудь выйдет.
refusal-tournament-too-few = Игроков должно быть не меньше { $limit }. Подожди, пока другие нажмут **Участвовать**.
refusal-tournament-not-organiser = Это может только организатор или участник с правом «Управлять сообщениями». Попроси кого-нибудь из них.
refusal-tournament-barred = В этот турнир тебе нельзя: ты уже вне его или кто-то снят с него по твоему решению. Можно записаться на следующий.
refusal-tournament-own-result = Ты участвуешь в этом турнире, и это могло бы изменить твой результат. Попроси участника с правом «Управлять сообщениями», который не играет, или выйди через `{ COMMAND("tournament", "leave") }`.
refusal-tournament-not-awaited = Эта кнопка для игроков этой встречи, пока она идёт.
refusal-tournament-no-history = За последний год на сервере не завершилось ни одного турнира. Открой новый через `{ COMMAND("tournament", "create") }`.
refusal-tournament-two-starts = `старт-через` и `старт-в` оба задают начало. Укажи что-то одно.
refusal-tournament-repeat-needs-time = Повторяющемуся турниру нужно время. Укажи ещё `старт-в`, например `пятница 20:00`.
refusal-time-unreadable = Gato не понимает это время. Напиши так: `20:00`, `пятница 20:00` или `2027-01-15 20:00`, по поясу { $zone }, либо вставь метку времени Discord.
refusal-time-past = В поясе { $zone } это время уже прошло. Укажи более позднее.
refusal-time-too-far = До этого больше года. Укажи более раннее время.
refusal-time-half-of-day = Это может быть и утро, и вечер. Напиши так: `20:00` или `08:00`.
refusal-time-date-order = День и месяц пишут в разном порядке, поэтому такая дата неоднозначна. Поставь год первым: `2027-01-15 20:00`.
refusal-time-clock-change = Как раз тогда в поясе { $zone } переводят часы, и это время бывает дважды или не бывает вовсе. Выбери другое или вставь метку времени Discord.
