tournament-player = Player { $number }
# These three stand in the narrow columns of a picture.
tournament-bye-short = bye
tournament-round-short = R{ $round }
tournament-points-short = Pts
tournament-standing =
    { $rank }\. { $name }: **{ $points }** { $results } { $withdrawn ->
        [left] (left)
        [removed] (removed)
        [absent] (absent)
       *[no] { "" }
    }
tournament-legend = -# + won, = drew, − lost, against the player of that rank.
tournament-seeded = { $name } ({ $seed })
tournament-stage =
    { $left ->
        [1] **Final**
        [2] **Semi-finals**
        [3] **Quarter-finals**
       *[other] **Round { $round }**
    }
tournament-result =
    { $by ->
        [games] { $one } beat { $other }, { $score }
        [quicker-win] { $one } beat { $other } with the quicker win
        [seed] { $one } drew with { $other } and is the higher seed
        [forfeit] { $one } beat { $other } by forfeit
        [bye] { $one } had a bye
        [nobody] { $one } and { $other } both forfeited
       *[playing] { $one } against { $other }, { $score }
    }
