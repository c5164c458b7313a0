button-first = Début
button-last = Fin
button-next-mistake = Erreur suivante
button-gif = Obtenir un GIF

command-review = analyser
    .description = Revoir une partie terminée coup par coup, et voir où elle a basculé
command-review-match = partie
    .description = Une de tes parties récentes (par défaut, la dernière)

refusal-nothing-to-review = Tu n'as encore terminé aucune partie. Joues-en une jusqu'au bout, ou appuie sur **{ button-review }** sous celle de quelqu'un d'autre.

review-title = Analyse : { $game }
review-working = Gato analyse encore la partie : il en est à { $percent } %. Tu peux la parcourir en attendant.
review-drawing = Gato dessine la partie…
review-opening = La position de départ
review-played = Coup { $number } sur { $total } · { $side } : `{ $move }`
review-threw-win = ❌ **Ce coup laisse filer la victoire.** `{ $better }` la conservait.
review-threw-draw = ❌ **Ce coup laisse filer la nulle.** `{ $better }` la tenait.
review-doubtful = ❓ **Sans doute une erreur (non prouvé).** `{ $better }` semble meilleur.
review-graded =
    { $grade ->
        [blunder] ❌ **Gaffe.**
        [mistake] ❓ **Erreur.**
       *[inaccuracy] ⁉️ **Imprécision.**
    } Selon Gato, les chances de gagner passent de { $from } % à { $to } %. `{ $better }` était meilleur.
review-chance = Estimé, non prouvé. { $side } : { $percent } % de chances de gagner.
review-tally = { $side } · gaffes : { $blunders }, erreurs : { $mistakes }, imprécisions : { $inaccuracies }
review-better-caption = Mieux : { $better }
review-proven-win = Prouvé, avec le meilleur jeu à partir d'ici : { $wins }.
review-proven-draw = Prouvé : le meilleur jeu à partir d'ici mène à la nulle.
review-seems-ahead = Non prouvé. Avantage probable : { $side }.
review-seems-level = Non prouvé. Aucun camp ne semble avoir un net avantage.
review-mistakes =
    La partie a basculé { COUNT($numbers) ->
        [one] au coup
       *[other] aux coups
    } { AND($numbers) }.
review-many-mistakes = La partie a basculé { $count } fois.
review-no-mistakes = Aucun coup n'a laissé filer la victoire ou la nulle.
review-no-mistakes-found = Aucune erreur trouvée, mais certains coups restent sans preuve.
review-animation =
    { $game } : une partie en { $moves } { $moves ->
        [one] coup
       *[other] coups
    }.
review-entry-won = gagnée
review-entry-lost = perdue
review-entry-drawn = nulle
review-entry-solo = contre toi-même
