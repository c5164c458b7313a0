command-matches = партии
    .description = Ссылки на твои текущие партии и партии сервера

matches-waiting = Ждут тебя
matches-yours = Другие твои партии
matches-server = На этом сервере
matches-challenge = вызов
matches-more = И ещё { $count }.
matches-none = Сейчас никто не играет. Введи `{ COMMAND("start") }`, чтобы начать партию.
