button-thread = Jogar em um tópico
button-replace = Substituir

command-start = jogar
    .description = Comece uma partida contra o Gato ou contra outra pessoa
command-start-opponent = oponente
    .description = Quem você desafia. Deixe em branco para jogar contra o Gato
command-start-open = aberto
    .description = Deixe qualquer pessoa aceitar o desafio
command-start-level = nível
    .description = O nível do Gato, se você jogar contra ele (padrão: médio)
command-start-side = lado
    .description = O lado com que você joga
command-start-position = posição
    .description = Comece desta posição, como { COMMAND("board") } a mostra no formato texto

note-thread-opened = Sua partida está em { $thread }.

refusal-other-bot = Não dá para desafiar outros bots. Escolha uma pessoa, ou deixe `oponente` em branco para jogar contra o Gato.
refusal-open-with-opponent = Um desafio aberto vale para qualquer pessoa. Use `oponente` ou `aberto`, mas não os dois.
refusal-nobody-here = Ninguém mais vê esta conversa. Jogue aqui contra o Gato, ou desafie alguém em um servidor ou grupo.
refusal-position-over = Nessa posição o jogo já acabou. Digite uma que ainda esteja em jogo.
refusal-thread-failed = O Gato não conseguiu abrir um tópico aqui. Ele precisa das permissões Criar tópicos públicos e Enviar mensagens em tópicos; você também pode criar o tópico e usar `{ COMMAND("start") }` nele.
refusal-thread-under-way = Seu tópico já está sendo aberto. Procure por ele abaixo deste canal.
refusal-match-here = Já tem uma partida de { $game } neste canal.
refusal-challenge-here = Já tem um desafio de { $game } neste canal.
refusal-see-board = Está aqui: { $link }
refusal-use-thread = Você pode jogar em um tópico novo.
refusal-wait-or-reset = Espere acabar, ou peça a quem está jogando para usar `{ COMMAND("reset") }`.
refusal-may-replace = Faz tempo que ninguém joga, então você pode substituir essa partida, que fica sem resultado.
refusal-your-position = Sua posição: `{ $position }`
refusal-position-with-option = Uma posição já define o tabuleiro. Use `posição` ou `{ $option }`, mas não as duas opções.
