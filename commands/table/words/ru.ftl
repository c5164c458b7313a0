board-log = Ходы: { $moves }
board-no-moves = Ходов пока нет.
board-log-attached = Ходы — в приложенном файле.
board-position = Позиция:

command-move = ход
    .description = Сделать ход
command-move-to = куда
    .description = Клетка или ход, например b2 или a1-b2
command-reset = завершить
    .description = Завершить партию в этом канале. В игре с другим человеком это значит сдаться
command-restart = заново
    .description = Начать ту же игру заново на чистой доске
command-board = доска
    .description = Показать доску ещё раз
command-board-format = формат
    .description = Картинка для всех или текст со всеми ходами только для тебя
command-board-format-image = картинка
command-board-format-text = текст

button-play-on = Играть дальше
button-in-channel = Партия в канале
button-in-private = Моя задача

which-match = Ты играешь и здесь, и в своей задаче. О какой партии речь?

resign-question =
    { $rated ->
        [yes] Сдаться в этой рейтинговой партии?
       *[no] Сдаться в этой партии?
    }
resign-done = Партия сдана.
resign-not = Партия продолжается.
