command-tournament = torneio
    .description = Organize um torneio neste canal
command-tournament-create = criar
    .description = Abra as inscrições de um torneio
command-tournament-game = jogo
    .description = O jogo do torneio
command-tournament-format = formato
    .description = Todos contra todos para até 16 pessoas; suíço ou mata-mata para até 128
command-tournament-pace = ritmo
    .description = O tempo por lance (o padrão é normal)
command-tournament-rounds = rodadas
    .description = Quantas rodadas tem um suíço (o padrão é o bastante para alguém vencer)
command-tournament-starts-in = inicia-em
    .description = Em quantos minutos ele começa sozinho
command-tournament-start = iniciar
    .description = Encerre as inscrições e comece a primeira rodada
command-tournament-standings = tabela
    .description = Veja a tabela do torneio deste canal
command-tournament-leave = sair
    .description = Saia do torneio, desistindo da partida que estiver jogando nele
command-tournament-remove = remover
    .description = Tire alguém do torneio
command-tournament-member = membro
    .description = Quem tirar
command-tournament-cancel = cancelar
    .description = Encerre o torneio sem que ninguém o vença

tournament-format-round-robin = Todos contra todos
tournament-format-swiss = Suíço
tournament-format-knockout = Mata-mata

tournament-title = 🏆 **Torneio de { $game }**
tournament-organiser = Organizado por { $organiser }.
tournament-starts-at = Começa { $when }.
tournament-starts-on-command = Começa quando quem o organiza usar `{ COMMAND("tournament") } iniciar`.
tournament-rounds = Rodadas: { $rounds }, se houver participantes suficientes.
tournament-rules =
    Cada confronto tem duas partidas, com troca de lados. Com uma vitória de cada, vence a mais rápida. { $format ->
        [knockout] Se o empate continuar, avança o melhor cabeça de chave.
       *[other] Vencer o confronto vale 1 ponto, e empatar, ½.
    } Quem deixa o tempo acabar perde a partida.
tournament-entrants = **Participantes: { $count } de { $limit }**
button-tournament-join = Participar
button-tournament-leave = Sair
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
tournament-game-missing = ⚠️ Este jogo não está instalado agora. O torneio continua quando ele voltar.
tournament-barred = ⚠️ O Gato não consegue abrir tópicos aqui, então a rodada está esperando. Dê a ele as permissões Ver canal, Criar tópicos públicos e Enviar mensagens em tópicos.
tournament-cut-short = Terminou mais cedo porque já não havia um adversário novo para cada participante.
tournament-no-champion = Não sobrou ninguém para levar o título.
tournament-ended = 🏆 **O torneio de { $game } terminou!**
tournament-see-card = Resultados: { $link }
tournament-picture =
    { $format ->
        [knockout] A chave
       *[other] A tabela cruzada
    }: { $title }. O cartão do torneio traz o mesmo em texto.
tournament-started = { $member } começou o torneio. Cada confronto terá um tópico, e quem joga, um aviso. Acompanhe aqui: { $link }
tournament-cancelled = { $member } cancelou o torneio.
tournament-removed = { $member } tirou { $removed } do torneio.
tournament-left = Você saiu do torneio.
tournament-titles =
    🏆 { $game }: { $count } { $count ->
        [one] torneio vencido
       *[other] torneios vencidos
    }

tournament-thread = Rodada { $round }, mesa { $board }: { $one } – { $other }
tournament-board = **{ $game }** · Rodada { $round }, partida { $number } de 2
tournament-first-game = -# Faz parte do torneio em { $channel }. Cada confronto tem duas partidas, com troca de lados.
tournament-walkover = O adversário está fora do torneio, então **{ $name }** vence o confronto.
tournament-stopped = O torneio foi cancelado, então esta partida termina aqui.
tournament-second-game =
    { $drawn ->
        [yes] A primeira partida terminou empatada.
       *[no]
            { $player } venceu a primeira partida em { $moves } { $moves ->
                [0] lances
                [one] lance
               *[other] lances
            }. Com uma vitória de cada, a mais rápida vence o confronto.
    }
tournament-verdict =
    { $by ->
        [quicker-win] { $player } **vence o confronto** com a vitória mais rápida.
        [seed] Deu empate, então { $player } **avança** como melhor cabeça de chave.
        [draw] **O confronto termina empatado**: meio ponto para cada.
        [forfeit] { $player } **vence o confronto**. O adversário não apareceu e está fora do torneio.
        [nobody] Ninguém apareceu, então os dois estão fora do torneio.
       *[games] { $player } **vence o confronto**.
    }

tournament-player = N.º { $number }
tournament-bye-short = folga
tournament-round-short = R{ $round }
tournament-points-short = Pts
tournament-standing =
    { $rank }\. { $name }: **{ $points }** { $results } { $withdrawn ->
        [left] (saiu)
        [removed] (fora do torneio)
        [absent] (ausente)
       *[no] { "" }
    }
tournament-legend = -# + venceu, = empatou, − perdeu, contra quem ocupa essa posição.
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
refusal-tournament-none = Não há esse torneio neste canal. Use `{ COMMAND("tournament") } criar` para abrir um.
refusal-tournament-over = Esse torneio já terminou. Use `{ COMMAND("tournament") } criar` para abrir outro.
refusal-tournament-begun = O torneio já começou. Acompanhe com `{ COMMAND("tournament") } tabela`; quem joga pode desistir com `{ COMMAND("tournament") } sair`.
refusal-tournament-entered = Você já se inscreveu. Vai receber um aviso quando seu primeiro tabuleiro estiver pronto.
refusal-tournament-not-entered = Você não está jogando este torneio, então não precisa sair.
refusal-tournament-member-not-entered = Essa pessoa não está jogando este torneio. `{ COMMAND("tournament") } tabela` mostra quem está.
refusal-tournament-full = Este torneio está lotado, com { $limit } participantes. Você pode entrar se alguém sair.
refusal-tournament-too-few = Um torneio precisa de pelo menos { $limit } participantes. Espere mais alguém tocar em **Participar**.
refusal-tournament-not-organiser = Só quem organiza o torneio ou tem a permissão Gerenciar mensagens pode fazer isso. Peça a uma dessas pessoas.
