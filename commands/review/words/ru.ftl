button-first = В начало
button-last = В конец
button-next-mistake = Следующая ошибка
button-gif = Получить GIF

command-review = разбор
    .description = Пройти сыгранную партию ход за ходом и найти, где случился перелом
command-review-match = партия
    .description = Одна из твоих недавних партий (по умолчанию последняя)

refusal-nothing-to-review = У тебя ещё нет сыгранных партий. Доиграй одну до конца или нажми **{ button-review }** под чужой.

review-title = Разбор: { $game }
review-working = Gato ещё разбирает партию: готово { $percent } %. Пока можно листать ходы.
review-drawing = Gato рисует партию…
review-opening = Начальная позиция
review-played = Ход { $number } из { $total } · { $side }: `{ $move }`
review-threw-win = ❌ **Этот ход упускает победу.** Её сохранял ход `{ $better }`.
review-threw-draw = ❌ **Этот ход упускает ничью.** Её сохранял ход `{ $better }`.
review-doubtful = ❓ **Похоже на ошибку (не доказано).** Ход `{ $better }` выглядит сильнее.
review-graded =
    { $grade ->
        [blunder] ❌ **Зевок.**
        [mistake] ❓ **Ошибка.**
       *[inaccuracy] ⁉️ **Неточность.**
    } По оценке Gato, шансы на победу упали с { $from } % до { $to } %. Лучше было `{ $better }`.
review-chance = Оценка, не доказано. { $side }: шансы на победу { $percent } %.
review-tally = { $side } · зевков: { $blunders }, ошибок: { $mistakes }, неточностей: { $inaccuracies }
review-better-caption = Лучше: { $better }
review-proven-win = Доказано, при лучшей игре с этого места: { $wins }.
review-proven-draw = Доказано: при лучшей игре с этого места будет ничья.
review-seems-ahead = Не доказано. Похоже, впереди: { $side }.
review-seems-level = Не доказано. Явного перевеса ни у кого не видно.
review-mistakes =
    { COUNT($numbers) ->
        [1] Переломный ход
       *[other] Переломные ходы
    }: { AND($numbers) }.
review-many-mistakes = Переломов в партии: { $count }.
review-no-mistakes = Ни один ход не упустил победу или ничью.
review-no-mistakes-found = Ошибок не найдено, но для части партии это не доказано.
review-animation =
    Партия в игру «{ $game }», { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
review-entry-won = победа
review-entry-lost = поражение
review-entry-drawn = ничья
review-entry-solo = игра с собой
