command-moderate = moderieren
    .description = Eine Partie annullieren, ein Mitglied in den Ranglisten ausblenden oder eine Saison beginnen
command-moderate-void = annullieren
    .description = Eine beendete Partie eines Mitglieds annullieren und die Wertungen berichtigen
command-moderate-hide = ausblenden
    .description = Ein Mitglied aus den Ranglisten dieses Servers nehmen
command-moderate-unhide = einblenden
    .description = Ein Mitglied wieder in die Ranglisten dieses Servers aufnehmen
command-moderate-season = saison
    .description = Alle Wertungen zurücksetzen und die alten Ranglisten behalten
command-moderate-member = mitglied
    .description = Um wen es geht

moderate-button-cancel = Abbrechen
moderate-button-void = Partie annullieren
moderate-button-hide = Ausblenden
moderate-button-unhide = Einblenden
moderate-button-season = Saison { $season } beginnen
moderate-cancelled = Nichts wurde geändert.

moderate-which-match = Welche Partie von { $member } soll annulliert werden? Die neueste steht oben.
moderate-choose = Wähle eine Partie
moderate-ask-void = Diese Partie annullieren? Sie hat keine Wertung verändert und zählt dann nicht mehr zu den Siegen, Remis und Niederlagen. Das ist endgültig.
moderate-ask-void-rated = Diese Partie annullieren? Sie zählt dann nicht mehr, und die Wertungen werden ohne sie neu berechnet. Das ist endgültig.
moderate-voided = Die Partie ist annulliert und zählt für keine Seite mehr.
moderate-void-unheard = Gato konnte die Annullierung in diesem Kanal nicht bekannt geben, darum wurde nichts geändert. Versuche es noch einmal oder in einem anderen Kanal.
moderate-void-news = { $moderator } hat diese Partie annulliert, sie zählt nicht mehr:
moderate-void-is-public = Es wird mit deinem Namen bekannt gegeben, hier und dort, wo die Partie gespielt wurde.

moderate-ask-hide = { $member } aus den Ranglisten und Tagestabellen dieses Servers nehmen? Das Mitglied kann weiter spielen, und seine Partien werden weiter gewertet.
moderate-ask-unhide = { $member } mit den jetzigen Wertungen wieder in die Ranglisten und Tagestabellen dieses Servers aufnehmen?
moderate-hidden = { $member } steht nicht mehr in den Ranglisten. Mit `{ COMMAND("moderate", "unhide") }` machst du das rückgängig.
moderate-unhidden = { $member } steht wieder in den Ranglisten.

moderate-ask-season = Saison { $season } beginnen? Alle Wertungen auf diesem Server fangen von vorn an, und dieser Kanal erfährt davon. Die Ranglisten von Saison { $old } bleiben erhalten, ebenso Siege, Remis und Niederlagen. Das ist endgültig.
moderate-season-begun = Saison { $season } hat begonnen.
moderate-season-had-begun = Saison { $season } hatte schon begonnen, darum wurde nichts geändert.
moderate-season-news = **{ $moderator } hat Saison { $season } eröffnet**, und alle Wertungen fangen von vorn an. Wie die letzte ausging, zeigt `{ COMMAND("leaderboard") } saison:{ $old }`.

refusal-moderate-needs-permission = Zum Moderieren brauchst du die Berechtigung „Nachrichten verwalten“. Frag das Moderationsteam dieses Servers.
refusal-nothing-to-void = { $member } hat hier keine beendete Partie gegen ein anderes Mitglied, die sich annullieren ließe. Eine laufende Partie beendest du ohne Ergebnis mit `{ COMMAND("reset") }` in ihrem Kanal.
refusal-void-gone = Diese Partie ist schon annulliert oder nicht mehr gespeichert. Nichts wurde geändert.
refusal-member-hidden = { $member } ist in den Ranglisten schon ausgeblendet. Mit `{ COMMAND("moderate", "unhide") }` machst du das rückgängig.
refusal-member-not-hidden = { $member } ist in den Ranglisten nicht ausgeblendet, also gibt es nichts rückgängig zu machen.
