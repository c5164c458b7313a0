name = Xadrez
command = xadrez
summary = Dê xeque-mate no rei, com dois toques por lance
rules =
    As brancas começam. Vence quem dá xeque-mate: ataque o rei sem deixar saída. Nenhum lance pode deixar o próprio rei em xeque.
    O rei anda uma casa, a torre vai em linha reta, o bispo na diagonal e a dama dos dois jeitos. O cavalo salta em L. O peão avança uma casa, ou duas no primeiro lance, captura na diagonal e é promovido na última fileira.
    Para fazer o roque, mova o rei duas casas em direção a uma torre. Um peão que acabou de avançar duas casas pode ser capturado en passant.
    O empate é automático: afogamento, material insuficiente, tripla repetição, 50 lances de cada lado sem captura nem lance de peão, ou 300 de cada lado ao todo. Ficar sem tempo contra um rei sozinho é empate.
typing = Digite um lance como `e4`, `Cf3`, `exd5`, `O-O` ou `e8=D`, ou as duas casas, como `g1f3`.

side-name =
    { $side ->
        [white] Brancas
       *[black] Pretas
    }
side-to-move =
    { $side ->
        [white] Vez das brancas
       *[black] Vez das pretas
    }
side-wins =
    { $side ->
        [white] As brancas vencem
       *[black] As pretas vencem
    }
side-how-to-play = Toque em uma peça e depois no destino. Você também pode digitar um lance como `Cf3` com `{ COMMAND("move") }`.

ending-checkmate = Xeque-mate.
ending-stalemate = Afogamento: quem tem a vez não tem lance legal e não está em xeque.
ending-no-material = Nenhum lado tem material suficiente para dar mate.
ending-fifty-moves = Cada lado fez 50 lances sem captura nem lance de peão.

check =
    { $side ->
        [white] As brancas estão em xeque.
       *[black] As pretas estão em xeque.
    }
board-castling = Direitos de roque, pelo destino do rei: { $cells }.
board-en-passant = Um peão pode capturar en passant em { $cell }.
match-file = PGN
match-link = Analisar no lichess

piece-letters = R D T B C
piece-king = rei
piece-queen = dama, damas
piece-rook = torre, torres
piece-bishop = bispo, bispos
piece-knight = cavalo, cavalos
piece-pawn = peão, peões

typed-king = rei
typed-queen = dama, rainha
typed-rook = torre
typed-bishop = bispo
typed-knight = cavalo
typed-pawn = peão
typed-takes = toma, captura, come
typed-castle = roque, rocar
typed-castle-short = roque pequeno, roque curto, roque menor
typed-castle-long = roque grande, roque longo, roque maior

fault-ambiguous =
    { $choice ->
        [pawn] Mais de um peão pode ir para lá.
        [knight] Mais de um cavalo pode ir para lá.
        [bishop] Mais de um bispo pode ir para lá.
        [rook] Mais de uma torre pode ir para lá.
        [queen] Mais de uma dama pode ir para lá.
        [promotion] Diga a que peça o peão é promovido.
       *[move] Isso pode ser mais de um lance.
    } Digite { OR(CODE($shown)) }.
fault-out-of-reach =
    { $piece ->
        [pawn] Nenhum peão pode ir assim para { $cell }. Os peões avançam em frente para uma casa livre e capturam na diagonal.
        [knight] Nenhum cavalo pode ir assim para { $cell }. O cavalo salta duas casas em uma direção e uma para o lado.
        [bishop] Nenhum bispo pode ir assim para { $cell }. O bispo precisa de uma diagonal livre.
        [rook] Nenhuma torre pode ir assim para { $cell }. A torre precisa de uma fileira ou coluna livre.
        [queen] Nenhuma dama pode ir assim para { $cell }. A dama precisa de uma fileira, coluna ou diagonal livre.
       *[king] Seu rei não alcança { $cell }. Ele anda uma casa por vez.
    }
fault-castling-right = Você não pode mais fazer esse roque: o rei ou a torre já se moveu. Escolha outro lance.
fault-castling-blocked = Há uma peça entre o rei e a torre. Libere o caminho antes do roque.
fault-castling-check = Você não pode fazer o roque em xeque, nem passar por uma casa atacada ou parar nela. Escolha outro lance.
fault-in-check = Seu rei continuaria em xeque. Mova o rei, capture o atacante ou bloqueie o xeque.
fault-into-check = Seu rei ficaria em xeque em { $cell }. Escolha uma casa que não esteja atacada.
fault-pinned = A peça em { $cell } está cravada: esse lance deixaria seu rei em xeque. Escolha outro lance.
fault-no-piece = Você não tem peça em { $cell }. Comece por uma casa com uma peça sua.
fault-own-piece = Há uma peça sua em { $cell }. Escolha outra casa.
fault-not-promoting = Só um peão que chega à última fileira é promovido. Tire a última letra.

fault-fen-format = Isso não é um FEN. Digite oito fileiras unidas por `/` e depois os outros campos: `{ $example }`.
fault-fen-turn = Esse FEN não diz de quem é a vez. Ponha `w` ou `b` depois das fileiras, como em `{ $example }`.
fault-fen-fields = Depois de `w` ou `b`, um FEN traz os roques (letras de `KQkq`, ou `-`) e a casa de en passant (ou `-`), como em `w KQkq -`.
fault-fen-counters = Esse FEN não termina com dois números inteiros. Termine como em `0 1`, ou omita os dois.
fault-fen-symbol = Esse FEN tem um símbolo que não é uma peça. Use `KQRBNP` para as brancas, `kqrbnp` para as pretas e algarismos para as casas vazias.
fault-fen-pawn-rank = Um peão não pode ficar na primeira nem na última fileira. Mova-o ou promova-o.
fault-fen-en-passant = Nenhum peão acabou de passar por essa casa de en passant. Ponha `-` no lugar.
fault-fen-checks = Nenhum lance dá xeque com três peças ao mesmo tempo. Tire uma delas.
fault-fen-rank = As casas da fileira { $rank } somam { $count }. Cada fileira precisa de oito.
fault-fen-kings =
    { $side ->
        [white] As brancas precisam de exatamente um rei. Ponha um `K`.
       *[black] As pretas precisam de exatamente um rei. Ponha um `k`.
    }
fault-fen-army =
    { $side ->
        [white] As brancas têm mais peças do que oito peões poderiam dar. Tire algumas.
       *[black] As pretas têm mais peças do que oito peões poderiam dar. Tire algumas.
    }
fault-fen-check =
    { $side ->
        [white] As brancas estão em xeque, mas a vez é das pretas. Mude a vez ou a posição.
       *[black] As pretas estão em xeque, mas a vez é das brancas. Mude a vez ou a posição.
    }
fault-fen-castling = O roque `{ $right }` exige o rei em { $king } e a torre em { $rook }. Tire-o, ou ponha as peças lá.
