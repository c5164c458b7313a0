button-thread = Играть в новой ветке
button-replace = Заменить

note-thread-opened = Твоя партия идёт в { $thread }.
note-thread-challenge = { $target }, { $challenger } бросает тебе вызов в { $thread }: **{ $game }**.
note-thread-open = { $challenger } ищет соперника в { $thread }: **{ $game }**. Принять вызов там может любой.

refusal-other-bot = Другим ботам бросить вызов нельзя. Выбери участника или убери `соперник`, чтобы играть с Gato.
refusal-open-with-opponent = Открытый вызов адресован всем. Укажи либо `соперник`, либо `всем`.
refusal-nobody-here = Этот чат больше никто не видит. Сыграй здесь с Gato или брось вызов на сервере или в групповом чате.
refusal-thread-failed = Gato не смог открыть здесь ветку. Ему нужны права «Создавать публичные ветки» и «Отправлять сообщения в ветках». Можно и создать ветку вручную, а в ней ввести `{ COMMAND("start") }`.
refusal-use-thread = Можно сыграть в новой ветке.
refusal-may-replace = Там давно никто не ходил, так что партию можно заменить, оставив её без результата.
refusal-your-position = Твоя позиция: `{ $position }`
refusal-may-replace-rated = У игрока, чей ход, вышло время, так что партию можно заменить. Тогда ему засчитают поражение.
refusal-invitation-taken = Эта партия уже началась. Найти её поможет `{ COMMAND("matches") }`.
refusal-invitation-lapsed = Этому предложению больше часа. Введи `{ COMMAND("start") }` ещё раз.
refusal-challenge-unseen = Здесь Discord показывает ответы Gato только тебе, так что твой вызов никто бы не увидел. Попроси право «Использовать внешние приложения» или пусть Gato добавят на сервер.
