command-stats = stats
    .description = Wins, draws, losses and ratings
command-stats-member = member
    .description = Whose record to show (yours if left out)
command-leaderboard = leaderboard
    .description = This server's ratings
command-leaderboard-game = game
    .description = One game (all of them together if left out)
command-leaderboard-season = season
    .description = An earlier season, by its number

leaderboard-title = Leaderboard: { $game }
leaderboard-all-games = all games
leaderboard-empty = Nobody is rated here yet. Challenge a member with `{ COMMAND("start") }`.
leaderboard-matches =
    { $count } { $count ->
        [one] match
       *[other] matches
    }
leaderboard-own-rank = { $member }, you are number { $rank } of { $total } ({ $rating }).
leaderboard-unranked = { $member }, you have no rated match here yet.
leaderboard-page = Page { $page } of { $pages }
leaderboard-hidden = { $member }, a moderator has taken you off this server's leaderboards.
leaderboard-others-hidden = Members whom moderators have hidden: { $count }
leaderboard-season =
    { $isOver ->
        [yes] season { $season }, final
       *[no] season { $season }
    }
leaderboard-earlier-seasons = The option `season` shows earlier seasons.
leaderboard-was-empty = Nobody was rated in this table.
ratings-provisional = A rating with ? is provisional: it rests on fewer than four opponents.
refusal-no-such-season = There is no such season: this server is in season { $latest }. Leave `season` out to see it.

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
