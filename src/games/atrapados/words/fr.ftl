name = Coincés
command = coinces
summary = Glisse sur les rangées jusqu'à bloquer l'adversaire (jeu de Northcott)
rules =
    Chaque rangée contient un X et un O. X commence.
    Fais glisser un de tes pions sur sa rangée, aussi loin que tu veux, en avant ou en arrière, sans jamais atteindre ni sauter l'autre.
    Qui ne peut plus jouer perd. Si la même position revient trois fois, la partie est nulle.
    Un écart, ce sont les cases vides entre les deux pions d'une rangée. Quand tu fermes le dernier, l'adversaire ne peut que reculer, et tu suis jusqu'à bloquer tous ses pions.
typing = Écris la case où va ton pion, comme `c2`, ou sa rangée et sa colonne (`2 3`).

side-how-to-play = Appuie sur la case où va un pion, ou écris `{ COMMAND("move") } c2`. Ne laisse aucun coup à l'adversaire.

ending-no-move = { $loser } ne peut plus jouer sur aucune rangée.

fault-passes-piece = Tu ne peux pas dépasser le pion en { $blocker }. Choisis une case de ton côté, ou une autre rangée.
fault-onto-piece = Le pion adverse est en { $cell }, et ce jeu n'a pas de prise. Choisis une case vide de ton côté.
fault-no-destination = Ton pion est déjà en { $cell }. Indique la case où il doit aller.
fault-past-row-end = Cette rangée s'arrête en { $lastCell }. Choisis une de ses cases.
fault-leaves-row = Un pion ne quitte jamais sa rangée. Choisis une case de la même rangée.
fault-one-slide = Un coup est un seul déplacement. Indique seulement la case d'arrivée.
fault-not-your-piece = Tu n'as pas de pion en { $cell }. Pars de { OR($pieces) }.
fault-gaps-format = Ces écarts ne sont pas des nombres entiers. Donne un nombre par rangée, comme `3 4 5`.
fault-gap-size = Un écart va de 1 à { $max } cases. Sépare les nombres par des espaces, comme dans `3 4 5`.
fault-row-count = Ce nombre de rangées est impossible. Il en faut de 1 à { $max }.
fault-row-width = La rangée { $row } n'a pas la bonne longueur. Donne-lui de { $min } à { $max } cases.
fault-row-pieces = La rangée { $row } n'a pas les bons pions. Mets-y un X et un O, comme dans `x...o`.
fault-row-order = Les pions de la rangée { $row } se sont croisés. Mets X à gauche de O.

option-gaps = écarts
    .description = Cases vides entre les pions, par rangée : 1 à 6 nombres de 1 à 8 (défaut : 3 4 5)
row = Rangée de { $first } à { $last } : X en { $x }, O en { $o }.
gaps =
    { COUNT($gaps) ->
        [one] Écart (cases vides entre les pions)
       *[other] Écarts (cases vides entre les pions, par rangée)
    } : { AND($gaps) }.
advance = { $cells } en avant
retreat = { $cells } en arrière

choose-piece = Choisis le pion à déplacer.
choose-destination = Choisis où va le pion en { $piece }.
back = Retour
