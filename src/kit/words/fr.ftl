typing = Écris un coup tel qu'il figure sur son bouton.

fault-illegal-move = Ce coup est impossible ici. Tu peux jouer { OR(CODE($moves)) }.
fault-position-shape = Ce plateau n'a pas la bonne forme. Donne-lui les rangées et les colonnes de `{ $example }`.
fault-position-stuck = Le camp qui doit jouer n'y a aucun coup. Donne une position où l'on joue encore.
fault-option-value = `{ $option }` ne peut pas prendre cette valeur. Choisis-en une que la commande propose.

grid-size = Colonnes : { $columns }. Rangées : { $rows }.
grid-empty = Le plateau est vide.
grid-pieces = { $name } : { AND($cells) }.
grid-crowned = { $name }, dames : { AND($cells) }.
grid-row = Rangée { $number }
grid-choose-piece = Choisis la pièce à déplacer.
grid-choose-group = Choisis une zone, puis le coup.
grid-choose-destination = Choisis où elle va.
grid-choose-kind = Choisis ce qu’elle devient.
grid-more = Suite
grid-back = Retour

typed-from = de, depuis
typed-to = à, à l', au, en, sur, vers, vers le, vers la, vers l', puis, prend
typed-and = et
