name = Marelle à trois
command = marelle
summary = Pose trois pions, puis déplace-les pour les aligner
rules =
    X commence. À tour de rôle, pose tes trois pions sur des points libres.
    Ensuite, à chaque tour, fais glisser un pion le long d'une ligne jusqu'au point voisin, qui doit être libre.
    Trois pions alignés sur une rangée, une colonne ou une diagonale gagnent, même pendant la pose. Si la même position revient trois fois, la partie est nulle.
typing = Écris un point comme `b2` pour poser un pion, et deux points comme `a1-b2` pour en déplacer un.

side-how-to-play = Appuie sur un point pour poser chacun de tes trois pions, puis déplace-les. Aligne les trois pour gagner.

ending-three-in-a-row = Trois pions alignés.

fault-centre-banned = Dans cette partie, le premier coup ne peut pas être au centre. Pose ton pion sur un autre point.
fault-still-placing = Les pions ne glissent qu'une fois les trois posés. Indique un point libre pour poser le suivant.
fault-not-your-piece = Tu n'as pas de pion en { $cell }. Pars de { OR($pieces) }.
fault-no-destination = Ton pion est déjà en { $cell }, et il lui faut une destination. Joue { OR($moves) }.
fault-out-of-reach = Tous tes pions sont posés, et aucun n'est à un pas de { $cell } le long d'une ligne. Joue { OR($moves) }.
fault-off-the-lines = Aucune ligne ne relie directement { $from } à { $to }. Joue { OR($moves) }.
fault-one-step = Un pion ne glisse que d'un pas par tour. Joue { OR($moves) }.
fault-piece-counts = Ces pions ne peuvent pas venir d'une partie. Mets-en trois par camp ou, pendant la pose, autant de X que de O au tour de X et un X de plus au tour de O.
fault-two-winners = Les deux camps y ont trois pions alignés. Donne une position où l'on joue encore.
fault-played-past-win = Quelqu'un y a joué après une victoire. Donne une position où l'on joue encore.

option-centre-ban = centre-interdit
    .description = Interdire le centre au premier coup, pour un jeu équilibré
lines = Des lignes relient les points le long des rangées, des colonnes et des deux diagonales passant par b2.

in-hand = Pions à poser : X { $x }, O { $o }.

centre-banned = Le premier coup ne peut pas être au centre.

slide-prompt = Déplace un pion : chaque bouton indique le départ et l'arrivée.
board =
    X : { COUNT($x) ->
        [0] aucun
       *[other] { AND($x) }
    }. O : { COUNT($o) ->
        [0] aucun
       *[other] { AND($o) }
    }. Points libres : { COUNT($free) ->
        [0] aucun
       *[other] { AND($free) }
    }.
