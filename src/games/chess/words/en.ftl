name = Chess
command = chess
summary = Checkmate the king, in two taps a move
rules =
    White starts. Win by checkmate: attack the king so that it has no way out. No move may leave your own king in check.
    The king steps one square, the rook slides straight, the bishop diagonally and the queen both ways. The knight leaps in an L. A pawn steps ahead, by two on its first move if you like, captures diagonally, and is promoted on the last rank.
    To castle, move the king two squares towards a rook. A pawn that has just moved two squares can be taken en passant.
    Draws need no claim: stalemate, too little material to mate, a position's third appearance, 50 moves each with no capture or pawn move, or 300 moves each in all. Running out of time against a bare king is a draw.
typing = Type a move as `e4`, `Nf3`, `exd5`, `O-O` or `e8=Q`, or its two squares as `g1f3`.

side-name =
    { $side ->
        [white] White
       *[black] Black
    }
side-to-move =
    { $side ->
        [white] White to move
       *[black] Black to move
    }
side-wins =
    { $side ->
        [white] White wins
       *[black] Black wins
    }
side-how-to-play = Tap a piece, then where it goes. You can also type a move such as `Nf3` with `{ COMMAND("move") }`.

ending-checkmate = Checkmate.
ending-stalemate = Stalemate: the side to move has no legal move, and is not in check.
ending-no-material = Neither side has enough material to mate.
ending-fifty-moves = Each side made 50 moves with no capture or pawn move.

check =
    { $side ->
        [white] White is in check.
       *[black] Black is in check.
    }
board-castling = Castling rights, by the king's destination: { $cells }.
board-en-passant = A pawn can capture en passant on { $cell }.
match-file = PGN
match-link = Analyse on lichess

# King, queen, rook, bishop and knight, in algebraic notation.
piece-letters = K Q R B N
# The name of one, then of several.
piece-king = king
piece-queen = queen, queens
piece-rook = rook, rooks
piece-bishop = bishop, bishops
piece-knight = knight, knights
piece-pawn = pawn, pawns

# Words that may be typed in a move, with commas between. Accents make no difference.
typed-king = king
typed-queen = queen
typed-rook = rook
typed-bishop = bishop
typed-knight = knight, horse
typed-pawn = pawn
typed-takes = takes, captures
typed-castle = castle, castles, castling
typed-castle-short = castle short, short castle, castle kingside, kingside castle
typed-castle-long = castle long, long castle, castle queenside, queenside castle

fault-ambiguous =
    { $choice ->
        [pawn] More than one pawn can go there.
        [knight] More than one knight can go there.
        [bishop] More than one bishop can go there.
        [rook] More than one rook can go there.
        [queen] More than one queen can go there.
        [promotion] Say what the pawn becomes.
       *[move] That could be more than one move.
    } Type { OR(CODE($shown)) }.
fault-out-of-reach =
    { $piece ->
        [pawn] No pawn can make that move to { $cell }. Pawns step straight ahead to a free square, and capture diagonally.
        [knight] No knight can make that move to { $cell }. A knight leaps two squares one way and one aside.
        [bishop] No bishop can make that move to { $cell }. A bishop needs a clear diagonal.
        [rook] No rook can make that move to { $cell }. A rook needs a clear rank or file.
        [queen] No queen can make that move to { $cell }. A queen needs a clear rank, file or diagonal.
       *[king] Your king cannot reach { $cell }. It steps one square at a time.
    }
fault-castling-right = You can no longer castle there: the king or the rook has moved. Choose another move.
fault-castling-blocked = A piece stands between the king and the rook. Clear the way before you castle.
fault-castling-check = You cannot castle out of check, through check or into check. Choose another move.
fault-in-check = Your king would still be in check. Move it, take the attacker, or block the check.
fault-into-check = Your king would be in check on { $cell }. Choose a square that is not attacked.
fault-pinned = The piece on { $cell } is pinned: that move would leave your king in check. Choose another move.
fault-no-piece = You have no piece on { $cell }. Start from a square where one of yours stands.
fault-own-piece = One of your own pieces stands on { $cell }. Choose another square.
fault-not-promoting = Only a pawn that reaches the last rank is promoted. Leave out the last letter.

fault-fen-format = That is not a FEN. Give eight ranks joined by `/`, then the other fields: `{ $example }`.
fault-fen-turn = That FEN does not say whose move it is. Put `w` or `b` after the ranks, as in `{ $example }`.
fault-fen-fields = After `w` or `b`, a FEN needs the castling rights (some of `KQkq`, or `-`) and the en passant square (or `-`), as in `w KQkq -`.
fault-fen-counters = That FEN does not end with two whole numbers. End it as in `0 1`, or leave both out.
fault-fen-symbol = That FEN has a symbol that is no piece. Use `KQRBNP` for White, `kqrbnp` for Black, and digits for empty squares.
fault-fen-pawn-rank = A pawn cannot stand on the first or last rank. Move it, or promote it.
fault-fen-en-passant = No pawn has just passed that en passant square. Put `-` in its place.
fault-fen-checks = No move can give check with three pieces at once. Take one of them away.
fault-fen-rank = The squares of rank { $rank } add up to { $count }. Each rank needs eight.
fault-fen-kings =
    { $side ->
        [white] White needs exactly one king. Give one `K`.
       *[black] Black needs exactly one king. Give one `k`.
    }
fault-fen-army =
    { $side ->
        [white] White has more pieces than eight pawns could account for. Take some away.
       *[black] Black has more pieces than eight pawns could account for. Take some away.
    }
fault-fen-check =
    { $side ->
        [white] White is in check, but Black is to move. Change the side to move, or the position.
       *[black] Black is in check, but White is to move. Change the side to move, or the position.
    }
fault-fen-castling = The castling right `{ $right }` needs the king on { $king } and the rook on { $rook }. Leave it out, or put them there.
