command-stats = stats
    .description = Wins, draws, losses and ratings
command-stats-member = member
    .description = Whose record to show (yours if left out)
command-leaderboard = leaderboard
    .description = This server's ratings
command-leaderboard-game = game
    .description = One game (all of them together if left out)

leaderboard-title = Leaderboard: { $game }
leaderboard-all-games = all games
leaderboard-empty = Nobody is rated here yet. Challenge a member with `{ COMMAND("start") }`.
leaderboard-matches =
    { $count } { $count ->
        [one] match
       *[other] matches
    }
leaderboard-own-rank = { $member }, you are number { $rank } of { $total }, rated { $rating }.
leaderboard-unranked = { $member }, you have no rated match here yet.
leaderboard-page = Page { $page } of { $pages }

stats-title = The record of { $member }
stats-none = No finished matches yet. Use `{ COMMAND("start") }` to play one.
stats-tally =
    { $wins } { $wins ->
        [one] win
       *[other] wins
    }, { $draws } { $draws ->
        [one] draw
       *[other] draws
    }, { $losses } { $losses ->
        [one] loss
       *[other] losses
    }
stats-streak = streak { $wins }
stats-rating = rating { $rating }
stats-best-level = highest level beaten: { $level }
