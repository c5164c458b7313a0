button-thread = Jouer dans un fil
button-replace = La remplacer

note-thread-opened = Ta partie est dans { $thread }.
note-thread-challenge = { $target }, { $challenger } te défie au jeu **{ $game }** dans { $thread }.
note-thread-open = { $challenger } propose une partie dans { $thread } : **{ $game }**. Tout le monde peut y accepter le défi.

refusal-other-bot = On ne peut pas défier d'autres bots. Choisis un membre, ou retire `contre` pour affronter Gato.
refusal-open-with-opponent = Un défi ouvert s'adresse à tout le monde. Indique `contre` ou `ouvert`, pas les deux.
refusal-nobody-here = Personne d'autre ne voit cette conversation. Affronte Gato ici, ou défie quelqu'un sur un serveur ou dans un groupe.
refusal-thread-failed = Gato n'a pas pu ouvrir de fil ici. Il lui faut les permissions Créer des fils publics et Envoyer des messages dans les fils ; sinon, crée un fil toi-même et utilise `{ COMMAND("start") }` dedans.
refusal-use-thread = Tu peux jouer dans un nouveau fil.
refusal-may-replace = Personne n'a joué depuis un moment : tu peux remplacer cette partie, qui restera sans résultat.
refusal-your-position = Ta position : `{ $position }`
refusal-may-replace-rated = La personne qui doit jouer a dépassé son temps : tu peux remplacer cette partie, qu'elle perdra alors.
refusal-invitation-taken = Cette partie a déjà été lancée. Utilise `{ COMMAND("matches") }` pour la retrouver.
refusal-invitation-lapsed = Cette proposition date de plus d'une heure. Utilise de nouveau `{ COMMAND("start") }`.
refusal-challenge-unseen = Ici, Discord ne montre les réponses de Gato qu'à toi : personne n'aurait vu ton défi. Demande la permission Utiliser des applications externes, ou fais ajouter Gato à ce serveur.
refusal-position-over = Dans cette position, la partie est déjà finie. Donnes-en une où l'on joue encore.
refusal-position-with-option = Une position fixe déjà le plateau. Indique `position` ou `{ $option }`, pas les deux.
refusal-series-alone = Pour une série, il faut un adversaire. Choisis un autre membre, ou retire `parties`.
refusal-rated-needs-people = Seule une partie entre deux membres d'un serveur est classée. Défie quelqu'un, ou retire `classée`.
refusal-rated-needs-standard = Seuls le jeu habituel et ses variantes équilibrées sont classés. Retire ses options et `position`, ou bien `classée`.
refusal-rated-needs-lot = Dans une partie classée, personne ne choisit son camp. Indique `camp` ou `classée`, pas les deux.
refusal-unknown-game = Gato n'a aucun jeu de ce nom. Choisis-en un dans la liste qui s'ouvre quand tu écris.
refusal-unknown-level = Ce jeu n'a pas ce niveau. Choisis { OR($levels) }.
refusal-unknown-side = Ce jeu n'a pas ce camp. Choisis { OR(CODE($sides)) }.
