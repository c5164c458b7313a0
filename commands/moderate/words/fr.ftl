command-moderate = moderer
    .description = Annuler une partie, masquer un membre des classements ou lancer une saison
command-moderate-void = annuler
    .description = Annuler une partie terminée d'un membre et corriger les cotes
command-moderate-hide = masquer
    .description = Retirer un membre des classements de ce serveur
command-moderate-unhide = afficher
    .description = Remettre un membre dans les classements de ce serveur
command-moderate-season = saison
    .description = Réinitialiser toutes les cotes, en gardant les anciens classements
command-moderate-member = membre
    .description = Le membre concerné

moderate-button-cancel = Ne rien changer
moderate-button-void = Annuler la partie
moderate-button-hide = Retirer
moderate-button-unhide = Remettre
moderate-button-season = Lancer la saison { $season }
moderate-cancelled = Rien n'a été modifié.

moderate-which-match = Quelle partie de { $member } faut-il annuler ? La plus récente est en tête.
moderate-choose = Choisis une partie
moderate-ask-void = Annuler cette partie ? Elle n'a changé aucune cote, et ne comptera plus dans les victoires, nulles et défaites. C'est irréversible.
moderate-ask-void-rated = Annuler cette partie ? Elle ne comptera plus, et les cotes seront recalculées sans elle. C'est irréversible.
moderate-voided = La partie est annulée et ne compte plus pour personne.
moderate-void-unheard = Gato n'a pas pu annoncer l'annulation dans ce salon : rien n'a changé. Réessaie, ici ou dans un autre salon.
moderate-void-news = { $moderator } a annulé cette partie, qui ne compte plus :
moderate-void-is-public = Ce sera annoncé avec ton nom, ici et là où la partie a été jouée.

moderate-ask-hide = Retirer { $member } des classements de ce serveur, énigme du jour comprise ? Ce membre pourra toujours jouer, et ses parties resteront classées.
moderate-ask-unhide = Remettre { $member } dans les classements de ce serveur, énigme du jour comprise, avec ses cotes actuelles ?
moderate-hidden = { $member } ne figure plus dans les classements. Pour revenir en arrière, utilise `{ COMMAND("moderate", "unhide") }`.
moderate-unhidden = { $member } figure de nouveau dans les classements.

moderate-ask-season = Lancer la saison { $season } ? Toutes les cotes de ce serveur sont réinitialisées, et ce salon en est informé. Les classements de la saison { $old } sont conservés, comme les victoires, nulles et défaites. C'est irréversible.
moderate-season-begun = La saison { $season } a commencé.
moderate-season-had-begun = La saison { $season } avait déjà commencé : rien n'a été modifié.
moderate-season-news = **{ $moderator } a lancé la saison { $season }**, et toutes les cotes sont réinitialisées. Pour le bilan de la précédente : `{ COMMAND("leaderboard") } saison:{ $old }`.

refusal-moderate-needs-permission = Pour modérer, il faut la permission Gérer les messages. Adresse-toi à la modération du serveur.
refusal-nothing-to-void = { $member } n'a ici aucune partie terminée contre un autre membre qui puisse être annulée. Pour clore sans résultat une partie en cours, utilise `{ COMMAND("reset") }` dans son salon.
refusal-void-gone = Cette partie est déjà annulée, ou n'est plus enregistrée. Rien n'a été modifié.
refusal-member-hidden = { $member } est déjà hors des classements. Pour l'y remettre, utilise `{ COMMAND("moderate", "unhide") }`.
refusal-member-not-hidden = Personne n'a retiré { $member } des classements : il n'y a rien à rétablir.
