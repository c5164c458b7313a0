command-tournament = torneio
    .description = Organize um torneio neste canal
command-tournament-create = criar
    .description = Abra as inscrições de um torneio
command-tournament-game = jogo
    .description = O jogo do torneio
command-tournament-format = formato
    .description = Todos contra todos para até 16 pessoas; suíço ou mata-mata para até 128
command-tournament-pace = ritmo
    .description = O tempo por jogada ou por partida (o padrão é normal)
command-tournament-rounds = rodadas
    .description = Quantas rodadas tem um suíço (o padrão é o bastante para alguém vencer)
command-tournament-starts-in = inicia-em
    .description = Em quantos minutos ele começa sozinho
command-tournament-starts-at = inicia-às
    .description = Quando começa, no fuso do servidor: 20:00, sexta 20h, 2027-01-15 20:00
command-tournament-repeat = repetir
    .description = Repita no mesmo horário, até ser cancelado
command-tournament-name = nome
    .description = Como ele se chama
command-tournament-start = iniciar
    .description = Encerre as inscrições e comece a primeira rodada
command-tournament-standings = tabela
    .description = Veja a tabela do torneio deste canal
command-tournament-history = historico
    .description = Mostra os torneios passados deste servidor
command-tournament-leave = sair
    .description = Saia do torneio, desistindo da partida que estiver jogando nele
command-tournament-remove = remover
    .description = Tire alguém do torneio
command-tournament-member = membro
    .description = Quem tirar
command-tournament-cancel = cancelar
    .description = Encerra o torneio sem campeão e para de repeti-lo

tournament-format-round-robin = Todos contra todos
tournament-format-swiss = Suíço
tournament-format-knockout = Mata-mata

tournament-title = 🏆 **Torneio de { $game }**
tournament-organiser = Organizado por { $organiser }.
tournament-starts-at = Começa { $date } ({ $when }).
tournament-every =
    { $every ->
        [daily] Todo dia
       *[weekly] Toda semana
    }
tournament-time-fillers = a as na no h
tournament-no-time-zone = Este servidor não tem fuso horário, então o Gato usa UTC: confira o horário na ficha. Quem tem Gerenciar servidor pode definir um com `{ COMMAND("settings", "server") }`.
tournament-sign-up = As inscrições estão abertas: { $link }
tournament-reminder = ⏰ Começa { $when }. Se não puder jogar, saia aqui: { $link }
tournament-starts-on-command = Começa quando quem o organiza usar `{ COMMAND("tournament", "start") }`.
tournament-rounds = Rodadas: { $rounds }, se houver participantes suficientes.
tournament-rules =
    Cada confronto tem duas partidas, com troca de lados. { $race ->
        [yes] Com uma vitória de cada, vence a mais rápida, se foi obtida no tabuleiro.{ " " }
       *[no] { "" }
    }{ $format ->
        [knockout] Se der empate, joga-se um desempate.
       *[other] Vencer o confronto vale 1 ponto, e empatar, ½.
    } Quem deixa o tempo acabar perde a partida.
tournament-entrants = **Participantes: { $count } de { $limit }**
button-tournament-join = Participar
button-tournament-leave = Sair
button-tournament-here = Estou aqui
button-tournament-standings = Tabela
button-tournament-all-standings = Tabela completa
tournament-page = Página { $page } de { $pages }
tournament-status =
    { $stage ->
        [finished] Resultado final
        [cancelled] Cancelado
        [called-off] Suspenso: havia menos de { $least } participantes
       *[playing] Rodada { $round } de { $rounds }
    }
tournament-live = Tabuleiros em jogo: { $boards }
tournament-resting = { $name } folga nesta rodada.
tournament-late-entry = Você ainda pode entrar e jogar a partir da próxima rodada.
tournament-game-missing = ⚠️ Este jogo não está instalado agora. O torneio continua quando ele voltar.
tournament-barred = ⚠️ O Gato não consegue abrir tópicos aqui ou publicar tabuleiros neles, então a rodada está parada. Dê a ele Ver canal, Criar tópicos públicos e Enviar mensagens em tópicos, e veja se cabem mais tópicos no servidor.
tournament-host-silent = ⚠️ Este bot não consegue verificar se as partidas podem começar, então a rodada está parada. Avise quem cuida dele.
tournament-refused = ⚠️ O confronto em { $thread } não pode ser jogado. Quem não tem permissão fica fora do torneio.
tournament-rate-limited = ⏳ O Discord limita a velocidade de abertura de tópicos. Os outros tabuleiros chegam { $when }.
tournament-cut-short = Terminou mais cedo porque já não havia um adversário novo para cada participante.
tournament-no-champion = Não sobrou ninguém para levar o título.
tournament-given-up =
    { $why ->
        [missed] O Gato estava fora na hora de começar. A próxima edição continua marcada.
       *[stalled] Não foi possível jogar por { $days } dias, então o Gato o encerrou.
    }
tournament-ended = 🏆 **O torneio de { $game } terminou!**
tournament-named-ended = 🏆 **{ $name } terminou!**
tournament-repeat-stops = São { $nights } seguidos sem ninguém, então ele não se repete mais.
tournament-see-card = Resultados: { $link }
tournament-picture =
    { $format ->
        [knockout] A chave
       *[other] A tabela cruzada
    }: { $title }. O cartão do torneio traz o mesmo em texto.
tournament-started = { $member } começou o torneio. Cada confronto terá um tópico, e quem joga, um aviso. Acompanhe aqui: { $link }
tournament-cancelled = { $member } cancelou o torneio.
tournament-repeat-cancelled = { $member } cancelou o torneio, e ele não se repete mais.
tournament-removed = { $member } tirou { $removed } do torneio.
tournament-left = Você saiu do torneio.
tournament-history = **Torneios passados deste servidor**
tournament-players = Participantes: { $count }
tournament-titles =
    🏆 { $game }: { $count } { $count ->
        [one] torneio vencido
       *[other] torneios vencidos
    }

tournament-thread = Rodada { $round }, mesa { $board }: { $one } – { $other }
tournament-thread-plain = Rodada { $round }, mesa { $board }
tournament-board = **{ $game }** · Rodada { $round }, partida { $number } de 2
tournament-play-off-board = **{ $game }** · Rodada { $round }, partida { $number } do desempate
tournament-first-game = -# Faz parte do torneio em { $channel }. Cada confronto tem duas partidas, com troca de lados.
tournament-walkover = O adversário está fora do torneio, então **{ $name }** vence o confronto.
tournament-stopped = O torneio foi cancelado, então esta partida termina aqui.
tournament-second-game =
    { $how ->
        [drawn] A partida anterior terminou empatada.
        [race]
            { $player } venceu a partida anterior em { $moves } { $moves ->
                [one] jogada
               *[other] jogadas
            }. Com uma vitória de cada, a mais rápida vence o confronto.
       *[won] { $player } venceu a partida anterior.
    }
tournament-play-off = Deu empate, então há um **desempate**: mais duas partidas e, se preciso, uma decisiva.
tournament-decider = O empate continua, então **uma partida decide**, com lados sorteados. Se ela empatar, avança { $player }.
tournament-check-in = { $player }, você perdeu a hora da primeira partida. Se está aqui, avise, e você continua mesmo que o adversário não jogue.
tournament-checked-in = Anotado: você está aqui. Jogue quando for a sua vez.
tournament-verdict =
    { $by ->
        [quicker-win] { $player } **vence o confronto** com a vitória mais rápida.
        [play-off] { $player } **vence o desempate**.
        [held-draw] { $player } segurou o empate e **avança**.
        [withdrawal] { $player } **vence o confronto**, pois o adversário saiu do torneio.
        [draw] **O confronto termina empatado**: meio ponto para cada.
        [forfeit] { $player } **vence o confronto**. O adversário não apareceu e está fora do torneio.
        [nobody] Ninguém apareceu, então os dois estão fora do torneio.
       *[games] { $player } **vence o confronto**.
    }

tournament-player = N.º { $number }
tournament-bye-short = folga
tournament-round-short = R{ $round }
tournament-points-short = Pts
tournament-tie-break-short =
    { $format ->
        [swiss] Bh
       *[other] SB
    }
tournament-standing =
    { $rank }\. { $name }: **{ $points }** { $results } ({ $tieBreaks }) { $withdrawn ->
        [left] (saiu)
        [removed] (fora do torneio)
        [absent] (ausente)
       *[no] { "" }
    }
tournament-legend = -# + venceu, = empatou, − perdeu, contra quem ocupa essa posição.
tournament-tie-breaks =
    -# Desempates, em ordem: { $format ->
        [swiss] Buchholz (os pontos dos adversários) / Sonneborn-Berger
       *[other] Sonneborn-Berger (os pontos dos vencidos, e metade nos empates)
    } / pontos por partida. Quem empata em tudo divide a posição.
tournament-seeded = { $name } ({ $seed })
tournament-stage =
    { $left ->
        [1] **Final**
        [2] **Semifinais**
        [3] **Quartas de final**
       *[other] **Rodada { $round }**
    }
tournament-result =
    { $by ->
        [games] { $one } venceu { $other }, { $score }
        [quicker-win] { $one } venceu { $other } com a vitória mais rápida
        [play-off] { $one } venceu { $other } no desempate, { $score }
        [held-draw] { $one } empatou com { $other } na partida decisiva e avança
        [seed] { $one } empatou com { $other } e é melhor cabeça de chave
        [forfeit] { $one } venceu { $other } por W.O.
        [bye] { $one } avançou sem jogar
        [nobody] { $one } e { $other } perderam por W.O.
       *[playing] { $one } contra { $other }, { $score }
    }

tournament-permission =
    { $permission ->
        [view-channel] Ver canal
        [send-messages] Enviar mensagens
        [create-threads] Criar tópicos públicos
       *[send-in-threads] Enviar mensagens em tópicos
    }
refusal-tournament-permissions = Para conduzir um torneio aqui, o Gato precisa de { AND($permissions) }. Peça a quem administra o servidor, ou use outro canal.
refusal-tournament-text-channel = Um torneio abre tópicos, então precisa de um canal de texto comum. Use o comando em um.
refusal-tournament-channel = Não é possível começar partidas neste canal. Crie o torneio em { OR($channels) }.
refusal-tournament-moderators-only = Neste servidor só a moderação cria torneios. Peça a alguém com a permissão Gerenciar mensagens.
refusal-tournament-own-threads = Um torneio abre tópicos, e você não tem a permissão Criar tópicos públicos aqui. Peça a alguém que tenha.
refusal-tournament-rounds-need-swiss = Só no suíço se escolhe o número de rodadas. Escolha esse formato, ou não informe `rodadas`.
refusal-tournament-here = Este canal já tem um torneio: { $link } Espere ele terminar, ou use outro canal.
refusal-tournament-none = Não há esse torneio neste canal. Use `{ COMMAND("tournament", "create") }` para abrir um.
refusal-tournament-over = Esse torneio já terminou. Use `{ COMMAND("tournament", "create") }` para abrir outro.
refusal-tournament-begun = O torneio já começou. Acompanhe com `{ COMMAND("tournament", "standings") }`; quem joga pode desistir com `{ COMMAND("tournament", "leave") }`.
refusal-tournament-entered = Você já se inscreveu. Vai receber um aviso quando seu primeiro tabuleiro estiver pronto.
refusal-tournament-not-entered = Você não está jogando este torneio, então não precisa sair.
refusal-tournament-member-not-entered = Essa pessoa não está jogando este torneio. `{ COMMAND("tournament", "standings") }` mostra quem está.
refusal-tournament-full = Este torneio está lotado, com { $limit } participantes. Você pode entrar se alguém sair.
refusal-tournament-too-few = Um torneio precisa de pelo menos { $limit } participantes. Espere mais alguém tocar em **Participar**.
refusal-tournament-not-organiser = Só quem organiza o torneio ou tem a permissão Gerenciar mensagens pode fazer isso. Peça a uma dessas pessoas.
refusal-tournament-barred = Você não pode entrar neste torneio: ficou fora dele, ou tirou alguém dele. Você pode entrar no próximo.
refusal-tournament-own-result = Você participa deste torneio, então isso poderia mudar o seu próprio resultado. Peça a alguém com Gerenciar mensagens que não esteja jogando, ou desista com `{ COMMAND("tournament", "leave") }`.
refusal-tournament-not-awaited = Esse botão é para quem joga este confronto, enquanto ele dura.
refusal-tournament-no-history = Nenhum torneio terminou neste servidor no último ano. Use `{ COMMAND("tournament", "create") }` para abrir um.
refusal-tournament-two-starts = `inicia-em` e `inicia-às` dizem quando ele começa. Informe só uma das duas.
refusal-tournament-repeat-needs-time = Um torneio que se repete precisa de horário. Informe também `inicia-às`, como `sexta 20:00`.
refusal-time-unreadable = O Gato não entende esse horário. Escreva como `20:00`, `20h`, `sexta 20:00` ou `2027-01-15 20:00`, para { $zone }, ou cole um carimbo de hora do Discord.
refusal-time-past = Esse horário já passou em { $zone }. Informe um mais tarde.
refusal-time-too-far = Falta mais de um ano para isso. Informe uma data mais próxima.
refusal-time-half-of-day = Essa hora pode ser de manhã ou de noite. Escreva como `20:00` ou `08:00`.
refusal-time-date-order = Dia e mês mudam de ordem conforme o país, então essa data é ambígua. Ponha o ano primeiro, como `2027-01-15 20:00`.
refusal-time-clock-change = Os relógios mudam em { $zone } bem nessa hora, então ela se repete ou não existe. Escolha outra, ou cole um carimbo de hora do Discord.
