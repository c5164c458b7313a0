button-first = Início
button-last = Fim
button-next-mistake = Próximo erro
button-gif = Criar GIF

command-review = analisar
    .description = Reveja uma partida encerrada e descubra onde o jogo virou
command-review-match = partida
    .description = Uma das suas partidas recentes (padrão: a última)

refusal-nothing-to-review = Você ainda não terminou nenhuma partida. Jogue uma até o fim, ou toque em **{ button-review }** na de outra pessoa.

review-title = Análise: { $game }
review-working = O Gato ainda está revendo a partida: { $percent }% concluído. Enquanto isso, você pode percorrê-la.
review-drawing = O Gato está desenhando a partida…
review-opening = Posição inicial
review-played = Jogada { $number } de { $total } · { $side }: `{ $move }`
review-threw-win = ❌ **Aqui a vitória escapou.** Com `{ $better }`, ela estava garantida.
review-threw-draw = ❌ **Aqui o empate escapou.** Com `{ $better }`, ele estava garantido.
review-doubtful = ❓ **Parece um erro (não provado).** Talvez `{ $better }` fosse melhor.
review-graded =
    { $grade ->
        [blunder] ❌ **Erro grave.**
        [mistake] ❓ **Erro.**
       *[inaccuracy] ⁉️ **Imprecisão.**
    } Na avaliação do Gato, a chance de vencer caiu de { $from }% para { $to }%. Era melhor `{ $better }`.
review-chance = Avaliado, não provado. { $side }: { $percent }% de chance de vencer.
review-tally = { $side } · erros graves: { $blunders }, erros: { $mistakes }, imprecisões: { $inaccuracies }
review-better-caption = Melhor: { $better }
review-proven-win = { $wins } com jogo perfeito a partir daqui (provado).
review-proven-draw = Empate com jogo perfeito a partir daqui (provado).
review-seems-ahead = Não provado. Lado que parece estar em vantagem: { $side }.
review-seems-level = Não provado. Nenhum lado parece ter vantagem clara.
review-mistakes =
    O jogo virou { COUNT($numbers) ->
        [one] na jogada
       *[other] nas jogadas
    } { AND($numbers) }.
review-many-mistakes =
    O jogo virou { $count } { $count ->
        [0] vezes
        [one] vez
       *[other] vezes
    }.
review-no-mistakes = Nenhuma jogada deixou escapar uma vitória ou um empate.
review-no-mistakes-found = Nenhum erro foi encontrado, mas parte da partida não foi provada.
review-animation =
    Uma partida de { $game } em { $moves } { $moves ->
        [0] jogadas
        [one] jogada
       *[other] jogadas
    }.
review-entry-won = vitória
review-entry-lost = derrota
review-entry-drawn = empate
review-entry-solo = partida solo
