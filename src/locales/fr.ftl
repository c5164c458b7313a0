language-name = Français
language-locales = fr

side-name = { $name }
side-to-move = Au tour de { $name }
side-wins = { $name } gagne
side-how-to-play = { $summary }.

board-bot = Gato ({ $level })
board-erased = un ancien joueur
board-rated = classée
board-assisted = assistée
board-move-number = Coup { $number }
board-length =
    { $moves } { $moves ->
        [one] coup
       *[other] coups
    }
board-thinking = Gato réfléchit…
board-passed = { $side } : aucun coup possible, le tour a donc passé.
board-moves-again = { $side } : encore un coup.
board-draw = Partie nulle
board-last-moves = Derniers coups : { $moves }
board-by-lot = Les camps ont été tirés au sort : { $player } commence.
board-winnable = C'est prouvé : ton camp peut gagner sur ce plateau.
board-repetition-ahead = ⚠️ Jouer { OR(CODE($moves)) } répéterait une position pour la troisième fois : la partie serait nulle.
offer-draw = { $asker } propose la nulle.
board-claimable = { $player }, ton temps est écoulé. Tant que tu ne joues pas, { $waiting } peut réclamer la victoire.
board-deadline = ⏳ Fin du temps { $when }.
board-forfeits = ⏳ Le temps expire { $when }. Sans coup d'ici là, la partie est perdue.
board-warning = ⚠️ { $player }, ton temps expire { $when }.
board-tap-buttons = Appuie sur les boutons, pas sur l'image.
board-lost-by-force = Face au meilleur jeu, ton camp perd, et Gato ne se trompe pas à ce niveau. Pour avoir tes chances, prends l'autre camp ou un niveau plus bas.
board-weakened = ⚠️ Gato n'a pas pu calculer un coup jusqu'au bout : il a joué en dessous de son niveau.
board-hardly-begun = La partie avait à peine commencé : aucune cote ne change.
board-voided = La modération a annulé cette partie : elle ne compte pas.
rating-needs =
    provisoire, encore { $count } { $count ->
        [one] adversaire à affronter
       *[other] adversaires à affronter
    }
rating-reason-frequent = un adversaire fréquent compte moins
rating-reason-new-opponent = l'adversaire a affronté peu de monde, donc cela compte moins
rating-reason-expected = un résultat attendu
rating-reason-first = la première partie compte le plus
rating-reason-early = une cote récente bouge vite
rating-reason-upset = une surprise

ending-resignation = { $loser } a abandonné.
ending-timeout = { $loser } a dépassé son temps.
ending-timeout-draw = { $loser } a dépassé son temps, mais { $winner } n'avait plus de quoi gagner.
ending-agreement = D'un commun accord.
ending-repetition = La même position est revenue trois fois.
ending-move-limit = Personne n'a gagné en { $limit } coups.

button-accept = Accepter
button-decline = Refuser
button-withdraw = Retirer
button-agree = D'accord
button-hint = Indice
button-undo = Annuler
button-resign = Abandon
button-offer-draw = Proposer nulle
button-accept-draw = Accepter la nulle
button-decline-draw = Refuser la nulle
button-claim = Réclamer la victoire
button-finish = En rester là
button-refresh = Actualiser
button-show-board = Voir le plateau
button-play-again = Rejouer
button-review = Analyser
match-file = Télécharger
match-link = Ouvrir
button-previous = Précédent
button-next = Suivant
button-take-back = Reprendre
button-rules = Règles
button-next-level = Ensuite : { $level }

challenge-named = { $target }, { $challenger } te défie au jeu **{ $game }**.
challenge-open = { $challenger } propose une partie : **{ $game }**. Tout le monde peut accepter.
challenge-side = { $challenger } prend ce camp : { $side }.
challenge-position = Position de départ : `{ $position }`.
challenge-on = oui
challenge-off = non
challenge-lapses = Le défi expire { $when }.
challenge-declined = { $member } a refusé le défi.
challenge-withdrawn = { $member } a retiré le défi.
challenge-lapsed = Personne n'a accepté ce défi à temps. Utilise `{ COMMAND("start") }` pour en lancer un autre.
challenge-closed = Ce défi n'est plus ouvert.
challenge-rated = **Partie classée**
challenge-casual = Partie amicale
challenge-no-pings = Gato ne peut pas écrire ici de lui-même : il ne pourra peut-être pas te prévenir quand ce sera ton tour.

fault-too-long = Ce texte est trop long. Limite-toi à { $limit } caractères.
fault-game-over = Cette partie est terminée. Appuie sur **Rejouer** sous son plateau, ou utilise `{ COMMAND("start") }`.
fault-unreadable-move = Gato ne comprend pas ce coup. { $typing }
fault-off-board = C'est en dehors du plateau. Utilise une colonne de a à { $lastColumn } et une rangée de 1 à { $lastRow }.
fault-taken = La case `{ $cell }` est prise. Choisis une case libre.
fault-ambiguous = Plusieurs coups y mènent. Écris { OR(CODE($candidates)) }.
fault-position-format = Ce n'est pas une position. Donne les rangées séparées par `/`, une espace, puis le camp qui doit jouer : `{ $example }`.
fault-position-side = Cette position ne nomme aucun camp de ce jeu. Termine-la par { OR(CODE($sides)) }.
fault-position-symbol = Cette position contient un symbole étranger à ce jeu. Utilise seulement { AND(CODE($symbols)) }.

level-easy = facile
level-medium = moyen
level-hard = difficile
level-master = maître
level-classic = classique

note-moved-down = Ce plateau a été déplacé plus bas.
note-closed = Cette partie a été close sans résultat.
note-abandoned = Personne n'a joué pendant { $days } jours : cette partie a été close sans résultat.
note-cleared = { $member } a mis fin à la partie de ce salon. Utilise `{ COMMAND("start") }` pour jouer.
note-cleared-by-moderator = { $member }, de l'équipe de modération, a fermé cette partie sans résultat.
note-game-failed = Le code de ce jeu a échoué : la partie a été close sans résultat.
offer-restart = { $asker } voudrait recommencer, en changeant de camp et sans résultat. D'accord, { $other } ?
offer-restart-same = { $asker } voudrait recommencer cette partie, sans changer de camp. D'accord, { $other } ?
offer-takeback = { $asker } demande à reprendre un coup. D'accord, { $other } ?

refusal-no-match = Il n'y a pas de partie dans ce salon. Utilise `{ COMMAND("start") }` pour en lancer une.
refusal-match-over = Cette partie est terminée. Appuie sur **Rejouer** sous son plateau, ou utilise `{ COMMAND("start") }`.
refusal-challenge-waiting = La partie n'a pas commencé : le défi attend encore. Réponds-y, ou utilise `{ COMMAND("reset") }`.
refusal-bystander = Tu ne joues pas dans cette partie. Utilise `{ COMMAND("start") }` pour lancer la tienne.
refusal-bot-thinking = C'est au tour de Gato. Attends son coup un instant.
refusal-stale = Ce bouton appartient à un ancien plateau. Utilise le plus récent, ou `{ COMMAND("board") }` pour l'amener ici.
refusal-stale-private = Ce bouton appartient à un ancien plateau. Utilise `{ COMMAND("daily") }` pour voir le plus récent.
refusal-challenge-closed = Ce défi n'est plus ouvert. Utilise `{ COMMAND("start") }` pour en lancer un autre.
refusal-own-challenge = C'est ton propre défi. Attends une réponse, ou appuie sur **Retirer**.
refusal-not-challenger = Seule la personne qui a lancé ce défi peut le retirer. Il expire tout seul si personne ne l'accepte.
refusal-opponent-erased = Les données de ton adversaire dans cette partie n'existent plus. Utilise `{ COMMAND("start") }` pour défier quelqu'un.
refusal-reset-not-allowed = Pour mettre fin à cette partie, il faut y jouer ou avoir la permission Gérer les messages. Utilise `{ COMMAND("start") }` pour lancer la tienne.
refusal-no-offer = Cette proposition ne tient plus. Continue à jouer, ou fais-en une autre.
refusal-own-offer = Cette proposition vient de toi : c'est à ton adversaire d'y répondre. Tu peux jouer en attendant.
refusal-draw-declined = Gato refuse la nulle : il espère encore gagner. Continue, ou appuie sur **Abandon**.
refusal-not-idle = Personne n'a dépassé son temps : il n'y a pas de victoire à réclamer. Continue à jouer.
refusal-out-of-time = Ton temps était écoulé. Le plateau montrera la suite dans un instant.
refusal-not-the-winner = Cette victoire ne te revient pas. Joue ton coup, ou appuie sur **Abandon**.
refusal-nothing-to-undo = Tu n'as pas encore de coup à reprendre. Joues-en un d'abord.
refusal-no-help-between-people = Contre une autre personne, il n'y a ni indice ni annulation. Utilise `{ COMMAND("review") }` après la partie.
refusal-search-full = Gato a trop de choses en tête pour le moment. Réessaie dans quelques secondes.
refusal-search-cancelled = La partie a avancé pendant que Gato réfléchissait. Redemande depuis le dernier plateau.
refusal-search-failed = Gato a perdu le fil de sa pensée. Rien n'a changé ; réessaie.
refusal-unknown-match = Cette partie n'est pas enregistrée. Utilise `{ COMMAND("review") }` et choisis-en une dans la liste.
refusal-server-only = Cela ne marche que sur un serveur. Utilise la commande sur l'un d'eux.
refusal-overloaded = Gato est occupé pour le moment, et rien n'a changé. Réessaie dans quelques secondes.
refusal-too-fast = Trop d'actions à la fois : celle-ci n'a pas été prise en compte. Attends une seconde et réessaie.
refusal-not-saved = Gato n'a pas pu accéder à son stockage : rien n'a changé. Réessaie dans un instant.
refusal-changed-elsewhere = La partie a changé au même instant, et cela n'a pas été fait. Utilise `{ COMMAND("board") }` pour la voir.
refusal-outdated = Gato ne connaît pas cette commande ou ce bouton. Utilise `{ COMMAND("help") }` pour voir ce qui existe.
refusal-failed = Un problème est survenu du côté de Gato. Utilise `{ COMMAND("board") }` pour voir où en est la partie.
refusal-not-your-turn = Ce n'est pas ton tour. Attends que { $member } joue.
refusal-may-claim = Son temps est écoulé : tu peux réclamer la victoire.
refusal-not-your-challenge = Ce défi s'adresse à { $member }. Utilise `{ COMMAND("start") }` pour lancer le tien.
refusal-channel-not-allowed = On ne peut pas lancer de partie dans ce salon. Utilise `{ COMMAND("start") }` dans { OR($channels) }.
refusal-too-long = Ce texte est trop long. Limite-toi à { $limit } caractères.
refusal-too-many-matches = Gato a atteint sa limite de { $limit } parties en cours. Réessaie dans quelques minutes.
refusal-match-here = Ce salon est occupé par une partie ({ $game }).
refusal-challenge-here = Ce salon est occupé par un défi ({ $game }).
refusal-see-board = C'est ici : { $link }
refusal-wait-or-reset = Attends la fin, ou demande à un des joueurs d'utiliser `{ COMMAND("reset") }`.
refusal-open-challenge = Ce défi est ouvert à tout le monde : il n'y a rien à refuser. Il expire tout seul.
refusal-binding = Cette partie compte : on ne peut ni la recommencer ni l'effacer. Continue, ou appuie sur **Abandon**.
refusal-rated-restart = Une partie classée déjà commencée doit avoir un résultat. Continue, ou appuie sur **Abandon**.
refusal-offer-waiting = La question de ton adversaire est toujours sur le plateau. Réponds-y d'abord.
refusal-no-draws = Il n'y a pas de nulle à ce jeu. Continue à jouer.
refusal-no-help-here = Cette partie compte : elle n'a ni indice ni annulation. Termine-la, puis entraîne-toi avec les deux.
refusal-search-limit = Gato travaille déjà sur plusieurs choses pour toi. Redemande quand il aura fini.
refusal-maybe-saved = Le stockage de Gato ne répond plus : impossible de savoir pour l'instant si cela a été enregistré. Si oui, le plateau le montrera au retour du stockage.
refusal-game-failed = Le code de ce jeu a échoué, et rien n'a changé. Essaie autre chose, ou utilise `{ COMMAND("reset") }`.
refusal-game-missing = Ce salon contient une partie d'un jeu qui n'est pas installé pour le moment. Elle est gardée jusqu'à son retour ; un membre qui a la permission Gérer les messages peut l'effacer avec `{ COMMAND("reset") }`.

pace-fast = rapide : 30 s par coup
pace-normal = tempo normal
pace-slow = lent : un jour par coup
pace-blitz = blitz 5+3
pace-rapid = rapide 15+10
