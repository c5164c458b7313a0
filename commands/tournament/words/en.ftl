command-tournament = tournament
    .description = Run a tournament in this channel
command-tournament-create = create
    .description = Open the sign-up for a tournament
command-tournament-game = game
    .description = The game to play
command-tournament-format = format
    .description = Round robin for up to 16 players; Swiss or knockout for up to 128
command-tournament-pace = pace
    .description = The time for a move (normal if left out)
command-tournament-rounds = rounds
    .description = How many rounds a Swiss has (enough to find a winner if left out)
command-tournament-starts-in = starts-in
    .description = Minutes until it starts by itself
command-tournament-start = start
    .description = Close the sign-up and begin the first round
command-tournament-standings = standings
    .description = Show the standings of this channel's tournament
command-tournament-leave = leave
    .description = Leave the tournament, giving up any game that you are playing in it
command-tournament-remove = remove
    .description = Take a member out of the tournament
command-tournament-member = member
    .description = Whom to take out
command-tournament-cancel = cancel
    .description = End the tournament with no champion

tournament-format-round-robin = Round robin
tournament-format-swiss = Swiss
tournament-format-knockout = Knockout

tournament-title = 🏆 **{ $game } tournament**
tournament-organiser = Organised by { $organiser }.
tournament-starts-at = It starts { $when }.
tournament-starts-on-command = It begins when the organiser uses `{ COMMAND("tournament") } start`.
tournament-rounds = Rounds: { $rounds }, if there are enough players.
tournament-rules =
    A pairing is two games with sides swapped. With a win each, the quicker win takes it. { $format ->
        [knockout] If it is still level, the higher seed goes through.
       *[other] A pairing won gives 1 point, and a level one ½.
    } Running out of time loses the game.
tournament-entrants = **Entrants: { $count } of { $limit }**
button-tournament-join = Join
button-tournament-leave = Leave
button-tournament-standings = Standings
button-tournament-all-standings = All standings
tournament-page = Page { $page } of { $pages }
# Short: it is also drawn in the picture.
tournament-status =
    { $stage ->
        [finished] Final standings
        [cancelled] Cancelled
        [called-off] Called off: fewer than { $least } players had joined
       *[playing] Round { $round } of { $rounds }
    }
tournament-live = Live boards: { $boards }
tournament-resting = { $name } has no opponent this round.
tournament-game-missing = ⚠️ This game is not installed just now. The tournament goes on when it is back.
tournament-barred = ⚠️ Gato cannot open threads here, so the round is waiting. Give it View Channel, Create Public Threads and Send Messages in Threads.
tournament-cut-short = It ended early, since the players could not all be given a new opponent.
tournament-no-champion = Nobody was left to take the title.
tournament-ended = 🏆 **The { $game } tournament is over!**
tournament-see-card = Results: { $link }
tournament-picture =
    { $format ->
        [knockout] The bracket
       *[other] The cross-table
    }: { $title }. The tournament's card has the same in text.
tournament-started = { $member } started the tournament. Each pairing gets a thread, and its players a ping. Follow it here: { $link }
tournament-cancelled = { $member } cancelled the tournament.
tournament-removed = { $member } took { $removed } out of the tournament.
tournament-left = You have left the tournament.
tournament-titles =
    🏆 { $game }: { $count } tournament { $count ->
        [one] title
       *[other] titles
    }

# At most 48 characters besides the names. The two numbers tell one thread from another.
tournament-thread = Round { $round }, board { $board }: { $one } – { $other }
tournament-board = **{ $game }** · Round { $round }, game { $number } of 2
tournament-first-game = -# Part of the tournament in { $channel }. A pairing is two games, with sides swapped.
tournament-walkover = The opponent is out of the tournament, so **{ $name }** takes the pairing.
tournament-stopped = The tournament was cancelled, so this game stops here.
tournament-second-game =
    { $drawn ->
        [yes] The first game was a draw.
       *[no]
            { $player } won the first game in { $moves } { $moves ->
                [one] move
               *[other] moves
            }. With a win each, the quicker one takes the pairing.
    }
tournament-verdict =
    { $by ->
        [quicker-win] { $player } **takes the pairing** with the quicker win.
        [seed] The pairing is level, so { $player } **goes through** as the higher seed.
        [draw] **The pairing is level**: half a point each.
        [forfeit] { $player } **takes the pairing**. The opponent never came, and is withdrawn.
        [nobody] Neither player came, so both are withdrawn.
       *[games] { $player } **takes the pairing**.
    }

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

tournament-permission =
    { $permission ->
        [view-channel] View Channel
        [send-messages] Send Messages
        [create-threads] Create Public Threads
       *[send-in-threads] Send Messages in Threads
    }
refusal-tournament-permissions = To run a tournament here, Gato needs { AND($permissions) }. Ask an admin to allow that, or use another channel.
refusal-tournament-text-channel = A tournament opens threads, so it needs an ordinary text channel. Use the command in one.
refusal-tournament-channel = Games cannot start in this channel. Create the tournament in { OR($channels) }.
refusal-tournament-moderators-only = In this server only moderators create tournaments. Ask a member who has Manage Messages.
refusal-tournament-own-threads = A tournament opens threads, and you do not have Create Public Threads here. Ask a member who does.
refusal-tournament-rounds-need-swiss = Only a Swiss has a choice of rounds. Choose that format, or leave `rounds` out.
refusal-tournament-here = This channel already has a tournament: { $link } Wait for it to end, or use another channel.
refusal-tournament-none = There is no such tournament in this channel. Use `{ COMMAND("tournament") } create` to open one.
refusal-tournament-over = That tournament is over. Use `{ COMMAND("tournament") } create` to open another.
refusal-tournament-begun = The tournament has already begun. Follow it with `{ COMMAND("tournament") } standings`; a player can give up with `{ COMMAND("tournament") } leave`.
refusal-tournament-entered = You have already joined. You will be pinged when your first board is ready.
refusal-tournament-not-entered = You are not playing in this tournament, so there is nothing to leave.
refusal-tournament-member-not-entered = That member is not playing in this tournament. `{ COMMAND("tournament") } standings` shows who is.
refusal-tournament-full = This tournament is full, with { $limit } players. You can join if somebody leaves.
refusal-tournament-too-few = A tournament needs at least { $limit } players. Wait for more to press **Join**.
refusal-tournament-not-organiser = Only the organiser, or a member with Manage Messages, can do that. Ask one of them.
