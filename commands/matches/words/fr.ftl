command-matches = parties
    .description = Les liens vers tes parties en cours et celles du serveur

matches-waiting = On t'attend
matches-yours = Tes autres parties
matches-server = Sur ce serveur
matches-challenge = défi
matches-more = Et { $count } de plus.
matches-none = Aucune partie en cours. Utilise `{ COMMAND("start") }` pour en lancer une.
