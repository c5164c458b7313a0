button-erase = Apagar meus dados
button-keep = Manter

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
command-settings-erase = apagar
    .description = Apague tudo o que o Gato guarda sobre você, depois de confirmar

refusal-needs-manage-server = Para mudar os ajustes do servidor é preciso ter a permissão Gerenciar servidor. Use `{ COMMAND("settings") } pessoais` para mudar os seus.
refusal-too-many-channels = Cabem no máximo { $limit } canais na lista. Remova um primeiro.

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
settings-confirm-erase = Isso apaga seus resultados, sua pontuação, sua sequência diária e seus ajustes em todos os servidores, e tira você das suas partidas concluídas. Não dá para desfazer. Se você estiver jogando em algum canal, essa partida continua.
settings-erased = Seus dados foram apagados.
settings-kept = Nada foi apagado.
