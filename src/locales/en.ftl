language-name = English
# Discord's locales that read this language. The first one's rules decide plurals, lists and numbers.
language-locales = en-GB en-US

side-name = { $name }
side-to-move = { $name } to move
side-wins = { $name } wins
side-how-to-play = { $summary }.

board-bot = Gato ({ $level })
board-erased = a former player
board-rated = rated
board-assisted = assisted
board-move-number = Move { $number }
board-length =
    { $moves } { $moves ->
        [one] move
       *[other] moves
    }
board-thinking = Gato is thinking…
board-passed = { $side } had no move, so the turn passed.
board-moves-again = The turn stays with { $side }.
board-draw = Draw
board-last-moves = Last moves: { $moves }
board-by-lot = The sides were drawn by lot: { $player } starts.
board-winnable = This board is proven winnable for your side.
board-repetition-ahead = ⚠️ Playing { OR(CODE($moves)) } would repeat a position for the third time, which is a draw.
offer-draw = { $asker } offers a draw.
board-claimable = { $player }, your time is up. Until you move, { $waiting } may claim the win.
board-deadline = ⏳ Time is up { $when }.
board-forfeits = ⏳ Time runs out { $when }. Move before then, or lose.
board-warning = ⚠️ { $player }, your time runs out { $when }.
board-tap-buttons = Tap the buttons, not the picture.
board-lost-by-force = With best play your side loses, and Gato will not slip at this level. For a fair fight, take the other side or a lower level.
board-weakened = ⚠️ Gato could not think one move through, so it has played below its level.
board-hardly-begun = It had hardly begun, so no rating changes.
board-voided = A moderator has voided this match, so it does not count.
rating-needs =
    provisional, needs { $count } more { $count ->
        [one] opponent
       *[other] opponents
    }
rating-reason-frequent = a frequent opponent counts less
rating-reason-new-opponent = the opponent has met few others, so it counts less
rating-reason-expected = an expected result
rating-reason-first = a first match counts most
rating-reason-early = a new rating moves fast
rating-reason-upset = an upset

ending-resignation = { $loser } resigned.
ending-timeout = { $loser } ran out of time.
ending-timeout-draw = { $loser } ran out of time, but { $winner } had nothing left to win with.
ending-agreement = The players agreed to it.
ending-repetition = The same position came up three times.
ending-move-limit = Nobody won in { $limit } moves.

button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw
button-agree = Agree
button-hint = Hint
button-undo = Undo
button-resign = Resign
button-offer-draw = Offer draw
button-accept-draw = Accept draw
button-decline-draw = Decline draw
button-claim = Claim the win
button-finish = End it here
button-refresh = Refresh
button-show-board = Show the board
button-play-again = Play again
button-review = Review
match-file = Download
match-link = Open
button-previous = Previous
button-next = Next
button-take-back = Take back
button-rules = Rules
button-next-level = Next: { $level }

challenge-named = { $target }, { $challenger } challenges you to **{ $game }**.
challenge-open = { $challenger } wants to play **{ $game }**. Anyone may accept.
challenge-side = { $challenger } takes this side: { $side }.
challenge-position = It starts from `{ $position }`.
challenge-on = on
challenge-off = off
challenge-lapses = The challenge lapses { $when }.
challenge-declined = { $member } declined the challenge.
challenge-withdrawn = { $member } withdrew the challenge.
challenge-lapsed = Nobody accepted this challenge in time. Use `{ COMMAND("start") }` to make a new one.
challenge-closed = This challenge is no longer open.
challenge-rated = **Rated**
challenge-casual = Casual
challenge-no-pings = Gato cannot write here by itself, so it may not be able to tell you when it is your turn.

fault-too-long = That text is too long. Keep it to { $limit } characters.
fault-game-over = That match is over. Press **Play again** on its board, or use `{ COMMAND("start") }`.
fault-unreadable-move = That is not a move that Gato can read. { $typing }
fault-off-board = That is off the board. Use a column from a to { $lastColumn } and a row from 1 to { $lastRow }.
fault-taken = `{ $cell }` is taken. Choose a free cell.
fault-ambiguous = More than one move ends there. Type { OR(CODE($candidates)) }.
fault-position-format = That is not a position. Give the rows joined by `/`, a space, and the side to move: `{ $example }`.
fault-position-side = That position names no side of this game. End it with { OR(CODE($sides)) }.
fault-position-symbol = That position has a symbol that this game does not use. Use only { AND(CODE($symbols)) }.

level-easy = easy
level-medium = medium
level-hard = hard
level-master = master
level-classic = classic

note-moved-down = This board has moved further down.
note-closed = This match was closed with no result.
note-abandoned = Nobody moved for { $days } days, so this match was closed with no result.
note-cleared = { $member } cleared this channel's game. Use `{ COMMAND("start") }` to play.
note-cleared-by-moderator = { $member } closed this game as a moderator, with no result.
note-game-failed = This game's code failed, so the match was closed with no result.
offer-restart = { $asker } would like to start again, with sides swapped and no result. Do you agree, { $other }?
offer-restart-same = { $asker } would like to start this game again, with the same sides. Do you agree, { $other }?
offer-takeback = { $asker } asks to take a move back. Do you agree, { $other }?

refusal-no-match = There is no match in this channel. Use `{ COMMAND("start") }` to begin one.
refusal-match-over = That match is over. Press **Play again** on its board, or use `{ COMMAND("start") }`.
refusal-challenge-waiting = The match has not begun: its challenge is still waiting. Answer it, or use `{ COMMAND("reset") }`.
refusal-bystander = You are not playing in this match. Use `{ COMMAND("start") }` to get one of your own.
refusal-bot-thinking = It is Gato's turn. Wait a moment for its move.
refusal-stale = That button belongs to an earlier board. Use the latest one, or `{ COMMAND("board") }` to bring it here.
refusal-stale-private = That button belongs to an earlier board. Use `{ COMMAND("daily") }` to see the latest one.
refusal-challenge-closed = That challenge is no longer open. Use `{ COMMAND("start") }` to make a new one.
refusal-own-challenge = This is your own challenge. Wait for an answer, or press **Withdraw**.
refusal-not-challenger = Only the challenger can withdraw this challenge. It lapses by itself if nobody accepts.
refusal-opponent-erased = Your opponent in that match is no longer on record. Use `{ COMMAND("start") }` to challenge someone.
refusal-reset-not-allowed = Only a player, or a member with Manage Messages, can clear this game. Use `{ COMMAND("start") }` to get one of your own.
refusal-no-offer = That offer no longer stands. Play on, or make a new one.
refusal-own-offer = You have made that offer, and it is for your opponent to answer. You can play on meanwhile.
refusal-draw-declined = Gato declines the draw: it still hopes to win. Play on, or press **Resign**.
refusal-not-idle = Nobody has run out of time, so there is no win to claim. Play on.
refusal-out-of-time = Your time had run out. The board will show in a moment what follows.
refusal-not-the-winner = That win is not yours to take. Make your move, or press **Resign**.
refusal-nothing-to-undo = There is no move of yours to take back yet. Make one first.
refusal-no-help-between-people = Hints and undo are off against another person. Use `{ COMMAND("review") }` after the match.
refusal-search-full = Gato has too much to think about just now. Try again in a few seconds.
refusal-search-cancelled = The match moved on while Gato was thinking. Ask again from the latest board.
refusal-search-failed = Gato lost its train of thought. Nothing has changed; try again.
refusal-unknown-match = That match is not on record. Use `{ COMMAND("review") }` and pick one from the list.
refusal-server-only = That belongs to a server. Use the command in one.
refusal-overloaded = Gato is busy just now, and nothing has changed. Try again in a few seconds.
refusal-too-fast = That was too many actions at once, so this one was not taken. Wait a second and try again.
refusal-not-saved = Gato could not reach its storage, so nothing has changed. Try again in a moment.
refusal-changed-elsewhere = The match changed at that very moment, so this was not done. Use `{ COMMAND("board") }` to see it.
refusal-outdated = Gato does not know that command or button. Use `{ COMMAND("help") }` to see what there is.
refusal-failed = Something went wrong on Gato's side. Use `{ COMMAND("board") }` to see where the match stands.
refusal-not-your-turn = It is not your turn. Wait for { $member } to move.
refusal-may-claim = They have run out of time, so you may claim the win instead.
refusal-not-your-challenge = This challenge is for { $member }. Use `{ COMMAND("start") }` to make one of your own.
refusal-channel-not-allowed = Games cannot start in this channel. Use `{ COMMAND("start") }` in { OR($channels) }.
refusal-too-long = That text is too long. Keep it to { $limit } characters.
refusal-too-many-matches = Gato is at its limit of { $limit } live matches. Try again in a few minutes.
refusal-match-here = This channel is busy with a match of { $game }.
refusal-challenge-here = This channel is busy with a challenge to { $game }.
refusal-see-board = It is here: { $link }
refusal-wait-or-reset = Wait for it to end, or have a player use `{ COMMAND("reset") }`.
refusal-open-challenge = This challenge is open to anyone, so there is nothing to decline. It lapses by itself.
refusal-binding = This match counts, so it cannot be restarted or cleared. Play on, or press **Resign**.
refusal-rated-restart = A rated match that has begun needs a result. Play on, or press **Resign**.
refusal-offer-waiting = Your opponent's question is still on the board. Answer it first.
refusal-no-draws = This game has no draws. Play on.
refusal-no-help-here = This match counts, so it has no hints or undo. Finish it, and then practise with both.
refusal-search-limit = Gato is already working on several things for you. Ask again when they are done.
refusal-maybe-saved = Gato's storage went silent, so it cannot tell yet whether this was saved. If it was, the board will show it when storage is back.
refusal-game-failed = This game's code failed, and nothing has changed. Try something else, or use `{ COMMAND("reset") }`.
refusal-game-missing = This channel holds a match of a game that is not installed just now. It is kept for its return; a member with Manage Messages can clear it with `{ COMMAND("reset") }`.

pace-fast = fast: 30 s a move
pace-normal = normal pace
pace-slow = slow: a day a move
pace-blitz = blitz 5+3
pace-rapid = rapid 15+10
