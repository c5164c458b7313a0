command-tournament = tournament
    .description = Run a tournament in this channel
command-tournament-create = create
    .description = Open the sign-up for a tournament
command-tournament-game = game
    .description = The game to play
command-tournament-format = format
    .description = Round robin for up to 16 players; Swiss or knockout for up to 128
command-tournament-pace = pace
    .description = The time for a move, or for a whole game (normal if left out)
command-tournament-rounds = rounds
    .description = How many rounds a Swiss has (enough to find a winner if left out)
command-tournament-starts-in = starts-in
    .description = Minutes until it starts by itself
command-tournament-starts-at = starts-at
    .description = When it starts, in the server's time zone: 20:00, 8pm, friday 20:00, 2027-01-15 20:00
command-tournament-repeat = repeat
    .description = Hold it again at the same time, until it is cancelled
command-tournament-name = name
    .description = What to call it
command-tournament-start = start
    .description = Close the sign-up and begin the first round
command-tournament-standings = standings
    .description = Show the standings of this channel's tournament
command-tournament-history = history
    .description = Show this server's past tournaments
command-tournament-leave = leave
    .description = Leave the tournament, giving up any game that you are playing in it
command-tournament-remove = remove
    .description = Take a member out of the tournament
command-tournament-member = member
    .description = Whom to take out
command-tournament-cancel = cancel
    .description = End the tournament with no champion, and stop it from repeating

tournament-format-round-robin = Round robin
tournament-format-swiss = Swiss
tournament-format-knockout = Knockout

tournament-title = 🏆 **{ $game } tournament**
tournament-organiser = Organised by { $organiser }.
tournament-starts-at = It starts { $date } ({ $when }).
tournament-every =
    { $every ->
        [daily] Every day
       *[weekly] Every week
    }
# Words that a typed time may hold, and that add nothing to it.
tournament-time-fillers = at on h
tournament-no-time-zone = This server has no time zone, so Gato goes by UTC: check the time on the card. A member with Manage Server can set one with `{ COMMAND("settings", "server") }`.
tournament-sign-up = The sign-up is open: { $link }
tournament-reminder = ⏰ It starts { $when }. If you cannot play, leave it here: { $link }
tournament-starts-on-command = It begins when the organiser uses `{ COMMAND("tournament", "start") }`.
tournament-rounds = Rounds: { $rounds }, if there are enough players.
tournament-rules =
    A pairing is two games with sides swapped. { $race ->
        [yes] With a win each, the quicker win takes it, if it was won on the board.{ " " }
       *[no] { "" }
    }{ $format ->
        [knockout] A level pairing goes to a play-off.
       *[other] A pairing won gives 1 point, and a level one ½.
    } Running out of time loses the game.
tournament-entrants = **Entrants: { $count } of { $limit }**
button-tournament-join = Join
button-tournament-leave = Leave
button-tournament-here = I am here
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
tournament-late-entry = You can still join, and play from the next round.
tournament-game-missing = ⚠️ This game is not installed just now. The tournament goes on when it is back.
tournament-barred = ⚠️ Gato cannot open threads here, or post boards in them, so the round is waiting. Give it View Channel, Create Public Threads and Send Messages in Threads, and check that the server has room for more threads.
tournament-host-silent = ⚠️ This bot cannot check whether the games may begin, so the round is waiting. Tell whoever runs it.
tournament-refused = ⚠️ The pairing in { $thread } may not be played. A player who is refused is out of the tournament.
tournament-rate-limited = ⏳ Discord limits how fast threads open. The other boards follow { $when }.
tournament-cut-short = It ended early, since the players could not all be given a new opponent.
tournament-no-champion = Nobody was left to take the title.
tournament-given-up =
    { $why ->
        [missed] Gato was away when it was due to start. The next night goes ahead.
       *[stalled] No round could be played for { $days } days, so Gato gave it up.
    }
tournament-ended = 🏆 **The { $game } tournament is over!**
tournament-named-ended = 🏆 **{ $name } is over!**
tournament-repeat-stops = That makes { $nights } in a row with nobody there, so it no longer repeats.
tournament-see-card = Results: { $link }
tournament-picture =
    { $format ->
        [knockout] The bracket
       *[other] The cross-table
    }: { $title }. The tournament's card has the same in text.
tournament-started = { $member } started the tournament. Each pairing gets a thread, and its players a ping. Follow it here: { $link }
tournament-cancelled = { $member } cancelled the tournament.
tournament-repeat-cancelled = { $member } cancelled the tournament, and it no longer repeats.
tournament-removed = { $member } took { $removed } out of the tournament.
tournament-left = You have left the tournament.
tournament-history = **This server's past tournaments**
tournament-players = Players: { $count }
tournament-titles =
    🏆 { $game }: { $count } tournament { $count ->
        [one] title
       *[other] titles
    }

# At most 48 characters besides the names. The two numbers tell one thread from another.
tournament-thread = Round { $round }, board { $board }: { $one } – { $other }
tournament-thread-plain = Round { $round }, board { $board }
tournament-board = **{ $game }** · Round { $round }, game { $number } of 2
tournament-play-off-board = **{ $game }** · Round { $round }, play-off game { $number }
tournament-first-game = -# Part of the tournament in { $channel }. A pairing is two games, with sides swapped.
tournament-walkover = The opponent is out of the tournament, so **{ $name }** takes the pairing.
tournament-stopped = The tournament was cancelled, so this game stops here.
tournament-second-game =
    { $how ->
        [drawn] The last game was a draw.
        [race]
            { $player } won the last game in { $moves } { $moves ->
                [one] move
               *[other] moves
            }. With a win each, the quicker one takes the pairing.
       *[won] { $player } won the last game.
    }
tournament-play-off = The pairing is level, so it goes to a **play-off**: two more games, and then a deciding one if need be.
tournament-decider = Still level, so **one game decides**, with sides by lot. A draw sends { $player } through.
tournament-check-in = { $player }, you missed the first game. If you are here, say so, and you stay in even if your opponent never moves.
tournament-checked-in = Noted: you are here. Make your move when it is your turn.
tournament-verdict =
    { $by ->
        [quicker-win] { $player } **takes the pairing** with the quicker win.
        [play-off] { $player } **wins the play-off**.
        [held-draw] { $player } held the draw, and **goes through**.
        [withdrawal] { $player } **takes the pairing**, since the opponent is out of the tournament.
        [draw] **The pairing is level**: half a point each.
        [forfeit] { $player } **takes the pairing**. The opponent never came, and is withdrawn.
        [nobody] Neither player came, so both are withdrawn.
       *[games] { $player } **takes the pairing**.
    }

tournament-player = Player { $number }
# These four stand in the narrow columns of a picture.
tournament-bye-short = bye
tournament-round-short = R{ $round }
tournament-points-short = Pts
tournament-tie-break-short =
    { $format ->
        [swiss] Bh
       *[other] SB
    }
tournament-standing =
    { $rank }\. { $name }: **{ $points }** { $results } ({ $tieBreaks }) { $withdrawn ->
        [left] (left)
        [removed] (removed)
        [absent] (absent)
       *[no] { "" }
    }
tournament-legend = -# + won, = drew, − lost, against the player of that rank.
tournament-tie-breaks =
    -# Tie-breaks, in order: { $format ->
        [swiss] Buchholz (the opponents' points) / Sonneborn-Berger
       *[other] Sonneborn-Berger (the points of those beaten, and half for draws)
    } / game points. Players level on all of them share their place.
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
        [play-off] { $one } beat { $other } in a play-off, { $score }
        [held-draw] { $one } held { $other } to a draw in the deciding game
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
refusal-tournament-none = There is no such tournament in this channel. Use `{ COMMAND("tournament", "create") }` to open one.
refusal-tournament-over = That tournament is over. Use `{ COMMAND("tournament", "create") }` to open another.
refusal-tournament-begun = The tournament has already begun. Follow it with `{ COMMAND("tournament", "standings") }`; a player can give up with `{ COMMAND("tournament", "leave") }`.
refusal-tournament-entered = You have already joined. You will be pinged when your first board is ready.
refusal-tournament-not-entered = You are not playing in this tournament, so there is nothing to leave.
refusal-tournament-member-not-entered = That member is not playing in this tournament. `{ COMMAND("tournament", "standings") }` shows who is.
refusal-tournament-full = This tournament is full, with { $limit } players. You can join if somebody leaves.
refusal-tournament-too-few = A tournament needs at least { $limit } players. Wait for more to press **Join**.
refusal-tournament-not-organiser = Only the organiser, or a member with Manage Messages, can do that. Ask one of them.
refusal-tournament-barred = You cannot join this tournament: you are out of it, or took a player out of it. You can join the next one.
refusal-tournament-own-result = You have played in this tournament, so that could change your own result. Ask a member with Manage Messages who is not in it, or give up with `{ COMMAND("tournament", "leave") }`.
refusal-tournament-not-awaited = That button is for this pairing's players, while it is being played.
refusal-tournament-no-history = No tournament has finished in this server in the past year. Use `{ COMMAND("tournament", "create") }` to open one.
refusal-tournament-two-starts = `starts-in` and `starts-at` both say when it starts. Give just one of the two.
refusal-tournament-repeat-needs-time = A tournament that repeats needs a time. Give `starts-at` too, such as `friday 20:00`.
refusal-time-unreadable = Gato cannot read that as a time. Write it like `20:00`, `8pm`, `friday 20:00` or `2027-01-15 20:00`, for { $zone }, or paste a Discord timestamp.
refusal-time-past = That time is already past in { $zone }. Give a later one.
refusal-time-too-far = That is more than a year away. Give an earlier time.
refusal-time-half-of-day = That hour could mean morning or evening. Write it like `8pm`, `20:00` or `08:00`.
refusal-time-date-order = People write day and month in either order, so such a date could mean two things. Put the year first, like `2027-01-15 20:00`.
refusal-time-clock-change = The clocks change in { $zone } just then, so that time comes twice or not at all. Choose another, or paste a Discord timestamp.
