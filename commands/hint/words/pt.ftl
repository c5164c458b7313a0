command-hint = dica
    .description = Veja a melhor jogada, em partidas contra o Gato ou solo

hint-caption = Dica: { $move }
hint-wins = Jogue `{ $move }`. **Provado:** com jogo perfeito, você vence.
hint-draws = Jogue `{ $move }`. **Provado:** garante o empate, e não há nada melhor.
hint-loses = Tente `{ $move }`. **Provado:** se o outro lado não errar, você perde, então torça por um vacilo.
hint-guess = Tente `{ $move }`. É **um palpite**: a posição é complexa demais para resolver.
hint-judged = Tente `{ $move }`. É **uma avaliação, sem prova**: para o Gato, sua chance de vencer é de { $percent }%.
hint-old = A dica da jogada { $number } foi `{ $move }`.
hint-assisted = Esta partida agora fica marcada como “com ajuda”.

refusal-hint-in-rated-play = Você está jogando uma partida deste jogo que vale pontos, então o Gato não mostra jogadas até ela acabar. Use `{ COMMAND("matches") }` para encontrá-la.
refusal-bot-in-rated-play = Você está em uma partida deste jogo que vale pontos, então o Gato não vai jogá-lo com você agora. Termine a partida ou escolha outro jogo. Use `{ COMMAND("matches") }` para encontrá-la.
refusal-bot-follows-rated-play = Esta partida acompanha uma das suas que vale pontos, então o Gato não vai responder aqui. Tente outra jogada, ou recomece com o outro lado.
