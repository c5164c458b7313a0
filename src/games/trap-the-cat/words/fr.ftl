name = Encercle le chat
command = encercle-le-chat
summary = Enferme le chat avant qu'il atteigne le bord, ou sois le chat et file
rules =
    Le chasseur commence et bloque une case libre de son choix. Puis le chat passe sur une case libre voisine.
    Le chat gagne en atteignant le bord. Le chasseur gagne quand le chat ne peut plus bouger.
    Les cases sont des hexagones : les rangées 2, 4, 6… sont décalées d'une demi-case vers la droite, et chaque case en touche six autres.
    Un conseil au chasseur : ne cours pas après le chat. Dresse ta barrière loin devant lui, et bouche les trous quand il approche.
typing = Écris une case comme `d3`, ou sa rangée et sa colonne (`3 4`). Le chat peut aussi écrire une direction : `no`, `ne`, `o`, `e`, `so` ou `se`.

side-name =
    { $side ->
        [trapper] Chasseur
       *[cat] Chat
    }
side-to-move =
    { $side ->
        [trapper] Au tour du chasseur
       *[cat] Au tour du chat
    }
side-wins =
    { $side ->
        [trapper] Le chasseur gagne
       *[cat] Le chat gagne
    }
side-how-to-play =
    { $side ->
        [trapper] Appuie sur une case pour la bloquer, ou écris `{ COMMAND("move") } d3`. Enferme le chat avant qu'il atteigne le bord.
       *[cat] Appuie sur une flèche pour avancer, ou écris `{ COMMAND("move") } ne`. Atteins une case du bord pour t'échapper.
    }

ending-escaped = Le chat a atteint le bord et s'est échappé.
ending-trapped = Le chat ne peut plus bouger.
ending-walled-in = Le chat est enfermé, sans chemin vers le bord.

fault-bad-size = Il n'y a pas de plateau de cette taille. Choisis { OR($sizes) }.
fault-bad-blocks = Ce n'est pas un nombre de blocs. Donne un entier de 0 à { $limit }.
fault-too-many-blocks = C'est trop de blocs pour le plateau de { $size }×{ $size }. Mets-en au plus { $limit }.
fault-already-blocked = La case { $cell } est déjà bloquée. Choisis une case libre.
fault-block-on-cat = Le chat est assis en { $cell }. Bloque plutôt une case libre.
fault-direction-for-trapper = Les directions sont pour le chat. Indique la case à bloquer, comme `d3`.
fault-step-blocked = La case { $cell } est bloquée. Va en { OR($steps) }.
fault-step-too-long = La case { $cell } est à plus d'un pas du chat. Va en { OR($steps) }.
fault-standing-still = Le chat est déjà en { $cell }, et doit bouger. Va en { OR($steps) }.
fault-not-the-cat = Le chat n'est pas en { $cell }. Va en { OR($steps) }.
fault-no-such-direction = Il n'y a pas de case juste au-dessus ni juste au-dessous du chat. Écris `no` ou `ne` pour monter, `so` ou `se` pour descendre.
fault-wrong-shape = Ce plateau n'a pas la bonne forme. Donne { OR($sizes) } rangées, chacune avec autant de cases qu'il y a de rangées.
fault-no-cat = Ce plateau n'a pas de chat. Marque sa case d'un `c`.
fault-two-cats = Ce plateau a plus d'un chat. Garde un seul `c`.
fault-played-past-win = Le chat s'y est déjà échappé. Mets-le sur une case qui n'est pas au bord.

option-size = taille
    .description = Cases par côté du plateau (par défaut, 11)
option-blocks = blocs
    .description = Cases bloquées au hasard au départ ; 0 pour un plateau vide

direction-w = ouest
direction-nw = nord-ouest
direction-ne = nord-est
direction-e = est
direction-se = sud-est
direction-sw = sud-ouest

walled-in = Le chat est enfermé : il ne peut plus sortir.

other-rows = Plus loin ? Choisis une rangée
row = Rangée { $number }

around-the-cat = Autour du chat
back = Retour

pick-in-row = Appuie sur la case à bloquer dans la rangée { $number }.
board =
    { $size } hexagones sur { $size }, rangées paires décalées vers la droite. { $whereabouts } Cases bloquées : { COUNT($blocked) ->
        [0] aucune
       *[other] { AND($blocked) }
    }.

cat-escaped = Le chat est au bord, en { $cat }.
cat-trapped = Le chat est en { $cat } et ne peut plus bouger.
cat-walled-in = Le chat est en { $cat }, enfermé. Il peut aller en { OR($steps) }.
cat-at-large = Le chat est en { $cat }, à { $stepsToEdge } pas du bord. Il peut aller en { OR($steps) }.

alias-w = o, ouest, gauche
alias-e = est, droite
alias-nw = no, nord-ouest, haut gauche, en haut à gauche
alias-ne = nord-est, haut droite, en haut à droite
alias-sw = so, sud-ouest, bas gauche, en bas à gauche
alias-se = sud-est, bas droite, en bas à droite
alias-n = nord, haut
alias-s = sud, bas
alias-cat = le chat
alias-trapper = le chasseur
