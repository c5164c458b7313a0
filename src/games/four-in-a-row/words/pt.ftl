name = Quatro em linha
command = quatro-em-linha
summary = Solte suas peças e alinhe quatro antes do outro lado
rules =
    O X começa. Cada lado, na sua vez, escolhe uma coluna, e a peça cai até a casa livre mais baixa.
    Vence quem alinhar quatro peças na horizontal, na vertical ou na diagonal. Se o tabuleiro encher antes, dá empate.
typing = Digite uma coluna pela letra (`d`) ou por um número de 1 a 7, ou a casa onde a peça cai (`d6`).

side-how-to-play = Toque no botão de uma coluna ou digite `{ COMMAND("move") } d`. Sua peça cai até embaixo. Vence quem fizer quatro em linha.

ending-four-in-a-row = Quatro em linha.
ending-full-board = O tabuleiro está cheio.

fault-column-full = A coluna { $column } está cheia. Jogue { OR(CODE($moves)) }.
fault-would-fall = Uma peça não pode ficar em `{ $cell }`, porque cairia. Jogue `{ $move }` ou escolha outra coluna.
fault-floating-piece = A peça em `{ $cell }` não tem nada embaixo. Digite as linhas a partir de cima e preencha cada coluna a partir de baixo.
fault-piece-counts = Essas peças não podem vir de uma partida. O X começa, então use o mesmo número de X e de O na vez do X, e um X a mais na vez do O.
fault-played-past-win = Nessa posição alguém jogou depois de uma vitória. Digite uma que ainda esteja em jogo.
