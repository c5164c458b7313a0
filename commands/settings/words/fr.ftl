button-erase = Effacer mes données
button-keep = Les garder
button-players-role = 🔔 Alertes oui ou non

command-settings = reglages
    .description = Tes réglages et ceux du serveur
command-settings-me = moi
    .description = Voir ou modifier tes propres réglages
command-settings-me-boards = plateaux
    .description = Les plateaux en texte conviennent aux lecteurs d'écran
command-settings-me-boards-image = image
command-settings-me-boards-text = texte
command-settings-me-pings = mentions
    .description = Si Gato te mentionne quand c'est ton tour
command-settings-server = serveur
    .description = Voir les réglages du serveur, ou les modifier avec la permission Gérer le serveur
command-settings-server-language = langue
    .description = La langue des plateaux
command-settings-server-language-automatic = celle de qui lance la partie
command-settings-server-idle-minutes = minutes-attente
    .description = Combien de temps on peut faire attendre son adversaire
command-settings-server-allow-channel = autoriser-salon
    .description = Ajouter un salon à ceux où l'on peut lancer une partie
command-settings-server-remove-channel = retirer-salon
    .description = Retirer un salon de cette liste
command-settings-server-all-channels = tous-les-salons
    .description = Vider la liste, pour pouvoir lancer une partie partout
command-settings-server-theme = thème
    .description = L'apparence des plateaux
command-settings-server-theme-classic = Classique
command-settings-server-theme-night = Nuit
command-settings-server-theme-contrast = Contraste élevé
command-settings-server-daily-channel = salon-énigme
    .description = Publier dans ce salon l'énigme du jour et le classement de la veille
command-settings-server-daily-post = publier-énigme
    .description = False arrête la publication quotidienne
command-settings-server-tournaments = tournois
    .description = Qui peut créer des tournois
command-settings-server-tournaments-everyone = tout le monde
command-settings-server-tournaments-moderators = la modération
command-settings-server-time-zone = fuseau-horaire
    .description = Le fuseau des heures saisies : une ville, comme Europe/Paris
command-settings-server-players-role = rôle-joueurs
    .description = Le rôle alerté des défis ouverts et des nouveaux tournois
command-settings-server-champion-role = rôle-champion
    .description = Le rôle de qui a gagné le dernier tournoi
command-settings-server-clear-role = retirer-rôle
    .description = Ne plus utiliser l'un de ces rôles
command-settings-erase = effacer
    .description = Effacer tout ce que Gato conserve sur toi, après confirmation

refusal-needs-manage-server = Pour modifier les réglages du serveur, il faut la permission Gérer le serveur. Utilise `{ COMMAND("settings", "me") }` pour les tiens.
refusal-too-many-channels = La liste contient au plus { $limit } salons. Retires-en un d'abord.
refusal-no-channel-list = Rien n'a changé : il n'y a pas de liste, on peut donc jouer dans tous les salons. Pour les limiter, ajoute chaque salon permis avec `autoriser-salon`.
refusal-channel-not-listed = Rien n'a changé : { $channel } n'est pas dans la liste, qui contient { AND($channels) }.
refusal-last-channel = Rien n'a changé : { $channel } est le seul salon de la liste, et une liste vide ouvre tous les salons. Ajoutes-en un autre avec `autoriser-salon`, ou ouvre-les tous avec `tous-les-salons:True`.
refusal-channel-both-ways = Rien n'a changé : un salon ne peut pas être à la fois autorisé et retiré. Choisis l'un ou l'autre.
refusal-daily-both-ways = Rien n'a changé : `salon-énigme` lance la publication quotidienne, et `publier-énigme:False` l'arrête. Choisis l'un ou l'autre.
refusal-daily-needs-channel = Rien n'a changé : la publication quotidienne n'a pas de salon. Choisis-en un avec `salon-énigme`.
refusal-daily-needs-gato = Rien n'a changé : Gato n'est ici que l'application d'un membre, et ne peut rien publier de lui-même. Ajoute-le d'abord à ce serveur.
refusal-channel-elsewhere = Rien n'a changé : ce salon n'est pas sur ce serveur. Choisis-en un dans la liste que propose Discord.
refusal-unknown-time-zone = Rien n'a changé : Gato ne connaît pas ce fuseau. Tape en anglais une grande ville proche, comme `Brussels` ou `Europe/Paris`, et choisis dans la liste. Un sigle ou un décalage ne suivrait pas les changements d'heure.
refusal-role-both-ways = Rien n'a changé : un rôle ne peut pas être à la fois choisi et retiré. N'indique que l'un des deux.
refusal-role-shared = Rien n'a changé : tout le monde peut prendre le rôle des joueurs, il en faut donc un autre pour le champion.
refusal-role-gone = Gato ne peut pas donner { $role } : ce rôle n'existe pas sur ce serveur. Un membre avec Gérer le serveur peut en choisir un autre.
refusal-role-automatic = Gato ne peut pas donner { $role } : c'est Discord qui l'attribue. Crée un nouveau rôle pour cela.
refusal-role-powerful = Gato ne donnera pas { $role } : il porte des pouvoirs de modération, sur le serveur ou dans un salon. Un admin peut les lui retirer, ou choisir un rôle qui n'en a pas.
refusal-role-needs-permission = Gato ne peut pas donner { $role } : il doit être sur ce serveur, avec Gérer les rôles. Un admin peut l'autoriser dans Paramètres du serveur → Rôles.
refusal-role-too-high = Gato ne peut pas donner { $role } : il est au-dessus du rôle de Gato. Un admin peut le descendre dans Paramètres du serveur → Rôles.
refusal-no-players-role = Ce serveur n'alerte plus aucun rôle pour les parties : il n'y a rien à activer ni à couper.

settings-saved = Enregistré.
settings-mine = Tes réglages
settings-boards =
    { $asText ->
        [yes] Plateaux : texte
       *[no] Plateaux : images
    }
settings-pings =
    { $on ->
        [yes] Mention à ton tour : activée
       *[no] Mention à ton tour : désactivée
    }
settings-server = Les réglages de ce serveur
settings-language = Langue des plateaux : { $language }
settings-channels =
    { COUNT($channels) ->
        [0] Salons de jeu : tous
       *[other] Salons de jeu : { AND($channels) }
    }
settings-idle =
    Attente permise dans les nouvelles parties : { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }
settings-confirm-erase = Cela efface tes résultats, tes cotes, ta série à l'énigme du jour et tes réglages sur tous les serveurs, et retire ton nom de tes parties terminées. C'est irréversible. Une partie classée en cours compte comme un abandon ; les autres continuent.
settings-unchanged = Rien n'a changé : c'était déjà réglé ainsi.
settings-changed = { $setting } **(modifié)**
settings-theme = Thème : { $theme }
settings-daily = L'énigme du jour est publiée dans { $channel }
settings-no-daily = L'énigme du jour n'est pas publiée
settings-daily-needs = L'énigme du jour arrive d'ici une minute, sauf si elle est déjà publiée. Si rien ne vient, donne à Gato dans ce salon les permissions Voir le salon, Envoyer des messages et Joindre des fichiers.
settings-tournaments =
    { $moderated ->
        [yes] Seule la modération crée des tournois
       *[no] Tout le monde peut créer un tournoi
    }
settings-time-zone = Fuseau horaire : { $zone }
settings-players-role = Rôle des joueurs : { $role }
settings-champion-role = Rôle du champion : { $role }
settings-role-unpingable = ⚠️ Les alertes de Gato au rôle des joueurs ne préviendront personne tant que ce rôle ne sera pas mentionnable, ou que Gato ne pourra pas mentionner tous les rôles.
settings-role-toggled =
    { $taken ->
        [yes] Tu as maintenant { $role }, et tu recevras les alertes des défis ouverts et des nouveaux tournois. Appuie encore pour arrêter.
       *[no] Tu n'as plus { $role }. Appuie encore pour le reprendre.
    }
settings-erase-keeps = Pour que le jeu reste équitable, ceci demeure : pendant quelques heures, un code qui limite tes mentions d'un rôle ; jusqu'à la fin du jour, une trace indiquant que tu as joué l'énigme ; jusqu'à la fin de la saison, ton score contre chaque adversaire, sous un code à la place de ton identifiant ; et une décision de la modération de te masquer d'un classement.
settings-erased = Tes données sont effacées.
settings-kept = Rien n'a été effacé.
