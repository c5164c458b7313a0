button-thread = Play in a new thread
button-replace = Replace it

note-thread-opened = Your game is in { $thread }.
note-thread-challenge = { $target }, { $challenger } challenges you to **{ $game }** in { $thread }.
note-thread-open = { $challenger } wants to play **{ $game }** in { $thread }. Anyone may accept there.

refusal-other-bot = Other bots cannot be challenged. Name a member, or leave `opponent` out to play Gato.
refusal-open-with-opponent = An open challenge is for anyone. Give either `opponent` or `open`, not both.
refusal-nobody-here = Nobody else can see this chat. Play Gato here, or challenge someone in a server or group chat.
refusal-thread-failed = Gato could not open a thread here. It needs Create Public Threads and Send Messages in Threads; or make a thread yourself and use `{ COMMAND("start") }` there.
refusal-use-thread = You can play in a new thread instead.
refusal-may-replace = Nobody has moved for a while, so you can replace it, with no result.
refusal-your-position = Your position: `{ $position }`
refusal-may-replace-rated = Its player to move has run out of time, so you can replace it. They then lose it.
refusal-invitation-taken = That game has been started already. Use `{ COMMAND("matches") }` to find it.
refusal-invitation-lapsed = That offer is over an hour old. Use `{ COMMAND("start") }` again.
refusal-challenge-unseen = Discord shows Gato's answers here to you alone, so nobody could have seen your challenge. Ask for Use External Apps, or have Gato added to this server.
refusal-position-over = The game is already over in that position. Give one that is still being played.
refusal-position-with-option = A position already fixes the board. Give either `position` or `{ $option }`, not both.
refusal-series-alone = A series needs an opponent. Name another member, or leave `games` out.
refusal-rated-needs-people = Only a match between two members of a server is rated. Challenge one, or leave `rated` out.
refusal-rated-needs-standard = Only the usual game, or an even variant, is rated. Leave out its options and `position`, or `rated`.
refusal-rated-needs-lot = In a rated match nobody picks their side. Give either `side` or `rated`, not both.
refusal-unknown-game = Gato has no game of that name. Pick one from the list that opens as you type.
refusal-unknown-level = This game has no such level. Choose { OR($levels) }.
refusal-unknown-side = This game has no such side. Choose { OR(CODE($sides)) }.
