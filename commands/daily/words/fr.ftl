button-daily = Jouer l'énigme du jour
button-share = Partager
button-practise = S'entraîner

command-daily = enigme
    .description = L'énigme du jour d'Encercle le chat, la même pour tout le monde

daily-name = Énigme du jour
daily-title = Énigme du { $date }
daily-difficulty = difficulté { $level } sur { $highest }
daily-counts = C'est ce premier essai qui compte.
daily-practice = C'est un entraînement : seul ton premier essai compte.
daily-trapped =
    Tu as encerclé le chat avec { $count } { $count ->
        [one] bloc
       *[other] blocs
    }.
daily-escaped =
    Le chat a filé après { $count } { $count ->
        [one] bloc
       *[other] blocs
    }.
daily-gave-up = Tu as abandonné.
daily-walled-in = Le chat était déjà enfermé : ta tentative compte comme gagnée.
daily-streak =
    Série : { $days } { $days ->
        [one] jour
       *[other] jours
    }.
daily-table =
    Aujourd'hui sur ce serveur ({ $players } { $players ->
        [one] joueur
       *[other] joueurs
    })
daily-won =
    { $count } { $count ->
        [one] bloc
       *[other] blocs
    }
daily-lost = il a filé
daily-resigned = abandon
daily-share = À coller ailleurs :
daily-share-won =
    Énigme Gato du { $date } 🐱 encerclé avec { $count } { $count ->
        [one] bloc
       *[other] blocs
    }
daily-share-lost = Énigme Gato du { $date } 🐈 il a filé
daily-share-resigned = Énigme Gato du { $date } 🏳️ abandon
daily-next = La prochaine énigme arrive { $when }.

daily-par = par { $par }
daily-scoring = Ton score est le nombre de blocs posés pour enfermer le chat. Le par est le score de Gato.
daily-overnight = Le jour de cette énigme est passé, mais ton essai compte toujours. Termine-le ou abandonne pour avoir celle d'aujourd'hui.
daily-at-par = C'est le par.
daily-under-par = C'est { $count } sous le par.
daily-over-par = C'est { $count } au-dessus du par.
daily-table-past =
    Le { $date } sur ce serveur ({ $players } { $players ->
        [one] joueur
       *[other] joueurs
    }, par { $par })
daily-card-won =
    🐱 { $member } a encerclé le chat avec { $count } { $count ->
        [one] bloc
       *[other] blocs
    }.
daily-card-lost = 🐈 Le chat a échappé à { $member }.
daily-card-resigned = 🏳️ { $member } a abandonné.
daily-invitation = Enferme le chat avec le moins de blocs possible. Personne d'autre ne voit ton plateau, et c'est ton premier essai qui compte.
daily-profile =
    Série à l'énigme du jour : { $days } { $days ->
        [one] jour
       *[other] jours
    }

refusal-daily-spoiler = C'est le plateau de l'énigme du jour : Gato ne peut pas encore y jouer ni t'y aider. Termine d'abord ton essai avec `{ COMMAND("daily") }`.
refusal-daily-read-only = Tu ne peux pas écrire dans ce salon. Utilise `{ COMMAND("daily") }` dans un salon où tu le peux, et partage depuis celui-là.
refusal-daily-no-result = Tu n'as pas de résultat à partager pour ce jour-là. Utilise `{ COMMAND("daily") }` pour jouer l'énigme du jour.
refusal-daily-shared = Tu as déjà partagé ce résultat dans ce salon.
refusal-daily-under-way = Ta tentative qui compte est encore en cours : l'entraînement attendra. Reprends-la avec `{ COMMAND("daily") }`.
refusal-daily-unplayed = Tu ne peux t'entraîner sur le défi du jour qu'après la tentative qui compte. Commence-la avec `{ COMMAND("daily") }`.
