button-erase = Erase my records
button-keep = Keep them

command-settings = settings
    .description = Your settings and the server's
command-settings-me = me
    .description = See or change your own settings
command-settings-me-boards = boards
    .description = Text boards suit screen readers
command-settings-me-boards-image = image
command-settings-me-boards-text = text
command-settings-me-pings = pings
    .description = Whether Gato pings you when it is your turn
command-settings-server = server
    .description = See the server's settings, or change them with Manage Server
command-settings-server-language = language
    .description = The language of boards
command-settings-server-language-automatic = whoever starts the match
command-settings-server-idle-minutes = idle-minutes
    .description = How long a player may keep another waiting
command-settings-server-allow-channel = allow-channel
    .description = Add a channel to those where games may start
command-settings-server-remove-channel = remove-channel
    .description = Take a channel off that list
command-settings-server-all-channels = all-channels
    .description = Empty the list, so that games may start anywhere
command-settings-erase = erase
    .description = Erase all that Gato keeps about you, after you confirm

refusal-needs-manage-server = Changing the server's settings needs Manage Server. Use `{ COMMAND("settings") } me` for your own.
refusal-too-many-channels = The list holds at most { $limit } channels. Remove one first.

settings-saved = Saved.
settings-mine = Your settings
settings-boards =
    { $asText ->
        [yes] Boards: text
       *[no] Boards: pictures
    }
settings-pings =
    { $on ->
        [yes] Turn pings: on
       *[no] Turn pings: off
    }
settings-server = This server's settings
settings-language = Language of boards: { $language }
settings-channels =
    { COUNT($channels) ->
        [0] Games may start in: any channel
       *[other] Games may start in: { AND($channels) }
    }
settings-idle =
    Idle time in new matches: { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }
settings-confirm-erase = This erases your results, ratings, daily streak and settings in every server, and takes you out of your finished matches. It cannot be undone. A match that you are playing in a channel goes on.
settings-erased = Your records are erased.
settings-kept = Nothing was erased.
