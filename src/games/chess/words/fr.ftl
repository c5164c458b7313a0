name = Échecs
command = echecs
summary = Mate le roi, en deux appuis par coup
rules =
    Les Blancs commencent. On gagne par échec et mat : attaque le roi sans lui laisser d'issue. Aucun coup ne peut laisser son propre roi en échec.
    Le roi avance d'une case, la tour va tout droit, le fou en diagonale et la dame des deux façons. Le cavalier saute en L. Le pion avance d'une case, ou de deux à son premier coup, prend en diagonale et est promu sur la dernière rangée.
    Pour roquer, déplace le roi de deux cases vers une tour. Un pion qui vient d'avancer de deux cases peut être pris en passant.
    La nulle est automatique : pat, matériel insuffisant, triple répétition, 50 coups de chaque camp sans prise ni coup de pion, ou 300 de chaque camp en tout. Tomber au temps contre un roi seul fait nulle.
typing = Écris un coup comme `e4`, `Cf3`, `exd5`, `O-O` ou `e8=D`, ou ses deux cases, comme `g1f3`.

side-name =
    { $side ->
        [white] Blancs
       *[black] Noirs
    }
side-to-move =
    { $side ->
        [white] Trait aux Blancs
       *[black] Trait aux Noirs
    }
side-wins =
    { $side ->
        [white] Les Blancs gagnent
       *[black] Les Noirs gagnent
    }
side-how-to-play = Appuie sur une pièce, puis sur sa destination. Tu peux aussi écrire un coup comme `Cf3` avec `{ COMMAND("move") }`.

ending-checkmate = Échec et mat.
ending-stalemate = Pat : le camp au trait n'a aucun coup légal et n'est pas en échec.
ending-no-material = Aucun camp n'a assez de matériel pour mater.
ending-fifty-moves = Chaque camp a joué 50 coups sans prise ni coup de pion.

check =
    { $side ->
        [white] Les Blancs sont en échec.
       *[black] Les Noirs sont en échec.
    }
board-castling = Droits de roque, selon la case d'arrivée du roi : { $cells }.
board-en-passant = Un pion peut prendre en passant en { $cell }.
match-file = PGN
match-link = Analyser sur lichess

piece-letters = R D T F C
piece-king = roi
piece-queen = dame, dames
piece-rook = tour, tours
piece-bishop = fou, fous
piece-knight = cavalier, cavaliers
piece-pawn = pion, pions

typed-king = roi
typed-queen = dame, reine
typed-rook = tour
typed-bishop = fou
typed-knight = cavalier
typed-pawn = pion
typed-takes = prend
typed-castle = roque, roquer
typed-castle-short = petit roque
typed-castle-long = grand roque

fault-ambiguous =
    { $choice ->
        [pawn] Plusieurs pions peuvent y aller.
        [knight] Plusieurs cavaliers peuvent y aller.
        [bishop] Plusieurs fous peuvent y aller.
        [rook] Plusieurs tours peuvent y aller.
        [queen] Plusieurs dames peuvent y aller.
        [promotion] Indique en quoi le pion est promu.
       *[move] Cela peut désigner plusieurs coups.
    } Écris { OR(CODE($shown)) }.
fault-out-of-reach =
    { $piece ->
        [pawn] Aucun pion ne peut aller ainsi en { $cell }. Un pion avance tout droit sur une case libre et prend en diagonale.
        [knight] Aucun cavalier ne peut aller ainsi en { $cell }. Un cavalier saute de deux cases dans un sens et d'une sur le côté.
        [bishop] Aucun fou ne peut aller ainsi en { $cell }. Il faut au fou une diagonale dégagée.
        [rook] Aucune tour ne peut aller ainsi en { $cell }. Il faut à la tour une rangée ou une colonne dégagée.
        [queen] Aucune dame ne peut aller ainsi en { $cell }. Il faut à la dame une rangée, une colonne ou une diagonale dégagée.
       *[king] Ton roi ne peut pas atteindre { $cell }. Il avance d'une case à la fois.
    }
fault-castling-right = Tu ne peux plus roquer de ce côté : le roi ou la tour a bougé. Choisis un autre coup.
fault-castling-blocked = Une pièce se trouve entre le roi et la tour. Dégage le passage avant de roquer.
fault-castling-check = Tu ne peux pas roquer en étant en échec, ni traverser une case attaquée ou t'y arrêter. Choisis un autre coup.
fault-in-check = Ton roi resterait en échec. Déplace-le, prends l'attaquant ou interpose une pièce.
fault-into-check = Ton roi serait en échec en { $cell }. Choisis une case qui n'est pas attaquée.
fault-pinned = La pièce en { $cell } est clouée : ce coup laisserait ton roi en échec. Choisis un autre coup.
fault-no-piece = Tu n'as pas de pièce en { $cell }. Pars d'une case où se trouve l'une des tiennes.
fault-own-piece = L'une de tes pièces se trouve en { $cell }. Choisis une autre case.
fault-not-promoting = Seul un pion qui atteint la dernière rangée est promu. Retire la dernière lettre.

fault-fen-format = Ce n'est pas un FEN. Donne huit rangées séparées par `/`, puis les autres champs : `{ $example }`.
fault-fen-turn = Ce FEN ne dit pas qui a le trait. Mets `w` ou `b` après les rangées, comme dans `{ $example }`.
fault-fen-fields = Après `w` ou `b`, un FEN donne les roques (des lettres de `KQkq`, ou `-`) et la case de prise en passant (ou `-`), comme dans `w KQkq -`.
fault-fen-counters = Ce FEN ne se termine pas par deux nombres entiers. Termine-le comme dans `0 1`, ou omets les deux.
fault-fen-symbol = Ce FEN contient un symbole qui n'est pas une pièce. Utilise `KQRBNP` pour les Blancs, `kqrbnp` pour les Noirs et des chiffres pour les cases vides.
fault-fen-pawn-rank = Un pion ne peut pas être sur la première ou la dernière rangée. Déplace-le ou promeus-le.
fault-fen-en-passant = Aucun pion ne vient de franchir cette case de prise en passant. Mets `-` à la place.
fault-fen-checks = Aucun coup ne donne échec avec trois pièces à la fois. Retires-en une.
fault-fen-rank = Les cases de la rangée { $rank } font un total de { $count }. Il en faut huit par rangée.
fault-fen-kings =
    { $side ->
        [white] Il faut exactement un roi aux Blancs. Mets un `K`.
       *[black] Il faut exactement un roi aux Noirs. Mets un `k`.
    }
fault-fen-army =
    { $side ->
        [white] Les Blancs ont plus de pièces que huit pions ne peuvent en donner. Retires-en.
       *[black] Les Noirs ont plus de pièces que huit pions ne peuvent en donner. Retires-en.
    }
fault-fen-check =
    { $side ->
        [white] Les Blancs sont en échec, mais le trait est aux Noirs. Change le trait ou la position.
       *[black] Les Noirs sont en échec, mais le trait est aux Blancs. Change le trait ou la position.
    }
fault-fen-castling = Le roque `{ $right }` demande le roi en { $king } et la tour en { $rook }. Retire-le, ou place-les sur ces cases.
