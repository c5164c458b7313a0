button-erase = Удалить мои данные
button-keep = Оставить
button-players-role = 🔔 Вкл./выкл. пинги

command-settings = настройки
    .description = Твои настройки и настройки сервера
command-settings-me = мои
    .description = Посмотреть или изменить свои настройки
command-settings-me-boards = доски
    .description = Текстовые доски подходят для программ чтения с экрана
command-settings-me-boards-image = картинка
command-settings-me-boards-text = текст
command-settings-me-pings = упоминания
    .description = Упоминать ли тебя, когда наступает твой ход
command-settings-server = сервер
    .description = Посмотреть настройки сервера или изменить их с правом «Управлять сервером»
command-settings-server-language = язык
    .description = Язык досок
command-settings-server-language-automatic = как у того, кто начинает партию
command-settings-server-idle-minutes = минуты-ожидания
    .description = Сколько можно заставлять соперника ждать
command-settings-server-allow-channel = разрешить-канал
    .description = Добавить канал к тем, где можно начинать партии
command-settings-server-remove-channel = убрать-канал
    .description = Убрать канал из этого списка
command-settings-server-all-channels = все-каналы
    .description = Очистить список, чтобы начинать партии можно было везде
command-settings-server-theme = тема
    .description = Оформление досок
command-settings-server-theme-classic = Классика
command-settings-server-theme-night = Ночь
command-settings-server-theme-contrast = Высокий контраст
command-settings-server-daily-channel = канал-задачи
    .description = Публиковать в этом канале задачу дня и вчерашнюю таблицу
command-settings-server-daily-post = публикация-задачи
    .description = False отключает ежедневную публикацию
command-settings-server-tournaments = турниры
    .description = Кто может создавать турниры
command-settings-server-tournaments-everyone = все
command-settings-server-tournaments-moderators = модераторы
command-settings-server-time-zone = часовой-пояс
    .description = Пояс для вводимого времени: город, например Europe/Moscow
command-settings-server-players-role = роль-игроков
    .description = Роль, которую зовут на открытые вызовы и новые турниры
command-settings-server-champion-role = роль-чемпиона
    .description = Роль для победителя последнего турнира
command-settings-server-clear-role = убрать-роль
    .description = Больше не использовать одну из этих ролей
command-settings-erase = удалить
    .description = Удалить всё, что Gato хранит о тебе, после подтверждения

refusal-needs-manage-server = Чтобы менять настройки сервера, нужно право «Управлять сервером». Твои собственные: `{ COMMAND("settings", "me") }`.
refusal-too-many-channels = В списке уже предельное число каналов: { $limit }. Сначала убери один.
refusal-no-channel-list = Ничего не изменилось: списка нет, так что играть можно в любом канале. Чтобы ограничить это, добавь нужные каналы через `разрешить-канал`.
refusal-channel-not-listed = Ничего не изменилось: канала { $channel } нет в списке. Сейчас в нём { AND($channels) }.
refusal-last-channel = Ничего не изменилось: { $channel } — единственный канал в списке, а пустой список открывает все каналы. Добавь другой через `разрешить-канал` или открой все через `все-каналы:True`.
refusal-channel-both-ways = Ничего не изменилось: нельзя сразу и разрешить канал, и убрать его. Укажи что-то одно.
refusal-daily-both-ways = Ничего не изменилось: `канал-задачи` включает ежедневную публикацию, а `публикация-задачи:False` отключает. Укажи что-то одно.
refusal-daily-needs-channel = Ничего не изменилось: для ежедневной публикации не выбран канал. Укажи его через `канал-задачи`.
refusal-daily-needs-gato = Ничего не изменилось: Gato здесь только как приложение участника и не может писать сам. Сначала добавь его на сервер.
refusal-channel-elsewhere = Ничего не изменилось: этот канал не с этого сервера. Выбери канал из списка Discord.
refusal-unknown-time-zone = Ничего не изменилось: Gato не знает такого пояса. Введи по-английски ближайший крупный город, например `Almaty` или `Europe/Moscow`, и выбери из списка. Сокращение или смещение не учитывало бы перевод часов.
refusal-role-both-ways = Ничего не изменилось: роль нельзя сразу выбрать и убрать. Укажи что-то одно.
refusal-role-shared = Ничего не изменилось: роль игроков может взять любой, поэтому чемпиону нужна другая.
refusal-role-gone = Gato не может выдать { $role }: на сервере нет такой роли. Участник с правом «Управлять сервером» может выбрать другую.
refusal-role-automatic = Gato не может выдать { $role }: её назначает сам Discord. Создай для этого новую роль.
refusal-role-powerful = Gato не станет выдавать { $role }: у неё есть права модератора на сервере или в каком-то канале. Администратор может снять их или выбрать роль без них.
refusal-role-needs-permission = Gato не может выдать { $role }: он должен быть на сервере и иметь право «Управлять ролями». Администратор может дать его в Настройках сервера → Роли.
refusal-role-too-high = Gato не может выдать { $role }: она стоит выше роли Gato. Администратор может опустить её в Настройках сервера → Роли.
refusal-no-players-role = Этот сервер больше не зовёт роль на партии, так что включать и выключать нечего.

settings-saved = Сохранено.
settings-mine = Твои настройки
settings-boards =
    { $asText ->
        [yes] Доски: текст
       *[no] Доски: картинки
    }
settings-pings =
    { $on ->
        [yes] Упоминания о ходе: включены
       *[no] Упоминания о ходе: выключены
    }
settings-server = Настройки этого сервера
settings-language = Язык досок: { $language }
settings-channels =
    { COUNT($channels) ->
        [0] Каналы для игр: любые
       *[other] Каналы для игр: { AND($channels) }
    }
settings-idle =
    Время ожидания в новых партиях: { $minutes } { $minutes ->
        [one] минута
        [few] минуты
       *[many] минут
    }
settings-confirm-erase = Это удалит твои результаты, рейтинги, серию в задаче дня и настройки на всех серверах и уберёт тебя из сыгранных партий. Отменить это нельзя. Рейтинговая партия, которую ты сейчас играешь, будет считаться сданной; остальные продолжатся.
settings-unchanged = Ничего не изменилось: так и было настроено.
settings-changed = { $setting } **(изменено)**
settings-theme = Тема: { $theme }
settings-daily = Задача дня публикуется в { $channel }
settings-no-daily = Задача дня не публикуется
settings-daily-needs = Сегодняшняя задача появится в течение минуты, если ещё не опубликована. Если не появится, дай Gato в том канале права «Просматривать канал», «Отправлять сообщения» и «Прикреплять файлы».
settings-tournaments =
    { $moderated ->
        [yes] Турниры создают только модераторы
       *[no] Создать турнир может любой
    }
settings-time-zone = Часовой пояс: { $zone }
settings-players-role = Роль игроков: { $role }
settings-champion-role = Роль чемпиона: { $role }
settings-role-unpingable = ⚠️ Пинги роли игроков никого не уведомят, пока ты не разрешишь всем упоминать эту роль или не дашь Gato право упоминать все роли.
settings-role-toggled =
    { $taken ->
        [yes] Теперь у тебя есть { $role }: тебя будут звать на открытые вызовы и новые турниры. Нажми ещё раз, чтобы отказаться.
       *[no] У тебя больше нет { $role }. Нажми ещё раз, чтобы вернуть.
    }
settings-erase-keeps = Ради честной игры останутся: на несколько часов — код, который ограничивает твои упоминания роли; до конца дня — отметка о твоей попытке в задаче дня; до конца сезона — твой счёт с каждым соперником, под кодом вместо твоего ID; и решение модератора скрыть тебя из таблицы лидеров.
settings-erased = Твои данные удалены.
settings-kept = Ничего не удалено.
