button-thread = Jogar em um tópico
button-replace = Substituir

note-thread-opened = Sua partida está em { $thread }.
note-thread-challenge = { $target }, { $challenger } desafia você para **{ $game }** em { $thread }.
note-thread-open = { $challenger } quer jogar **{ $game }** em { $thread }. Qualquer pessoa pode aceitar lá.

refusal-other-bot = Não dá para desafiar outros bots. Escolha uma pessoa, ou deixe `oponente` em branco para jogar contra o Gato.
refusal-open-with-opponent = Um desafio aberto vale para qualquer pessoa. Use `oponente` ou `aberto`, mas não os dois.
refusal-nobody-here = Ninguém mais vê esta conversa. Jogue aqui contra o Gato, ou desafie alguém em um servidor ou grupo.
refusal-thread-failed = O Gato não conseguiu abrir um tópico aqui. Ele precisa das permissões Criar tópicos públicos e Enviar mensagens em tópicos; você também pode criar o tópico e usar `{ COMMAND("start") }` nele.
refusal-use-thread = Você pode jogar em um tópico novo.
refusal-may-replace = Faz tempo que ninguém joga, então você pode substituir essa partida, que fica sem resultado.
refusal-your-position = Sua posição: `{ $position }`
refusal-may-replace-rated = O tempo de quem está na vez acabou, então você pode substituí-la. Essa pessoa perde a partida.
refusal-invitation-taken = Essa partida já foi iniciada. Use `{ COMMAND("matches") }` para encontrá-la.
refusal-invitation-lapsed = Essa oferta tem mais de uma hora. Use `{ COMMAND("start") }` de novo.
refusal-challenge-unseen = Aqui o Discord mostra as respostas do Gato só para você, então ninguém veria o seu desafio. Peça a permissão Usar apps externos ou que adicionem o Gato ao servidor.
refusal-position-over = Nessa posição o jogo já acabou. Digite uma que ainda esteja em jogo.
refusal-position-with-option = Uma posição já define o tabuleiro. Use `posição` ou `{ $option }`, mas não as duas opções.
refusal-series-alone = Uma série precisa de um adversário. Escolha outra pessoa ou tire `partidas`.
refusal-rated-needs-people = Só valem pontos as partidas entre dois membros de um servidor. Desafie alguém ou tire `valendo`.
refusal-rated-needs-standard = Só vale pontos o jogo de sempre ou uma variante equilibrada. Tire as opções dele e `posição`, ou `valendo`.
refusal-rated-needs-lot = Em uma partida que vale pontos ninguém escolhe o lado. Informe `lado` ou `valendo`, não os dois.
refusal-unknown-game = O Gato não tem nenhum jogo com esse nome. Escolha um na lista que aparece ao digitar.
refusal-unknown-level = Este jogo não tem esse nível. Escolha { OR($levels) }.
refusal-unknown-side = Este jogo não tem esse lado. Escolha { OR(CODE($sides)) }.
