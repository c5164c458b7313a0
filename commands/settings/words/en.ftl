button-erase = Erase my records
button-keep = Keep them
button-players-role = 🔔 Pings on or off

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
command-settings-server-theme = theme
    .description = The look of boards
command-settings-server-theme-classic = Classic
command-settings-server-theme-night = Night
command-settings-server-theme-contrast = High contrast
command-settings-server-daily-channel = daily-channel
    .description = Post each day's puzzle, and yesterday's table, in this channel
command-settings-server-daily-post = daily-post
    .description = False stops the daily post
command-settings-server-tournaments = tournaments
    .description = Who may create tournaments
command-settings-server-tournaments-everyone = everyone
command-settings-server-tournaments-moderators = moderators
command-settings-server-time-zone = time-zone
    .description = Where typed times are read: a city, such as Europe/Madrid
command-settings-server-players-role = players-role
    .description = The role that open challenges and new tournaments ping
command-settings-server-champion-role = champion-role
    .description = The role for whoever won the latest tournament
command-settings-server-clear-role = clear-role
    .description = Stop using one of these roles
command-settings-erase = erase
    .description = Erase all that Gato keeps about you, after you confirm

refusal-needs-manage-server = Changing the server's settings needs Manage Server. Use `{ COMMAND("settings", "me") }` for your own.
refusal-too-many-channels = The list holds at most { $limit } channels. Remove one first.
refusal-no-channel-list = Nothing changed: there is no list, so games may start in any channel. To limit them, add each channel where they may with `allow-channel`.
refusal-channel-not-listed = Nothing changed: { $channel } is not on the list, which holds { AND($channels) }.
refusal-last-channel = Nothing changed: { $channel } is the only channel on the list, and an empty list opens every channel. Add another with `allow-channel`, or open them all with `all-channels:True`.
refusal-channel-both-ways = Nothing changed: a channel cannot be both allowed and removed. Give just one of the two.
refusal-daily-both-ways = Nothing changed: `daily-channel` starts the daily post, and `daily-post:False` stops it. Give just one of the two.
refusal-daily-needs-channel = Nothing changed: the daily post has no channel. Choose one with `daily-channel`.
refusal-daily-needs-gato = Nothing changed: Gato is here only as a member's app, and cannot post by itself. Add it to this server first.
refusal-channel-elsewhere = Nothing changed: that channel is not in this server. Pick one from the list that Discord offers.
refusal-unknown-time-zone = Nothing changed: Gato does not know that time zone. Type a large city near you in English, such as `New York` or `Europe/London`, and pick from the list. An abbreviation or an offset would not follow the clocks when they change.
refusal-role-both-ways = Nothing changed: a role cannot be both chosen and cleared. Give just one of the two.
refusal-role-shared = Nothing changed: anyone can take the players' role, so the champion needs a different one.
refusal-role-gone = Gato cannot give { $role }: this server has no such role. A member with Manage Server can choose another.
refusal-role-automatic = Gato cannot give { $role }: Discord decides who has it. Make a new role for this.
refusal-role-powerful = Gato will not give { $role }: it carries a moderator's powers, in the server or in a channel. An admin can take those off it, or choose a role with none.
refusal-role-needs-permission = Gato cannot give { $role }: it must be in this server, with Manage Roles. An admin can allow that in Server Settings → Roles.
refusal-role-too-high = Gato cannot give { $role }: it stands above Gato's own role. An admin can drag it lower in Server Settings → Roles.
refusal-no-players-role = This server no longer pings a role about games, so there is nothing to turn on or off.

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
settings-confirm-erase = This erases your results, ratings, daily streak and settings in every server, and takes you out of your finished matches. It cannot be undone. A rated match that you are playing counts as resigned; any other goes on.
settings-unchanged = Nothing changed: that is how it was set already.
settings-changed = { $setting } **(changed)**
settings-theme = Theme: { $theme }
settings-daily = The daily puzzle is posted in { $channel }
settings-no-daily = The daily puzzle is not posted
settings-daily-needs = Today's puzzle follows within a minute, unless it has been posted already. If it does not, give Gato View Channel, Send Messages and Attach Files there.
settings-tournaments =
    { $moderated ->
        [yes] Only moderators create tournaments
       *[no] Anyone may create a tournament
    }
settings-time-zone = Time zone: { $zone }
settings-players-role = Players' role: { $role }
settings-champion-role = Champion's role: { $role }
settings-role-unpingable = ⚠️ Gato's pings of the players' role will notify nobody until you let anyone mention that role, or give Gato Mention Everyone.
settings-role-toggled =
    { $taken ->
        [yes] You now have { $role }, and will be pinged about open challenges and new tournaments. Press again to stop.
       *[no] You no longer have { $role }. Press again to take it back.
    }
settings-erase-keeps = To keep play fair, these stay: for a few hours, a code that limits your pings of a role; until the day ends, a mark that you have played today's puzzle; until the season ends, your score against each opponent, under a code in place of your id; and a moderator's decision to hide you from a leaderboard.
settings-erased = Your records are erased.
settings-kept = Nothing was erased.
