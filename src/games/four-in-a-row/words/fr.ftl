name = Quatre en ligne
command = quatre-en-ligne
summary = Fais tomber tes pions et alignes-en quatre avant l'adversaire
rules =
    X commence. À tour de rôle, choisis une colonne : ton pion tombe sur sa case libre la plus basse.
    Quatre de tes pions alignés sur une rangée, une colonne ou une diagonale gagnent. Si le plateau se remplit sans cela, la partie est nulle.
typing = Écris une colonne par sa lettre (`d`) ou par un chiffre de 1 à 7, ou la case où le pion tombe (`d6`).

side-how-to-play = Appuie sur le bouton d'une colonne, ou écris `{ COMMAND("move") } d`. Ton pion tombe tout en bas. Alignes-en quatre pour gagner.

ending-four-in-a-row = Quatre pions alignés.
ending-full-board = Le plateau est plein.

fault-column-full = La colonne { $column } est pleine. Joue { OR(CODE($moves)) }.
fault-would-fall = Un pion ne peut pas rester en `{ $cell }` : il tomberait. Joue `{ $move }`, ou choisis une autre colonne.
fault-floating-piece = Le pion en `{ $cell }` ne repose sur rien. Donne les rangées de haut en bas, et remplis chaque colonne par le bas.
fault-piece-counts = Ces pions ne peuvent pas venir d'une partie. X commence : mets autant de X que de O au tour de X, et un X de plus au tour de O.
fault-played-past-win = Quelqu'un y a joué après une victoire. Donne une position où l'on joue encore.
