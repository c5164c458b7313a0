name = Le chat et les souris
command = chat-et-souris
summary = Le chat chasse les souris, qui filent au fromage ou le coincent
rules =
    Le chat commence. À chaque tour, déplace une pièce le long d'une ligne jusqu'au point libre voisin.
    Le chat prend une souris en sautant par-dessus, en ligne droite, sur le point libre juste derrière, et peut enchaîner les sauts. Il n'est jamais obligé de prendre et peut s'arrêter après chaque saut. Les souris ne sautent jamais.
    { "**" }Partie courte :** cinq souris, qui ne font que monter. Elles gagnent si trois d'entre elles atteignent le fromage, sur la rangée du haut. Le chat gagne avec deux prises. Le camp qui ne peut plus jouer perd.
    { "**" }Partie complète :** treize souris, qui vont dans tous les sens et gagnent en immobilisant le chat. Le chat gagne avec dix prises. Les souris peuvent en perdre deux, mais pas trois : à dix, elles ne coincent presque jamais le chat. La partie est nulle quand une position revient pour la troisième fois, ou après 400 coups.
typing = Écris le départ et l'arrivée (`d4-d3`), chaque étape d'une rafle (`d4-d6-f4`), ou juste l'arrivée si un seul coup y mène.

side-name =
    { $side ->
        [cat] Chat
       *[mice] Souris
    }
side-to-move =
    { $side ->
        [cat] Au tour du chat
       *[mice] Au tour des souris
    }
side-wins =
    { $side ->
        [cat] Le chat gagne
       *[mice] Les souris gagnent
    }
side-how-to-play =
    { $side ->
        [cat] Appuie sur le point où va le chat, ou écris-le avec `{ COMMAND("move") }`. Saute par-dessus les souris pour les prendre.
       *[mice] Appuie sur un coup, ou écris-le avec `{ COMMAND("move") }`. Garde tes souris groupées : le chat peut sauter celle qui a un point libre derrière elle.
    }

ending-trapped = Le chat est coincé et ne peut plus bouger.
ending-ten-captures = Il reste trop peu de souris pour coincer le chat.
ending-two-captures = Deux souris ont été prises.
ending-cheese = Trois souris ont atteint le fromage.
ending-mice-stuck = Aucune souris ne peut avancer.

option-short = courte
    .description = Une course rapide au fromage : petit plateau, cinq souris

fault-no-destination = Ta pièce est déjà en { $cell }. Ajoute le point où elle doit aller.
fault-not-the-cat = Tu ne peux déplacer que le chat. Pars de { $cat }, où il se trouve.
fault-not-a-mouse = Il n'y a pas de souris en { $cell }. Pars d'une de tes souris.
fault-off-the-lines = Aucune ligne ne relie directement { $from } à { $to }. Suis une ligne jusqu'au point voisin ; seuls certains points ont des diagonales.
fault-mouse-jump = Les souris ne sautent pas. Suis une ligne jusqu'au point libre voisin.
fault-forwards-only = Dans la partie courte, les souris ne font que monter. Suis une ligne vers la rangée du dessus.
fault-two-winners = Sur ce plateau, les deux camps ont gagné. Ajoute une souris, ou retires-en une de la rangée du haut.
fault-one-step-only = Cela fait plus d'un pas. Arrête-toi au point voisin : seuls les sauts du chat vont plus loin.
fault-nothing-to-jump = Il n'y a pas de souris à sauter en { $over }. Saute une souris voisine du chat, ou fais un seul pas.
fault-broken-chain = La rafle s'interrompt en { $from } : continuer vers { $to } ne prend aucune souris. Arrête-toi en { $from }, ou saute une autre souris depuis ce point.
fault-off-the-cross = { $cell } est dans un coin, hors du plateau. Choisis un point de la croix.
fault-out-of-reach = Aucun de tes coups ne mène en { $cell }. Choisis un point libre que tu peux atteindre par une ligne.
fault-wrong-shape = Ce plateau n'a pas la bonne forme. Place les pièces sur les points de `{ $shape }`, ou de `{ $shortShape }` pour la partie courte.
fault-cat-count =
    Ce plateau a { $count } { $count ->
        [one] chat
       *[other] chats
    }. Mets exactement un `c`.
fault-mouse-count = Ce plateau a { $count } souris. Il en faut de 4 à { $most }, chacune notée `m`.

mice-left =
    { $needed ->
        [0] Il reste { $left } souris.
       *[other] Il reste { $left } souris. Il faut encore { $needed } { $needed ->
            [one] prise
           *[other] prises
        } au chat.
    }
short-race =
    Il faut { $needed } { $needed ->
        [one] prise
       *[other] prises
    } au chat. Les souris ne font que monter, et il en faut encore { $hungry } sur la rangée du haut.
capture = { $move } (prend { $amount } souris)
back = Retour

stop-at = S'arrêter en { $cell }

prompt-mouse = Choisis une souris, puis sa destination.
prompt-destination = Où va la souris en { $mouse } ?
prompt-first-jump = Choisis un pas ou un premier saut. Un saut marqué … peut se prolonger.
prompt-next-jump = Jusqu'ici : { $chain }. Saute encore, ou arrête-toi là.
board =
    Une croix de 33 points. Chat : { $cat }. Souris : { COUNT($cells) ->
        [0] aucune
       *[other] { AND($cells) }
    }.
short-board =
    Cinq rangées de cinq points, avec le fromage sur la rangée 1. Chat : { $cat }. Souris : { COUNT($cells) ->
        [0] aucune
       *[other] { AND($cells) }
    }.

alias-cat = le chat
alias-mice = les souris
