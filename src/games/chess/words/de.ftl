name = Schach
command = schach
summary = Setz den König matt, mit zweimal Tippen pro Zug
rules =
    Weiß beginnt. Es gewinnt, wer mattsetzt: Greif den König so an, dass er keinen Ausweg hat. Kein Zug darf den eigenen König im Schach lassen.
    Der König zieht ein Feld, der Turm gerade, der Läufer diagonal und die Dame auf beide Arten. Der Springer springt im L. Ein Bauer zieht ein Feld vor, im ersten Zug auch zwei, schlägt diagonal und wird auf der letzten Reihe umgewandelt.
    Zur Rochade zieht der König zwei Felder auf einen Turm zu. Ein Bauer, der gerade zwei Felder gezogen ist, kann en passant geschlagen werden.
    Ein Remis tritt von selbst ein: Patt, zu wenig Material, dreifache Stellungswiederholung, je 50 Züge ohne Schlagen oder Bauernzug oder je 300 Züge insgesamt. Zeitüberschreitung gegen einen blanken König ist remis.
typing = Gib einen Zug wie `e4`, `Sf3`, `exd5`, `O-O` oder `e8=D` ein, oder seine zwei Felder wie `g1f3`.

side-name =
    { $side ->
        [white] Weiß
       *[black] Schwarz
    }
side-to-move =
    { $side ->
        [white] Weiß am Zug
       *[black] Schwarz am Zug
    }
side-wins =
    { $side ->
        [white] Weiß gewinnt
       *[black] Schwarz gewinnt
    }
side-how-to-play = Tipp auf eine Figur und dann auf ihr Ziel. Einen Zug wie `Sf3` kannst du auch mit `{ COMMAND("move") }` eingeben.

ending-checkmate = Schachmatt.
ending-stalemate = Patt: Die Seite am Zug hat keinen legalen Zug und steht nicht im Schach.
ending-no-material = Keine Seite hat genug Material zum Mattsetzen.
ending-fifty-moves = Beide Seiten haben 50 Züge ohne Schlagen oder Bauernzug gemacht.

check =
    { $side ->
        [white] Weiß steht im Schach.
       *[black] Schwarz steht im Schach.
    }
board-castling = Rochaderechte, nach dem Zielfeld des Königs: { $cells }.
board-en-passant = Ein Bauer kann auf { $cell } en passant schlagen.
match-file = PGN
match-link = Analyse auf lichess

piece-letters = K D T L S
piece-king = König
piece-queen = Dame, Damen
piece-rook = Turm, Türme
piece-bishop = Läufer
piece-knight = Springer
piece-pawn = Bauer, Bauern

typed-king = König, Koenig
typed-queen = Dame, Königin
typed-rook = Turm
typed-bishop = Läufer, Laeufer
typed-knight = Springer, Pferd
typed-pawn = Bauer
typed-takes = schlägt, nimmt
typed-castle = Rochade, rochieren
typed-castle-short = kurze Rochade, kleine Rochade
typed-castle-long = lange Rochade, große Rochade

fault-ambiguous =
    { $choice ->
        [pawn] Mehr als ein Bauer kann dorthin ziehen.
        [knight] Mehr als ein Springer kann dorthin ziehen.
        [bishop] Mehr als ein Läufer kann dorthin ziehen.
        [rook] Mehr als ein Turm kann dorthin ziehen.
        [queen] Mehr als eine Dame kann dorthin ziehen.
        [promotion] Sag, in welche Figur der Bauer umgewandelt wird.
       *[move] Damit kann mehr als ein Zug gemeint sein.
    } Gib { OR(CODE($shown)) } ein.
fault-out-of-reach =
    { $piece ->
        [pawn] Kein Bauer kann so nach { $cell } ziehen. Bauern ziehen geradeaus auf ein freies Feld und schlagen diagonal.
        [knight] Kein Springer kann so nach { $cell } ziehen. Ein Springer springt zwei Felder in eine Richtung und eines zur Seite.
        [bishop] Kein Läufer kann so nach { $cell } ziehen. Ein Läufer braucht eine freie Diagonale.
        [rook] Kein Turm kann so nach { $cell } ziehen. Ein Turm braucht eine freie Reihe oder Linie.
        [queen] Keine Dame kann so nach { $cell } ziehen. Eine Dame braucht eine freie Reihe, Linie oder Diagonale.
       *[king] Dein König erreicht { $cell } nicht. Er zieht immer nur ein Feld.
    }
fault-castling-right = Dorthin kannst du nicht mehr rochieren: König oder Turm haben schon gezogen. Wähl einen anderen Zug.
fault-castling-blocked = Zwischen König und Turm steht eine Figur. Mach den Weg vor der Rochade frei.
fault-castling-check = Du darfst nicht aus dem Schach, durch ein Schach oder ins Schach rochieren. Wähl einen anderen Zug.
fault-in-check = Dein König stünde weiter im Schach. Zieh ihn weg, schlag den Angreifer oder zieh etwas dazwischen.
fault-into-check = Dein König stünde auf { $cell } im Schach. Wähl ein Feld, das nicht angegriffen ist.
fault-pinned = Die Figur auf { $cell } ist gefesselt: Nach diesem Zug stünde dein König im Schach. Wähl einen anderen Zug.
fault-no-piece = Auf { $cell } steht keine deiner Figuren. Beginn auf einem Feld mit einer eigenen Figur.
fault-own-piece = Auf { $cell } steht eine deiner eigenen Figuren. Wähl ein anderes Feld.
fault-not-promoting = Nur ein Bauer, der die letzte Reihe erreicht, wird umgewandelt. Lass den letzten Buchstaben weg.

fault-fen-format = Das ist keine FEN. Gib acht Reihen mit `/` dazwischen an, dann die übrigen Angaben: `{ $example }`.
fault-fen-turn = Diese FEN sagt nicht, wer am Zug ist. Setz `w` oder `b` hinter die Reihen, wie in `{ $example }`.
fault-fen-fields = Nach `w` oder `b` braucht eine FEN die Rochaderechte (Buchstaben aus `KQkq` oder `-`) und das En-passant-Feld (oder `-`), wie in `w KQkq -`.
fault-fen-counters = Diese FEN endet nicht mit zwei ganzen Zahlen. Beende sie wie in `0 1`, oder lass beide weg.
fault-fen-symbol = Diese FEN enthält ein Zeichen, das keine Figur ist. Nimm `KQRBNP` für Weiß, `kqrbnp` für Schwarz und Ziffern für leere Felder.
fault-fen-pawn-rank = Ein Bauer kann nicht auf der ersten oder letzten Reihe stehen. Versetz ihn, oder wandle ihn um.
fault-fen-en-passant = Kein Bauer hat gerade dieses En-passant-Feld überschritten. Setz stattdessen `-`.
fault-fen-checks = Kein Zug gibt mit drei Figuren zugleich Schach. Nimm eine davon weg.
fault-fen-rank = Die Felder der Reihe { $rank } ergeben zusammen { $count }. Jede Reihe braucht acht.
fault-fen-kings =
    { $side ->
        [white] Weiß braucht genau einen König. Gib ein `K` an.
       *[black] Schwarz braucht genau einen König. Gib ein `k` an.
    }
fault-fen-army =
    { $side ->
        [white] Weiß hat mehr Figuren, als aus acht Bauern entstehen können. Nimm welche weg.
       *[black] Schwarz hat mehr Figuren, als aus acht Bauern entstehen können. Nimm welche weg.
    }
fault-fen-check =
    { $side ->
        [white] Weiß steht im Schach, aber Schwarz ist am Zug. Ändere das Zugrecht oder die Stellung.
       *[black] Schwarz steht im Schach, aber Weiß ist am Zug. Ändere das Zugrecht oder die Stellung.
    }
fault-fen-castling = Das Rochaderecht `{ $right }` verlangt den König auf { $king } und den Turm auf { $rook }. Lass es weg, oder stell beide dorthin.
