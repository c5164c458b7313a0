command-tournament = tournoi
    .description = Organiser un tournoi dans ce salon
command-tournament-create = creer
    .description = Ouvrir les inscriptions à un tournoi
command-tournament-game = jeu
    .description = Le jeu du tournoi
command-tournament-format = format
    .description = Toutes rondes jusqu'à 16 joueurs ; système suisse ou élimination directe jusqu'à 128
command-tournament-pace = tempo
    .description = Le temps par coup ou par partie (normale par défaut)
command-tournament-rounds = rondes
    .description = Le nombre de rondes d'un système suisse (par défaut, assez pour désigner un vainqueur)
command-tournament-starts-in = début-dans
    .description = Les minutes avant le lancement automatique
command-tournament-starts-at = début-à
    .description = Quand il commence, dans le fuseau du serveur : 20h, vendredi 20h30, 2027-01-15 20:00
command-tournament-repeat = répéter
    .description = Le refaire à la même heure, jusqu'à son annulation
command-tournament-name = nom
    .description = Le nom du tournoi
command-tournament-start = lancer
    .description = Clore les inscriptions et lancer la première ronde
command-tournament-standings = classement
    .description = Afficher le classement du tournoi de ce salon
command-tournament-history = historique
    .description = Afficher les tournois passés de ce serveur
command-tournament-leave = quitter
    .description = Quitter le tournoi, en abandonnant ta partie en cours
command-tournament-remove = exclure
    .description = Retirer un membre du tournoi
command-tournament-member = membre
    .description = Le membre à retirer
command-tournament-cancel = annuler
    .description = Mettre fin au tournoi sans champion, et ne plus le répéter

tournament-format-round-robin = Toutes rondes
tournament-format-swiss = Système suisse
tournament-format-knockout = Élimination directe

tournament-title = 🏆 **Tournoi : { $game }**
tournament-organiser = Organisé par { $organiser }.
tournament-starts-at = Il commence { $date } ({ $when }).
tournament-every =
    { $every ->
        [daily] Chaque jour
       *[weekly] Chaque semaine
    }
tournament-time-fillers = a le h
tournament-no-time-zone = Ce serveur n'a pas de fuseau horaire, donc Gato suit UTC : vérifie l'heure sur la fiche. Un membre avec Gérer le serveur peut en choisir un avec `{ COMMAND("settings", "server") }`.
tournament-sign-up = Les inscriptions sont ouvertes : { $link }
tournament-reminder = ⏰ Il commence { $when }. Si tu ne peux pas jouer, quitte-le ici : { $link }
tournament-starts-on-command = Il commence quand la personne qui l'organise utilise `{ COMMAND("tournament", "start") }`.
tournament-rounds = Rondes : { $rounds }, s'il y a assez de joueurs.
tournament-rules =
    Un duel se joue en deux parties, en changeant de camp. { $race ->
        [yes] À une victoire partout, la plus rapide l'emporte, si elle est acquise sur le plateau.{ " " }
       *[no] { "" }
    }{ $format ->
        [knockout] Un duel nul se règle en barrage.
       *[other] Un duel gagné vaut 1 point, un duel nul ½.
    } Dépasser son temps fait perdre la partie.
tournament-entrants = **Inscriptions : { $count } sur { $limit }**
button-tournament-join = Participer
button-tournament-leave = Quitter
button-tournament-here = Je suis là
button-tournament-standings = Classement
button-tournament-all-standings = Classement complet
tournament-page = Page { $page } sur { $pages }
tournament-status =
    { $stage ->
        [finished] Classement final
        [cancelled] Annulé
        [called-off] Annulé : moins de { $least } inscriptions
       *[playing] Ronde { $round } sur { $rounds }
    }
tournament-live = Parties en cours : { $boards }
tournament-resting = { $name } n'a pas d'adversaire à cette ronde.
tournament-late-entry = Tu peux encore t'inscrire, et jouer dès la prochaine ronde.
tournament-game-missing = ⚠️ Ce jeu n'est pas installé pour le moment. Le tournoi reprendra à son retour.
tournament-barred = ⚠️ Gato ne peut pas ouvrir de fils ici, ou y publier les plateaux : la ronde attend. Donne-lui Voir le salon, Créer des fils publics et Envoyer des messages dans les fils, et vérifie que le serveur peut avoir d'autres fils.
tournament-host-silent = ⚠️ Ce bot ne peut pas vérifier si les parties peuvent commencer : la ronde attend. Préviens la personne qui le gère.
tournament-refused = ⚠️ Le duel de { $thread } ne peut pas se jouer. Toute personne refusée quitte le tournoi.
tournament-rate-limited = ⏳ Discord limite le rythme d'ouverture des fils. Les autres plateaux arrivent { $when }.
tournament-cut-short = Il s'est terminé plus tôt, faute de nouveaux adversaires pour tout le monde.
tournament-no-champion = Il ne restait personne pour remporter le titre.
tournament-given-up =
    { $why ->
        [missed] Gato était absent à l'heure du début. La prochaine édition est maintenue.
       *[stalled] Aucune ronde n'a pu se jouer pendant { $days } jours : Gato y a mis fin.
    }
tournament-ended = 🏆 **{ $game } : le tournoi est terminé !**
tournament-named-ended = 🏆 **{ $name } : c'est terminé !**
tournament-repeat-stops = Cela fait { $nights } fois de suite sans personne : il ne se répète plus.
tournament-see-card = Résultats : { $link }
tournament-picture =
    { $format ->
        [knockout] Le tableau
       *[other] La grille
    } : { $title }. La fiche du tournoi en donne le contenu en texte.
tournament-started = { $member } a lancé le tournoi. Chaque duel a son fil, où ses joueurs sont mentionnés. À suivre ici : { $link }
tournament-cancelled = { $member } a annulé le tournoi.
tournament-repeat-cancelled = { $member } a annulé le tournoi, qui ne se répète plus.
tournament-removed = { $member } a retiré { $removed } du tournoi.
tournament-left = Tu as quitté le tournoi.
tournament-history = **Les tournois passés de ce serveur**
tournament-players = Inscriptions : { $count }
tournament-titles =
    🏆 { $game } : { $count } { $count ->
        [one] tournoi remporté
       *[other] tournois remportés
    }

tournament-thread = Ronde { $round }, table { $board } : { $one } – { $other }
tournament-thread-plain = Ronde { $round }, table { $board }
tournament-board = **{ $game }** · Ronde { $round }, partie { $number } sur 2
tournament-play-off-board = **{ $game }** · Ronde { $round }, partie { $number } du barrage
tournament-first-game = -# Une partie du tournoi de { $channel }. Un duel se joue en deux parties, en changeant de camp.
tournament-walkover = L'adversaire n'est plus dans le tournoi : **{ $name }** remporte le duel.
tournament-stopped = Le tournoi a été annulé : cette partie s'arrête là.
tournament-second-game =
    { $how ->
        [drawn] La partie précédente a été nulle.
        [race]
            { $player } a gagné la partie précédente en { $moves } { $moves ->
                [one] coup
               *[other] coups
            }. À une victoire partout, la plus rapide remporte le duel.
       *[won] { $player } a gagné la partie précédente.
    }
tournament-play-off = Le duel est nul, place au **barrage** : deux parties de plus, puis une partie décisive s'il le faut.
tournament-decider = Toujours à égalité : **une partie décide**, avec des camps tirés au sort. Une nulle qualifie { $player }.
tournament-check-in = { $player }, tu as manqué la première partie. Si tu es là, dis-le, et tu restes en lice même si ton adversaire ne joue pas.
tournament-checked-in = C'est noté : tu es là. Joue quand ce sera ton tour.
tournament-verdict =
    { $by ->
        [quicker-win] { $player } **remporte le duel** grâce à la victoire la plus rapide.
        [play-off] { $player } **remporte le barrage**.
        [held-draw] { $player } a tenu la nulle et **se qualifie**.
        [withdrawal] { $player } **remporte le duel**, car son adversaire a quitté le tournoi.
        [draw] **Le duel est nul** : un demi-point de chaque côté.
        [forfeit] { $player } **remporte le duel**. L'adversaire n'a jamais joué et quitte le tournoi.
        [nobody] Personne n'est venu : les deux quittent le tournoi.
       *[games] { $player } **remporte le duel**.
    }

tournament-player = Joueur { $number }
tournament-bye-short = repos
tournament-round-short = R{ $round }
tournament-points-short = Pts
tournament-tie-break-short =
    { $format ->
        [swiss] Bh
       *[other] SB
    }
tournament-standing =
    { $rank }\. { $name } : **{ $points }** { $results } ({ $tieBreaks }) { $withdrawn ->
        [left] (abandon)
        [removed] (exclusion)
        [absent] (forfait)
       *[no] { "" }
    }
tournament-legend = -# + victoire, = nulle, − défaite, contre le joueur de ce rang.
tournament-tie-breaks =
    -# Départages, dans l'ordre : { $format ->
        [swiss] Buchholz (les points des adversaires) / Sonneborn-Berger
       *[other] Sonneborn-Berger (les points des battus, et la moitié pour les nuls)
    } / points de partie. À égalité sur tout, la place est partagée.
tournament-seeded = { $name } ({ $seed })
tournament-stage =
    { $left ->
        [1] **Finale**
        [2] **Demi-finales**
        [3] **Quarts de finale**
       *[other] **Ronde { $round }**
    }
tournament-result =
    { $by ->
        [games] { $one } bat { $other }, { $score }
        [quicker-win] { $one } bat { $other } grâce à la victoire la plus rapide
        [play-off] { $one } bat { $other } en barrage, { $score }
        [held-draw] { $one } tient la nulle contre { $other } dans la partie décisive
        [seed] { $one } fait jeu égal avec { $other } et passe comme meilleure tête de série
        [forfeit] { $one } bat { $other } par forfait
        [bye] { $one } passe sans jouer
        [nobody] { $one } et { $other } : double forfait
       *[playing] { $one } contre { $other }, { $score }
    }

tournament-permission =
    { $permission ->
        [view-channel] Voir le salon
        [send-messages] Envoyer des messages
        [create-threads] Créer des fils publics
       *[send-in-threads] Envoyer des messages dans les fils
    }
refusal-tournament-permissions = Pour un tournoi ici, il manque à Gato : { AND($permissions) }. Demande à un admin de l'autoriser, ou change de salon.
refusal-tournament-text-channel = Un tournoi ouvre des fils : il lui faut un salon textuel ordinaire. Utilise la commande dans l'un d'eux.
refusal-tournament-channel = On ne peut pas lancer de partie dans ce salon. Crée le tournoi dans { OR($channels) }.
refusal-tournament-moderators-only = Sur ce serveur, seule la modération crée des tournois. Demande à un membre qui a la permission Gérer les messages.
refusal-tournament-own-threads = Un tournoi ouvre des fils, et tu n'as pas ici la permission Créer des fils publics. Demande à un membre qui l'a.
refusal-tournament-rounds-need-swiss = Le nombre de rondes ne se choisit qu'en système suisse. Prends ce format, ou retire `rondes`.
refusal-tournament-here = Ce salon a déjà un tournoi : { $link } Attends sa fin, ou change de salon.
refusal-tournament-none = Ce tournoi n'existe pas dans ce salon. Utilise `{ COMMAND("tournament", "create") }` pour en ouvrir un.
refusal-tournament-over = Ce tournoi est terminé. Utilise `{ COMMAND("tournament", "create") }` pour en ouvrir un autre.
refusal-tournament-begun = Le tournoi a déjà commencé. Suis-le avec `{ COMMAND("tournament", "standings") }` ; qui y joue peut abandonner avec `{ COMMAND("tournament", "leave") }`.
refusal-tournament-entered = Tu participes déjà. Tu recevras une mention quand ton premier plateau sera prêt.
refusal-tournament-not-entered = Tu ne joues pas dans ce tournoi : tu n'as rien à quitter.
refusal-tournament-member-not-entered = Ce membre ne joue pas dans ce tournoi. `{ COMMAND("tournament", "standings") }` montre qui y joue.
refusal-tournament-full = Ce tournoi est complet, avec { $limit } joueurs. Tu pourras participer si quelqu'un le quitte.
refusal-tournament-too-few = Il faut au moins { $limit } joueurs pour un tournoi. Attends que d'autres appuient sur **Participer**.
refusal-tournament-not-organiser = C'est réservé à la personne qui organise et aux membres qui ont la permission Gérer les messages. Demande-leur.
refusal-tournament-barred = Tu ne peux pas t'inscrire à ce tournoi : tu n'en fais plus partie, ou tu en as exclu quelqu'un. Tu pourras t'inscrire au suivant.
refusal-tournament-own-result = Tu participes à ce tournoi : cela pourrait changer ton propre résultat. Demande à un membre avec Gérer les messages qui n'y joue pas, ou abandonne avec `{ COMMAND("tournament", "leave") }`.
refusal-tournament-not-awaited = Ce bouton est réservé aux joueurs de ce duel, tant qu'il dure.
refusal-tournament-no-history = Aucun tournoi ne s'est terminé sur ce serveur depuis un an. Utilise `{ COMMAND("tournament", "create") }` pour en ouvrir un.
refusal-tournament-two-starts = `début-dans` et `début-à` disent tous deux quand il commence. N'en indique qu'un.
refusal-tournament-repeat-needs-time = Un tournoi qui se répète a besoin d'une heure. Indique aussi `début-à`, comme `vendredi 20:00`.
refusal-time-unreadable = Gato ne comprend pas cette heure. Écris-la comme `20:00`, `20h`, `vendredi 20:00` ou `2027-01-15 20:00`, pour { $zone }, ou colle un horodatage Discord.
refusal-time-past = Cette heure est déjà passée pour { $zone }. Indiques-en une plus tardive.
refusal-time-too-far = C'est dans plus d'un an. Indique une date plus proche.
refusal-time-half-of-day = Cette heure peut être le matin ou le soir. Écris-la comme `20:00` ou `08:00`.
refusal-time-date-order = Le jour et le mois s'écrivent dans les deux ordres : une telle date est ambiguë. Mets l'année d'abord, comme `2027-01-15 20:00`.
refusal-time-clock-change = On change d'heure à ce moment-là pour { $zone } : cette heure existe deux fois, ou pas du tout. Choisis-en une autre, ou colle un horodatage Discord.
