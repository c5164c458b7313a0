language-name = Português (Brasil)
# Discord's locales that read this language. The first one's rules decide plurals, lists and numbers.
language-locales = pt-BR

side-name = { $name }
side-to-move = Vez do { $name }
side-wins = Vitória do { $name }
side-how-to-play = { $summary }.

board-bot = o bot ({ $level })
board-erased = alguém que saiu
board-rated = ranqueada
board-assisted = com ajuda
board-move-number = Jogada { $number }
board-length =
    { $moves } { $moves ->
        [0] jogadas
        [one] jogada
       *[other] jogadas
    }
board-thinking = O Gato está pensando…
board-passed = { $side }: não havia jogada possível, então a vez passou.
board-moves-again = { $side }: mais uma jogada.
board-draw = Empate
board-last-moves = Últimas jogadas: { $moves }
board-by-lot = Os lados foram sorteados: { $player } começa.
board-winnable = Está provado que o seu lado pode vencer neste tabuleiro.
board-repetition-ahead = ⚠️ Com { OR(CODE($moves)) }, uma posição apareceria pela terceira vez e daria empate.
offer-draw = { $asker } propõe um empate.
board-claimable = { $player }, seu tempo acabou. Enquanto você não jogar, { $waiting } pode reivindicar a vitória.
board-deadline = ⏳ O tempo acaba { $when }.
board-forfeits = ⏳ O tempo acaba { $when }. Quem não jogar até lá perde.
board-warning = ⚠️ { $player }, seu tempo acaba { $when }.
board-tap-buttons = Toque nos botões, não na imagem.
board-lost-by-force = Com jogo perfeito o seu lado perde, e o Gato não erra neste nível. Para um jogo justo, escolha o outro lado ou um nível mais baixo.
board-weakened = ⚠️ O Gato não conseguiu pensar em uma jogada, por isso jogou abaixo do seu nível.
board-hardly-begun = A partida mal tinha começado, por isso nenhuma pontuação muda.
board-voided = A moderação anulou esta partida, por isso ela não conta.
rating-needs =
    provisória: { $count ->
        [one] falta { $count } adversário
       *[other] faltam { $count } adversários
    }
rating-reason-frequent = um adversário frequente conta menos
rating-reason-new-opponent = o adversário enfrentou pouca gente, por isso conta menos
rating-reason-expected = um resultado esperado
rating-reason-first = a primeira partida é a que mais conta
rating-reason-early = uma pontuação nova muda depressa
rating-reason-upset = uma surpresa

ending-resignation = { $loser } desistiu.
ending-timeout = { $loser } estourou o tempo.
ending-timeout-draw = O tempo de { $loser } acabou, mas { $winner } já não tinha como vencer.
ending-agreement = De comum acordo.
ending-repetition = A mesma posição apareceu três vezes.
ending-move-limit = Ninguém venceu em { $limit } jogadas.

button-accept = Aceitar
button-decline = Recusar
button-withdraw = Cancelar
button-agree = Concordar
button-hint = Dica
button-undo = Desfazer
button-resign = Desistir
button-offer-draw = Propor empate
button-accept-draw = Aceitar empate
button-decline-draw = Recusar empate
button-claim = Pedir a vitória
button-finish = Encerrar já
button-refresh = Atualizar
button-show-board = Ver o tabuleiro
button-play-again = Jogar de novo
button-review = Analisar
match-file = Baixar
match-link = Abrir
button-previous = Anterior
button-next = Próxima
button-take-back = Voltar lance
button-rules = Regras
button-next-level = Próximo: { $level }

challenge-named = { $target }, { $challenger } desafiou você para uma partida de **{ $game }**.
challenge-open = { $challenger } quer jogar **{ $game }**. Qualquer pessoa pode aceitar.
challenge-side = Lado de { $challenger }: { $side }.
challenge-position = A partida começa em `{ $position }`.
challenge-on = sim
challenge-off = não
challenge-lapses = O desafio expira { $when }.
challenge-declined = { $member } recusou o desafio.
challenge-withdrawn = { $member } cancelou o desafio.
challenge-lapsed = Ninguém aceitou este desafio a tempo. Use `{ COMMAND("start") }` para lançar outro.
challenge-closed = Este desafio não está mais aberto.
challenge-rated = **Vale pontos**
challenge-casual = Amistoso
challenge-no-pings = O Gato não pode escrever aqui por conta própria, então talvez não consiga avisar quando for a sua vez.

fault-too-long = Esse texto é longo demais. Use no máximo { $limit } caracteres.
fault-game-over = Essa partida já acabou. Toque em **Jogar de novo** no tabuleiro dela ou use `{ COMMAND("start") }`.
fault-unreadable-move = O Gato não entendeu essa jogada. { $typing }
fault-off-board = Isso fica fora do tabuleiro. Use uma coluna de `a` até `{ $lastColumn }` e uma linha de 1 até { $lastRow }.
fault-taken = A casa `{ $cell }` está ocupada. Escolha uma casa livre.
fault-ambiguous = Mais de uma jogada termina aí. Digite { OR(CODE($candidates)) }.
fault-position-format = Isso não é uma posição. Digite as linhas separadas por `/`, um espaço e o lado que joga: `{ $example }`.
fault-position-side = Essa posição não indica nenhum lado deste jogo. Termine-a com { OR(CODE($sides)) }.
fault-position-symbol = Essa posição tem um símbolo que não é deste jogo. Use apenas { AND(CODE($symbols)) }.

level-easy = fácil
level-medium = médio
level-hard = difícil
level-master = mestre
level-classic = clássico

note-moved-down = Este tabuleiro agora está mais abaixo.
note-closed = Esta partida foi encerrada sem resultado.
note-abandoned =
    Ninguém jogou por { $days } { $days ->
        [0] dias
        [one] dia
       *[other] dias
    }, então esta partida foi encerrada sem resultado.
note-cleared = { $member } encerrou a partida deste canal. Use `{ COMMAND("start") }` para começar outra.
note-cleared-by-moderator = { $member }, da moderação, encerrou esta partida sem resultado.
note-game-failed = O código deste jogo falhou, por isso a partida foi encerrada sem resultado.
offer-restart = { $asker } quer começar de novo, com os lados trocados e sem contar esta partida. Você topa, { $other }?
offer-restart-same = { $asker } quer começar esta partida de novo, com os mesmos lados. Você topa, { $other }?
offer-takeback = { $asker } pede para voltar uma jogada. Você topa, { $other }?

refusal-no-match = Não há nenhuma partida neste canal. Use `{ COMMAND("start") }` para começar uma.
refusal-match-over = Essa partida já acabou. Toque em **Jogar de novo** no tabuleiro dela ou use `{ COMMAND("start") }`.
refusal-challenge-waiting = A partida ainda não começou: o desafio está pendente. Responda a ele ou use `{ COMMAND("reset") }`.
refusal-bystander = Você não está nesta partida. Use `{ COMMAND("start") }` para começar a sua.
refusal-bot-thinking = É a vez do Gato. Espere um instante até ele jogar.
refusal-stale = Esse botão é de um tabuleiro antigo. Use o mais recente, ou traga-o para cá com `{ COMMAND("board") }`.
refusal-stale-private = Esse botão é de um tabuleiro antigo. Use `{ COMMAND("daily") }` para ver o mais recente.
refusal-challenge-closed = Esse desafio não está mais aberto. Use `{ COMMAND("start") }` para lançar outro.
refusal-own-challenge = Este desafio é seu. Espere uma resposta ou toque em **Cancelar**.
refusal-not-challenger = Só quem lançou o desafio pode cancelá-lo. Se ninguém aceitar, ele expira sozinho.
refusal-opponent-erased = Quem jogou essa partida com você não está mais nos registros. Use `{ COMMAND("start") }` para desafiar alguém.
refusal-reset-not-allowed = Só quem está jogando ou tem a permissão Gerenciar mensagens pode encerrar esta partida. Use `{ COMMAND("start") }` para começar a sua.
refusal-no-offer = Essa proposta não está mais de pé. Continue jogando ou faça outra.
refusal-own-offer = Essa proposta é sua, e quem responde é o outro lado. Enquanto isso, você pode continuar jogando.
refusal-draw-declined = O Gato recusou o empate: ele ainda espera vencer. Continue jogando ou toque em **Desistir**.
refusal-not-idle = Ninguém estourou o tempo, então não há vitória para pedir. Continue jogando.
refusal-out-of-time = Seu tempo já tinha acabado. O tabuleiro mostrará em instantes o que acontece.
refusal-not-the-winner = Essa vitória não é sua. Faça a sua jogada ou toque em **Desistir**.
refusal-nothing-to-undo = Você ainda não tem jogadas para desfazer. Faça uma primeiro.
refusal-no-help-between-people = Contra outra pessoa não vale pedir dica nem desfazer. Use `{ COMMAND("review") }` depois da partida.
refusal-search-full = O Gato está com muita coisa na cabeça agora. Tente de novo em alguns segundos.
refusal-search-cancelled = A partida andou enquanto o Gato pensava. Peça de novo no tabuleiro mais recente.
refusal-search-failed = O Gato perdeu o fio da meada. Nada mudou; tente de novo.
refusal-unknown-match = Essa partida não está registrada. Use `{ COMMAND("review") }` e escolha uma da lista.
refusal-server-only = Isso só existe em servidores. Use o comando dentro de um.
refusal-overloaded = O Gato está ocupado agora, e nada mudou. Tente de novo em alguns segundos.
refusal-too-fast = Foram ações demais de uma vez, e esta não foi feita. Espere um segundo e tente de novo.
refusal-not-saved = O Gato não conseguiu acessar os dados dele, então nada mudou. Tente de novo daqui a pouco.
refusal-changed-elsewhere = A partida mudou bem nessa hora, então isso não foi feito. Use `{ COMMAND("board") }` para vê-la.
refusal-outdated = O Gato não conhece esse comando ou botão. Use `{ COMMAND("help") }` para ver o que dá para fazer.
refusal-failed = O Gato teve um problema. Use `{ COMMAND("board") }` para ver como está a partida.
refusal-not-your-turn = Não é a sua vez. Espere { $member } jogar.
refusal-may-claim = O tempo já acabou, então você também pode pedir a vitória.
refusal-not-your-challenge = Este desafio é para { $member }. Use `{ COMMAND("start") }` para lançar o seu.
refusal-channel-not-allowed = Não dá para começar partidas neste canal. Use `{ COMMAND("start") }` em { OR($channels) }.
refusal-too-long = Esse texto é longo demais. Use no máximo { $limit } caracteres.
refusal-too-many-matches =
    O Gato chegou ao limite de { $limit } { $limit ->
        [0] partidas
        [one] partida
       *[other] partidas
    } em andamento. Tente de novo em alguns minutos.
refusal-match-here = Já tem uma partida de { $game } neste canal.
refusal-challenge-here = Já tem um desafio de { $game } neste canal.
refusal-see-board = Está aqui: { $link }
refusal-wait-or-reset = Espere acabar, ou peça a quem está jogando para usar `{ COMMAND("reset") }`.
refusal-open-challenge = Este desafio está aberto a qualquer pessoa, então não há o que recusar. Ele expira sozinho.
refusal-binding = Esta partida conta, então não pode ser reiniciada nem apagada. Continue jogando ou toque em **Desistir**.
refusal-rated-restart = Uma partida que vale pontos e já começou precisa de um resultado. Continue jogando ou toque em **Desistir**.
refusal-offer-waiting = A pergunta do seu adversário ainda está no tabuleiro. Responda a ela primeiro.
refusal-no-draws = Este jogo não tem empates. Continue jogando.
refusal-no-help-here = Esta partida conta, então não tem dicas nem como desfazer. Termine-a e depois treine com as duas coisas.
refusal-search-limit = O Gato já está trabalhando em várias coisas para você. Peça de novo quando ele terminar.
refusal-maybe-saved = O armazenamento do Gato parou de responder, então ele ainda não sabe se isto foi salvo. Se foi, o tabuleiro vai mostrar quando ele voltar.
refusal-game-failed = O código deste jogo falhou, e nada mudou. Tente outra coisa ou use `{ COMMAND("reset") }`.
refusal-game-missing = Este canal tem uma partida de um jogo que não está instalado agora. Ela fica guardada até ele voltar; quem pode gerenciar mensagens pode apagá-la com `{ COMMAND("reset") }`.

pace-fast = rápido: 30 s por lance
pace-normal = ritmo normal
pace-slow = lento: um dia por lance
pace-blitz = blitz 5+3
pace-rapid = rápidas 15+10
