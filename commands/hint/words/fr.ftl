command-hint = indice
    .description = Voir le meilleur coup, quand tu joues contre Gato ou contre toi-même

hint-caption = Indice : { $move }
hint-wins = Joue `{ $move }`. **Prouvé :** ce coup gagne si tu joues au mieux.
hint-draws = Joue `{ $move }`. **Prouvé :** ce coup tient la nulle, et il n'y a pas mieux.
hint-loses = Essaie `{ $move }`. **Prouvé :** tu perds face au meilleur jeu, alors espère une erreur.
hint-guess = Essaie `{ $move }`. Ce n'est qu'**une estimation** : la position est trop complexe pour une preuve.
hint-judged = Essaie `{ $move }`. C'est **une estimation, sans preuve** : Gato te donne { $percent } % de chances de gagner.
hint-old = L'indice du coup { $number } était `{ $move }`.
hint-assisted = Cette partie compte désormais comme assistée.

refusal-hint-in-rated-play = Tu as une partie classée en cours à ce jeu : Gato ne t'y montre aucun coup avant qu'elle se termine. Utilise `{ COMMAND("matches") }` pour la retrouver.
refusal-bot-in-rated-play = Tu as une partie classée en cours à ce jeu : Gato n'y jouera pas avec toi pour l'instant. Termine-la, ou choisis un autre jeu. Utilise `{ COMMAND("matches") }` pour la retrouver.
refusal-bot-follows-rated-play = Cette partie suit une de tes parties classées en cours : Gato n'y répondra pas. Essaie un autre coup, ou recommence avec l'autre camp.
