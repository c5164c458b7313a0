command-matches = matches
    .description = Links to your live matches, and to the server's

matches-waiting = Waiting for you
matches-yours = Your other matches
matches-server = In this server
matches-challenge = challenge
matches-more = And { $count } more.
matches-none = No match is being played. Use `{ COMMAND("start") }` to begin one.
