command-help = помощь
    .description = Как играть
command-help-game = игра
    .description = Игра, правила которой показать

help-intro = Настольные игры для двоих. Нажми **Играть** или введи `{ COMMAND("start") }`, чтобы сыграть с Gato или бросить кому-нибудь вызов.
help-commands = Команды
help-choose-game = Нажми на игру, чтобы прочитать правила.
help-start = Чтобы сыграть, введи `{ COMMAND("start") } { $subcommand }`.
help-buttons = Чтобы сделать ход, нажимай кнопки под доской: сама картинка на нажатия не отвечает.
help-privacy = [Политика конфиденциальности](<{ $url }>)
help-contact = Кто отвечает за бота: { $contact }
