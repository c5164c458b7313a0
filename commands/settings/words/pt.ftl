button-erase = Apagar meus dados
button-keep = Manter
button-players-role = 🔔 Avisos sim ou não

command-settings = ajustes
    .description = Os seus ajustes e os do servidor
command-settings-me = pessoais
    .description = Veja ou mude os seus ajustes
command-settings-me-boards = tabuleiros
    .description = Tabuleiros em texto funcionam melhor com leitores de tela
command-settings-me-boards-image = imagem
command-settings-me-boards-text = texto
command-settings-me-pings = avisos
    .description = Se o Gato deve avisar quando for a sua vez
command-settings-server = servidor
    .description = Veja os ajustes do servidor, ou mude-os com a permissão Gerenciar servidor
command-settings-server-language = idioma
    .description = O idioma dos tabuleiros
command-settings-server-language-automatic = o de quem começar a partida
command-settings-server-idle-minutes = minutos-de-espera
    .description = Quanto tempo alguém pode demorar para jogar
command-settings-server-allow-channel = permitir-canal
    .description = Adicione um canal à lista de canais onde é possível começar partidas
command-settings-server-remove-channel = remover-canal
    .description = Tire um canal dessa lista
command-settings-server-all-channels = todos-os-canais
    .description = Esvazie a lista para liberar partidas em qualquer canal
command-settings-server-theme = tema
    .description = A aparência dos tabuleiros
command-settings-server-theme-classic = Clássico
command-settings-server-theme-night = Noite
command-settings-server-theme-contrast = Alto contraste
command-settings-server-daily-channel = canal-diário
    .description = Publique neste canal o enigma de cada dia e a tabela do dia anterior
command-settings-server-daily-post = publicação-diária
    .description = Com False, a publicação diária para
command-settings-server-tournaments = torneios
    .description = Quem pode criar torneios
command-settings-server-tournaments-everyone = qualquer pessoa
command-settings-server-tournaments-moderators = moderadores
command-settings-server-time-zone = fuso-horário
    .description = Onde os horários digitados são lidos: uma cidade, como America/Sao_Paulo
command-settings-server-players-role = cargo-jogadores
    .description = O cargo avisado de desafios abertos e novos torneios
command-settings-server-champion-role = cargo-campeão
    .description = O cargo de quem venceu o último torneio
command-settings-server-clear-role = tirar-cargo
    .description = Pare de usar um destes cargos
command-settings-erase = apagar
    .description = Apague tudo o que o Gato guarda sobre você, depois de confirmar

refusal-needs-manage-server = Para mudar os ajustes do servidor é preciso ter a permissão Gerenciar servidor. Use `{ COMMAND("settings", "me") }` para mudar os seus.
refusal-too-many-channels = Cabem no máximo { $limit } canais na lista. Remova um primeiro.
refusal-no-channel-list = Nada mudou: não há lista, então dá para jogar em qualquer canal. Para limitar, adicione com `permitir-canal` cada canal liberado.
refusal-channel-not-listed = Nada mudou: { $channel } não está na lista, que tem { AND($channels) }.
refusal-last-channel = Nada mudou: { $channel } é o único canal da lista, e uma lista vazia libera todos os canais. Adicione outro com `permitir-canal`, ou libere todos com `todos-os-canais:True`.
refusal-channel-both-ways = Nada mudou: não dá para permitir e remover o mesmo canal. Informe só uma das duas opções.
refusal-daily-both-ways = Nada mudou: `canal-diário` liga a publicação diária e `publicação-diária:False` a desliga. Informe só uma das duas opções.
refusal-daily-needs-channel = Nada mudou: a publicação diária não tem canal. Escolha um com `canal-diário`.
refusal-daily-needs-gato = Nada mudou: aqui o Gato é só o app de um membro e não pode publicar por conta própria. Adicione-o primeiro a este servidor.
refusal-channel-elsewhere = Nada mudou: esse canal não é deste servidor. Escolha um da lista que o Discord oferece.
refusal-unknown-time-zone = Nada mudou: o Gato não conhece esse fuso. Digite em inglês uma cidade grande perto de você, como `Sao Paulo` ou `Europe/Lisbon`, e escolha na lista. Uma sigla ou diferença de horas não acompanharia o horário de verão.
refusal-role-both-ways = Nada mudou: um cargo não pode ser escolhido e tirado ao mesmo tempo. Informe só uma das duas coisas.
refusal-role-shared = Nada mudou: qualquer um pode pegar o cargo de jogadores, então o de campeão precisa ser outro.
refusal-role-gone = O Gato não pode dar { $role }: esse cargo não existe neste servidor. Quem tem Gerenciar servidor pode escolher outro.
refusal-role-automatic = O Gato não pode dar { $role }: o Discord decide quem o tem. Crie um cargo novo para isso.
refusal-role-powerful = O Gato não vai dar { $role }: ele tem poderes de moderação, no servidor ou em algum canal. Um admin pode tirá-los ou escolher um cargo sem eles.
refusal-role-needs-permission = O Gato não pode dar { $role }: ele precisa estar neste servidor e ter Gerenciar cargos. Um admin pode permitir isso em Config. do servidor → Cargos.
refusal-role-too-high = O Gato não pode dar { $role }: ele fica acima do cargo do Gato. Um admin pode arrastá-lo para baixo em Config. do servidor → Cargos.
refusal-no-players-role = Este servidor não avisa mais nenhum cargo sobre partidas, então não há nada para ligar ou desligar.

settings-saved = Alterações salvas.
settings-mine = Seus ajustes
settings-boards =
    { $asText ->
        [yes] Tabuleiros: texto
       *[no] Tabuleiros: imagem
    }
settings-pings =
    { $on ->
        [yes] Avisos na sua vez: ativados
       *[no] Avisos na sua vez: desativados
    }
settings-server = Ajustes deste servidor
settings-language = Idioma dos tabuleiros: { $language }
settings-channels =
    { COUNT($channels) ->
        [0] As partidas podem começar em qualquer canal
       *[other] As partidas podem começar em { AND($channels) }
    }
settings-idle =
    Tempo de espera nas novas partidas: { $minutes } { $minutes ->
        [0] minutos
        [one] minuto
       *[other] minutos
    }
settings-confirm-erase = Isso apaga seus resultados, sua pontuação, sua sequência diária e seus ajustes em todos os servidores, e tira você das suas partidas concluídas. Não dá para desfazer. Uma partida valendo pontos em andamento conta como desistência; as outras continuam.
settings-unchanged = Nada mudou: já estava assim.
settings-changed = { $setting } **(novo)**
settings-theme = Tema: { $theme }
settings-daily = O enigma do dia é publicado em { $channel }
settings-no-daily = O enigma do dia não é publicado
settings-daily-needs = O enigma de hoje chega em um minuto, a menos que já tenha sido publicado. Se não chegar, dê ao Gato as permissões Ver canal, Enviar mensagens e Anexar arquivos nesse canal.
settings-tournaments =
    { $moderated ->
        [yes] Só moderadores criam torneios
       *[no] Qualquer pessoa pode criar um torneio
    }
settings-time-zone = Fuso horário: { $zone }
settings-players-role = Cargo de jogadores: { $role }
settings-champion-role = Cargo de campeão: { $role }
settings-role-unpingable = ⚠️ Os avisos do Gato ao cargo de jogadores não vão notificar ninguém até você permitir menções a esse cargo ou dar ao Gato a permissão de mencionar todos os cargos.
settings-role-toggled =
    { $taken ->
        [yes] Agora você tem { $role } e receberá avisos de desafios abertos e novos torneios. Toque de novo para parar.
       *[no] Você não tem mais { $role }. Toque de novo para pegá-lo de volta.
    }
settings-erase-keeps = Para manter o jogo justo, isto fica: por algumas horas, um código que limita as suas menções a um cargo; até o fim do dia, uma marca de que você jogou o enigma de hoje; até o fim da temporada, o seu placar contra cada adversário, sob um código no lugar do seu id; e a decisão de um moderador de ocultar você de uma classificação.
settings-erased = Seus dados foram apagados.
settings-kept = Nada foi apagado.
