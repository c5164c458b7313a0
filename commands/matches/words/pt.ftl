command-matches = partidas
    .description = Links para as suas partidas em andamento e as do servidor

matches-waiting = Esperando por você
matches-yours = Suas outras partidas
matches-server = Neste servidor
matches-challenge = desafio
matches-more = E mais { $count }.
matches-none = Não há partidas em andamento. Use `{ COMMAND("start") }` para começar uma.
