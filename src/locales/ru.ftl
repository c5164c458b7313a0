language-name = Русский
language-locales = ru

# Players are named by mentions, which have no gender and no case: hence the present tense.

side-name = { $name }
side-to-move = Ходит { $name }
side-wins = Побеждает { $name }
side-how-to-play = { $summary }.

board-bot = Gato ({ $level })
board-erased = бывший игрок
board-rated = на рейтинг
board-assisted = с помощью
board-move-number = Ход { $number }
board-length =
    { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
board-thinking = Gato думает…
board-passed = { $side }: ходить было некуда, ход пропущен.
board-moves-again = { $side }: ещё один ход.
board-draw = Ничья
board-last-moves = Последние ходы: { $moves }
board-by-lot = Стороны определил жребий: начинает { $player }.
board-winnable = Доказано: на этой доске твоя сторона может победить.
board-repetition-ahead = ⚠️ После хода { OR(CODE($moves)) } позиция возникнет в третий раз, а это ничья.
offer-draw = { $asker } предлагает ничью.
board-claimable = { $player }, твоё время вышло. Пока ты не сходишь, { $waiting } может забрать победу.
board-deadline = ⏳ Время истекает { $when }.
board-forfeits = ⏳ Время выйдет { $when }. Без хода к этому сроку — поражение.
board-warning = ⚠️ { $player }, твоё время истекает { $when }.
board-tap-buttons = Нажимай на кнопки, а не на картинку.
board-lost-by-force = При лучшей игре твоя сторона проигрывает, а на этом уровне Gato не ошибается. Для честной борьбы возьми другую сторону или уровень пониже.
board-weakened = ⚠️ Gato не смог продумать один ход до конца и сыграл ниже своего уровня.
board-hardly-begun = Партия едва началась, поэтому рейтинги не меняются.
board-voided = Модератор аннулировал эту партию, поэтому она не учитывается.
rating-needs =
    предварительный: { $count ->
        [one] нужен ещё { $count } соперник
        [few] нужно ещё { $count } соперника
       *[other] нужно ещё { $count } соперников
    }
rating-reason-frequent = частый соперник значит меньше
rating-reason-new-opponent = соперник мало с кем играл, поэтому результат значит меньше
rating-reason-expected = ожидаемый результат
rating-reason-first = первая партия значит больше всего
rating-reason-early = новый рейтинг меняется быстро
rating-reason-upset = неожиданный результат

ending-resignation = { $loser } сдаётся.
ending-timeout = { $loser } проигрывает по времени.
ending-timeout-draw = { $loser }: время вышло, но выигрывать сопернику ({ $winner }) уже нечем.
ending-agreement = По соглашению сторон.
ending-repetition = Одна и та же позиция возникла трижды.
ending-move-limit = Предел ходов ({ $limit }) достигнут, и никто не победил.

button-accept = Принять
button-decline = Отклонить
button-withdraw = Отозвать
button-agree = Согласиться
button-hint = Подсказка
button-undo = Ход назад
button-resign = Сдаться
button-offer-draw = Ничья?
button-accept-draw = Принять ничью
button-decline-draw = Отклонить ничью
button-claim = Забрать победу
button-finish = Закончить здесь
button-refresh = Обновить
button-show-board = Показать доску
button-play-again = Ещё раз
button-review = Разбор
match-file = Скачать
match-link = Открыть
button-previous = Назад
button-next = Вперёд
button-take-back = Вернуть ход
button-rules = Правила
button-next-level = Дальше: { $level }

challenge-named = { $target }, { $challenger } бросает тебе вызов: **{ $game }**.
challenge-open = { $challenger } ищет соперника: **{ $game }**. Принять вызов может любой.
challenge-side = { $challenger } выбирает сторону: { $side }.
challenge-position = Начальная позиция: `{ $position }`.
challenge-on = да
challenge-off = нет
challenge-lapses = Вызов истекает { $when }.
challenge-declined = { $member } отклоняет вызов.
challenge-withdrawn = { $member } отзывает вызов.
challenge-lapsed = Никто не принял вызов вовремя. Введи `{ COMMAND("start") }`, чтобы бросить новый.
challenge-closed = Этот вызов больше не действует.
challenge-rated = **Рейтинговая партия**
challenge-casual = Товарищеская партия
challenge-no-pings = Gato не может писать здесь сам, поэтому, возможно, не сообщит, когда наступит твой ход.

fault-too-long = Текст слишком длинный. Символов должно быть не больше { $limit }.
fault-game-over = Эта партия окончена. Нажми **Ещё раз** под её доской или введи `{ COMMAND("start") }`.
fault-unreadable-move = Gato не понимает этот ход. { $typing }
fault-off-board = Это за пределами доски. Укажи столбец от a до { $lastColumn } и ряд от 1 до { $lastRow }.
fault-taken = Клетка `{ $cell }` занята. Выбери свободную.
fault-ambiguous = Туда ведёт несколько ходов. Введи { OR(CODE($candidates)) }.
fault-position-format = Это не позиция. Укажи ряды через `/`, затем пробел и сторону, чей ход: `{ $example }`.
fault-position-side = В позиции не названа сторона из этой игры. Поставь в конце { OR(CODE($sides)) }.
fault-position-symbol = В позиции есть символ, которого нет в этой игре. Используй только { AND(CODE($symbols)) }.

level-easy = лёгкий
level-medium = средний
level-hard = сложный
level-master = мастер
level-classic = классика

note-moved-down = Эта доска переехала ниже.
note-closed = Партия закрыта без результата.
note-abandoned =
    Никто не ходил { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }, поэтому партия закрыта без результата.
note-cleared = { $member } завершает партию в этом канале. Введи `{ COMMAND("start") }`, чтобы сыграть.
note-cleared-by-moderator = Модератор { $member } закрывает эту партию без результата.
note-game-failed = В коде этой игры произошёл сбой, поэтому партия закрыта без результата.
offer-restart = { $asker } предлагает начать заново, со сменой сторон и без результата. { $other }, соглашаешься?
offer-restart-same = { $asker } предлагает начать эту партию заново, без смены сторон. { $other }, соглашаешься?
offer-takeback = { $asker } просит вернуть ход. { $other }, соглашаешься?

refusal-no-match = В этом канале нет партии. Введи `{ COMMAND("start") }`, чтобы начать.
refusal-match-over = Эта партия окончена. Нажми **Ещё раз** под её доской или введи `{ COMMAND("start") }`.
refusal-challenge-waiting = Партия ещё не началась: вызов ждёт ответа. Ответь на него или введи `{ COMMAND("reset") }`.
refusal-bystander = Ты не играешь в этой партии. Введи `{ COMMAND("start") }`, чтобы начать свою.
refusal-bot-thinking = Сейчас ходит Gato. Подожди немного.
refusal-stale = Эта кнопка от старой доски. Играй на последней или вызови её сюда: `{ COMMAND("board") }`.
refusal-stale-private = Эта кнопка от старой доски. Введи `{ COMMAND("daily") }`, чтобы увидеть последнюю.
refusal-challenge-closed = Этот вызов больше не действует. Введи `{ COMMAND("start") }`, чтобы бросить новый.
refusal-own-challenge = Это твой собственный вызов. Дождись ответа или нажми **Отозвать**.
refusal-not-challenger = Отозвать вызов может только его автор. Если никто его не примет, он истечёт сам.
refusal-opponent-erased = Данных о твоём сопернике в той партии больше нет. Введи `{ COMMAND("start") }`, чтобы бросить кому-нибудь вызов.
refusal-reset-not-allowed = Завершить эту партию может только её игрок или участник с правом «Управлять сообщениями». Введи `{ COMMAND("start") }`, чтобы начать свою.
refusal-no-offer = Это предложение больше не действует. Играй дальше или сделай новое.
refusal-own-offer = Это твоё предложение, и отвечать на него сопернику. А пока можно играть дальше.
refusal-draw-declined = Gato отклоняет ничью: он ещё надеется победить. Играй дальше или нажми **Сдаться**.
refusal-not-idle = Ни у кого не вышло время, так что забрать победу нельзя. Играй дальше.
refusal-out-of-time = Твоё время уже истекло. Через мгновение доска покажет, что дальше.
refusal-not-the-winner = Эта победа не твоя. Сделай ход или нажми **Сдаться**.
refusal-nothing-to-undo = У тебя ещё нет хода, который можно вернуть. Сначала сделай его.
refusal-no-help-between-people = В игре с другим человеком нет подсказок и отмены ходов. После партии введи `{ COMMAND("review") }`.
refusal-search-full = Gato сейчас думает слишком о многом. Попробуй через несколько секунд.
refusal-search-cancelled = Пока Gato думал, партия ушла вперёд. Спроси ещё раз с последней доски.
refusal-search-failed = Gato сбился с мысли. Ничего не изменилось, попробуй ещё раз.
refusal-unknown-match = Такой партии нет в записях. Введи `{ COMMAND("review") }` и выбери партию из списка.
refusal-server-only = Это работает только на сервере. Введи команду там.
refusal-overloaded = Gato сейчас занят, ничего не изменилось. Попробуй через несколько секунд.
refusal-too-fast = Слишком много действий сразу, поэтому это не выполнено. Подожди секунду и попробуй ещё раз.
refusal-not-saved = Gato не смог связаться с хранилищем, поэтому ничего не изменилось. Попробуй чуть позже.
refusal-changed-elsewhere = Партия изменилась в тот же миг, поэтому действие не выполнено. Введи `{ COMMAND("board") }`, чтобы увидеть её.
refusal-outdated = Gato не знает такой команды или кнопки. Введи `{ COMMAND("help") }`, чтобы узнать, какие есть.
refusal-failed = У Gato что-то пошло не так. Введи `{ COMMAND("board") }`, чтобы увидеть, что с партией.
refusal-not-your-turn = Сейчас не твой ход. Подожди, пока сходит { $member }.
refusal-may-claim = У соперника вышло время, так что можешь забрать победу.
refusal-not-your-challenge = Принять этот вызов может только { $member }. Введи `{ COMMAND("start") }`, чтобы бросить свой.
refusal-channel-not-allowed = В этом канале нельзя начинать партии. Введи `{ COMMAND("start") }` в { OR($channels) }.
refusal-too-long = Текст слишком длинный. Символов должно быть не больше { $limit }.
refusal-too-many-matches = У Gato уже предельное число партий: { $limit }. Попробуй через несколько минут.
refusal-match-here = Канал занят партией в игру «{ $game }».
refusal-challenge-here = Канал занят вызовом в игре «{ $game }».
refusal-see-board = Это здесь: { $link }
refusal-wait-or-reset = Дождись конца или попроси одного из игроков ввести `{ COMMAND("reset") }`.
refusal-open-challenge = Этот вызов открыт для всех, отклонять его не нужно. Он истечёт сам.
refusal-binding = Эта партия идёт в зачёт, её нельзя начать заново или сбросить. Играй дальше или нажми **Сдаться**.
refusal-rated-restart = У начатой рейтинговой партии должен быть результат. Играй дальше или нажми **Сдаться**.
refusal-offer-waiting = Вопрос соперника всё ещё на доске. Сначала ответь на него.
refusal-no-draws = В этой игре не бывает ничьих. Играй дальше.
refusal-no-help-here = Эта партия идёт в зачёт, поэтому в ней нет подсказок и отмены ходов. Доиграй её, а потом тренируйся с ними.
refusal-search-limit = Gato уже занят несколькими твоими запросами. Спроси снова, когда он закончит.
refusal-maybe-saved = Хранилище Gato не отвечает, и пока неизвестно, сохранилось ли это. Если да, доска это покажет, когда оно заработает.
refusal-game-failed = В коде этой игры произошёл сбой, ничего не изменилось. Попробуй что-нибудь другое или введи `{ COMMAND("reset") }`.
refusal-game-missing = В этом канале осталась партия игры, которая сейчас не установлена. Она хранится до её возвращения; участник с правом «Управлять сообщениями» может убрать её через `{ COMMAND("reset") }`.

pace-fast = быстро: 30 с на ход
pace-normal = обычный темп
pace-slow = медленно: день на ход
pace-blitz = блиц 5+3
pace-rapid = рапид 15+10
