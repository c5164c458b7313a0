command-play = jogos
    .description = Escolha um jogo e comece com poucos toques

button-play = Jogar
button-play-last = De novo: { $choice }
button-other-games = Outros jogos
button-set-up = Preparar partida

play-choose-game = Escolha um jogo nos botões abaixo.
play-picture = Os tabuleiros de { AND($games) }.
play-against-gato = Contra o Gato: { $level }
play-against-member = Contra um membro
play-against-anyone = Contra quem aceitar
play-pick-member = Quem você desafia?
play-side = Seu lado: { $side }
play-side-usual = Seu lado: o de sempre ({ $side })
play-side-lot = Seu lado: por sorteio
play-moves-first = Joga primeiro
play-moves-second = Joga depois
play-option = { $name }: { $value }
play-option-usual = como de costume
play-rated = Esta partida valerá pontos. Escolha um lado para que seja amistosa.
play-casual-by-side = Esta partida será amistosa, porque você escolheu seu lado.
