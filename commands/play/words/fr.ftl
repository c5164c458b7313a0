command-play = jeux
    .description = Choisis un jeu et lance-le en quelques clics

button-play = Jouer
button-play-last = Rejouer : { $choice }
button-other-games = Autres jeux
button-set-up = Préparer une partie

play-choose-game = Choisis un jeu avec les boutons ci-dessous.
play-picture = Les plateaux des jeux { AND($games) }.
play-against-gato = Contre Gato : { $level }
play-against-member = Contre un membre
play-against-anyone = Contre qui acceptera
play-pick-member = Qui veux-tu défier ?
play-side = Ton camp : { $side }
play-side-usual = Ton camp : l'habituel ({ $side })
play-side-lot = Ton camp : tiré au sort
play-moves-first = Joue en premier
play-moves-second = Joue en second
play-option = { $name } : { $value }
play-option-usual = par défaut
play-rated = Cette partie sera classée. Choisis un camp pour qu'elle soit amicale.
play-casual-by-side = Cette partie sera amicale, car tu as choisi ton camp.
