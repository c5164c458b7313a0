command-tournament = tournoi
    .description = Organiser un tournoi dans ce salon
command-tournament-create = creer
    .description = Ouvrir les inscriptions à un tournoi
command-tournament-game = jeu
    .description = Le jeu du tournoi
command-tournament-format = format
    .description = Toutes rondes jusqu'à 16 joueurs ; système suisse ou élimination directe jusqu'à 128
command-tournament-pace = tempo
    .description = Le temps par coup (par défaut, normal)
command-tournament-rounds = rondes
    .description = Le nombre de rondes d'un système suisse (par défaut, assez pour désigner un vainqueur)
command-tournament-starts-in = début-dans
    .description = Les minutes avant le lancement automatique
command-tournament-start = lancer
    .description = Clore les inscriptions et lancer la première ronde
command-tournament-standings = classement
    .description = Afficher le classement du tournoi de ce salon
command-tournament-leave = quitter
    .description = Quitter le tournoi, en abandonnant ta partie en cours
command-tournament-remove = exclure
    .description = Retirer un membre du tournoi
command-tournament-member = membre
    .description = Le membre à retirer
command-tournament-cancel = annuler
    .description = Arrêter le tournoi sans vainqueur

tournament-format-round-robin = Toutes rondes
tournament-format-swiss = Système suisse
tournament-format-knockout = Élimination directe

tournament-title = 🏆 **Tournoi : { $game }**
tournament-organiser = Organisé par { $organiser }.
tournament-starts-at = Il commence { $when }.
tournament-starts-on-command = Il commence quand la personne qui l'organise utilise `{ COMMAND("tournament") } lancer`.
tournament-rounds = Rondes : { $rounds }, s'il y a assez de joueurs.
tournament-rules =
    Un duel se joue en deux parties, en changeant de camp. À une victoire partout, la plus rapide l'emporte. { $format ->
        [knockout] Si l'égalité persiste, la meilleure tête de série se qualifie.
       *[other] Un duel gagné vaut 1 point, un duel nul ½.
    } Dépasser son temps fait perdre la partie.
tournament-entrants = **Inscriptions : { $count } sur { $limit }**
button-tournament-join = Participer
button-tournament-leave = Quitter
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
tournament-game-missing = ⚠️ Ce jeu n'est pas installé pour le moment. Le tournoi reprendra à son retour.
tournament-barred = ⚠️ Gato ne peut pas ouvrir de fil ici : la ronde attend. Donne-lui les permissions Voir le salon, Créer des fils publics et Envoyer des messages dans les fils.
tournament-cut-short = Il s'est terminé plus tôt, faute de nouveaux adversaires pour tout le monde.
tournament-no-champion = Il ne restait personne pour remporter le titre.
tournament-ended = 🏆 **{ $game } : le tournoi est terminé !**
tournament-see-card = Résultats : { $link }
tournament-picture =
    { $format ->
        [knockout] Le tableau
       *[other] La grille
    } : { $title }. La fiche du tournoi en donne le contenu en texte.
tournament-started = { $member } a lancé le tournoi. Chaque duel a son fil, où ses joueurs sont mentionnés. À suivre ici : { $link }
tournament-cancelled = { $member } a annulé le tournoi.
tournament-removed = { $member } a retiré { $removed } du tournoi.
tournament-left = Tu as quitté le tournoi.
tournament-titles =
    🏆 { $game } : { $count } { $count ->
        [one] tournoi remporté
       *[other] tournois remportés
    }

tournament-thread = Ronde { $round }, table { $board } : { $one } – { $other }
tournament-board = **{ $game }** · Ronde { $round }, partie { $number } sur 2
tournament-first-game = -# Une partie du tournoi de { $channel }. Un duel se joue en deux parties, en changeant de camp.
tournament-walkover = L'adversaire n'est plus dans le tournoi : **{ $name }** remporte le duel.
tournament-stopped = Le tournoi a été annulé : cette partie s'arrête là.
tournament-second-game =
    { $drawn ->
        [yes] La première partie a été nulle.
       *[no]
            { $player } a gagné la première partie en { $moves } { $moves ->
                [one] coup
               *[other] coups
            }. À une victoire partout, la plus rapide l'emporte.
    }
tournament-verdict =
    { $by ->
        [quicker-win] { $player } **remporte le duel** grâce à la victoire la plus rapide.
        [seed] Le duel est nul : { $player } **se qualifie** comme meilleure tête de série.
        [draw] **Le duel est nul** : un demi-point de chaque côté.
        [forfeit] { $player } **remporte le duel**. L'adversaire n'a jamais joué et quitte le tournoi.
        [nobody] Personne n'est venu : les deux quittent le tournoi.
       *[games] { $player } **remporte le duel**.
    }

tournament-player = Joueur { $number }
tournament-bye-short = repos
tournament-round-short = R{ $round }
tournament-points-short = Pts
tournament-standing =
    { $rank }\. { $name } : **{ $points }** { $results } { $withdrawn ->
        [left] (abandon)
        [removed] (exclusion)
        [absent] (forfait)
       *[no] { "" }
    }
tournament-legend = -# + victoire, = nulle, − défaite, contre le joueur de ce rang.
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
refusal-tournament-none = Ce tournoi n'existe pas dans ce salon. Utilise `{ COMMAND("tournament") } creer` pour en ouvrir un.
refusal-tournament-over = Ce tournoi est terminé. Utilise `{ COMMAND("tournament") } creer` pour en ouvrir un autre.
refusal-tournament-begun = Le tournoi a déjà commencé. Suis-le avec `{ COMMAND("tournament") } classement` ; qui y joue peut abandonner avec `{ COMMAND("tournament") } quitter`.
refusal-tournament-entered = Tu participes déjà. Tu recevras une mention quand ton premier plateau sera prêt.
refusal-tournament-not-entered = Tu ne joues pas dans ce tournoi : tu n'as rien à quitter.
refusal-tournament-member-not-entered = Ce membre ne joue pas dans ce tournoi. `{ COMMAND("tournament") } classement` montre qui y joue.
refusal-tournament-full = Ce tournoi est complet, avec { $limit } joueurs. Tu pourras participer si quelqu'un le quitte.
refusal-tournament-too-few = Il faut au moins { $limit } joueurs pour un tournoi. Attends que d'autres appuient sur **Participer**.
refusal-tournament-not-organiser = C'est réservé à la personne qui organise et aux membres qui ont la permission Gérer les messages. Demande-leur.
