command-play = игры
    .description = Выбрать игру и начать её в пару нажатий

button-play = Играть
button-play-last = Ещё раз: { $choice }
button-other-games = Другие игры
button-set-up = Настроить партию

play-choose-game = Выбери игру кнопками ниже.
play-picture = Доски игр: { AND($games) }.
play-against-gato = Против Gato: { $level }
play-against-member = Против участника
play-against-anyone = Против любого желающего
play-pick-member = Кому бросить вызов?
play-side = Твоя сторона: { $side }
play-side-usual = Твоя сторона: как обычно ({ $side })
play-side-lot = Твоя сторона: по жребию
play-moves-first = Первый ход
play-moves-second = Второй ход
play-option = { $name }: { $value }
play-option-usual = как обычно
play-rated = Партия будет рейтинговой. Выбери сторону, чтобы она стала товарищеской.
play-casual-by-side = Партия будет товарищеской, потому что сторона выбрана.
