command-hint = dica
    .description = Veja a melhor jogada, em partidas contra o Gato ou solo

hint-caption = Dica: { $move }
hint-wins = Jogue `{ $move }`. **Provado:** com jogo perfeito, você vence.
hint-draws = Jogue `{ $move }`. **Provado:** garante o empate, e não há nada melhor.
hint-loses = Tente `{ $move }`. **Provado:** se o outro lado não errar, você perde, então torça por um vacilo.
hint-guess = Tente `{ $move }`. É **um palpite**: a posição é complexa demais para resolver.
hint-assisted = Esta partida agora fica marcada como “com ajuda”.

refusal-hint-in-rated-play = Você está jogando uma partida deste jogo que vale pontos, então o Gato não mostra jogadas até ela acabar. Use `{ COMMAND("matches") }` para encontrá-la.
