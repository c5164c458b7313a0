button-thread = Play in a new thread
button-replace = Replace it

command-start = start
    .description = Start a game against Gato or another member
command-start-opponent = opponent
    .description = Whom to challenge. Leave it out to play Gato
command-start-open = open
    .description = Let anyone accept the challenge
command-start-level = level
    .description = How well Gato plays, when you play Gato (medium if left out)
command-start-side = side
    .description = The side that you take
command-start-position = position
    .description = Start from this position, as { COMMAND("board") } shows it in text format

note-thread-opened = Your game is in { $thread }.

refusal-other-bot = Other bots cannot be challenged. Name a member, or leave `opponent` out to play Gato.
refusal-open-with-opponent = An open challenge is for anyone. Give either `opponent` or `open`, not both.
refusal-nobody-here = Nobody else can see this chat. Play Gato here, or challenge someone in a server or group chat.
refusal-position-over = The game is already over in that position. Give one that is still being played.
refusal-thread-failed = Gato could not open a thread here. It needs Create Public Threads and Send Messages in Threads; or make a thread yourself and use `{ COMMAND("start") }` there.
refusal-thread-under-way = Your thread is already being opened. Look for it under this channel.
refusal-match-here = This channel is busy with a match of { $game }.
refusal-challenge-here = This channel is busy with a challenge to { $game }.
refusal-see-board = It is here: { $link }
refusal-use-thread = You can play in a new thread instead.
refusal-wait-or-reset = Wait for it to end, or have a player use `{ COMMAND("reset") }`.
refusal-may-replace = Nobody has moved for a while, so you can replace it, with no result.
refusal-your-position = Your position: `{ $position }`
refusal-position-with-option = A position already fixes the board. Give either `position` or `{ $option }`, not both.
