command-stats = профиль
    .description = Победы, ничьи, поражения и рейтинги
command-stats-member = участник
    .description = Чьи результаты показать (по умолчанию твои)
command-leaderboard = лидеры
    .description = Рейтинги этого сервера
command-leaderboard-game = игра
    .description = Одна игра (по умолчанию все вместе)
command-leaderboard-season = сезон
    .description = Номер одного из прошлых сезонов

leaderboard-title = Таблица лидеров: { $game }
leaderboard-all-games = все игры
leaderboard-empty = Здесь ещё ни у кого нет рейтинга. Брось кому-нибудь вызов: `{ COMMAND("start") }`.
leaderboard-matches =
    { $count } { $count ->
        [one] партия
        [few] партии
       *[many] партий
    }
leaderboard-own-rank = { $member }, ты на { $rank }-м месте из { $total } ({ $rating }).
leaderboard-unranked = { $member }, у тебя здесь ещё нет рейтинговых партий.
leaderboard-page = Страница { $page } из { $pages }
leaderboard-hidden = { $member }, модераторы убрали тебя из таблиц лидеров этого сервера.
leaderboard-others-hidden = Скрыто модераторами участников: { $count }
leaderboard-season =
    { $isOver ->
        [yes] сезон { $season }, итоги
       *[no] сезон { $season }
    }
leaderboard-earlier-seasons = Параметр `сезон` показывает прошлые сезоны.
leaderboard-was-empty = В этой таблице ни у кого не было рейтинга.
ratings-provisional = Рейтинг со знаком ? предварительный: в нём учтено меньше четырёх соперников.
refusal-no-such-season = Такого сезона нет: на сервере идёт сезон { $latest }. Убери `сезон`, чтобы увидеть его.

stats-title = Результаты: { $member }
stats-none = Сыгранных партий пока нет. Введи `{ COMMAND("start") }`, чтобы сыграть.
stats-tally =
    { $wins } { $wins ->
        [one] победа
        [few] победы
       *[many] побед
    }, { $draws } { $draws ->
        [one] ничья
        [few] ничьи
       *[many] ничьих
    }, { $losses } { $losses ->
        [one] поражение
        [few] поражения
       *[many] поражений
    }
stats-streak = побед подряд: { $wins }
stats-rating = рейтинг { $rating }
stats-best-level = высший пройденный уровень: { $level }
