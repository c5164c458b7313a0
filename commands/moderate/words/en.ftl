command-moderate = moderate
    .description = Void a match, hide a member from the leaderboards, or begin a season
command-moderate-void = void
    .description = Void one of a member's finished matches, and put the ratings right
command-moderate-hide = hide
    .description = Take a member off this server's leaderboards
command-moderate-unhide = unhide
    .description = Put a member back on this server's leaderboards
command-moderate-season = season
    .description = Start everyone's rating afresh, and keep the old leaderboards
command-moderate-member = member
    .description = Whom this is about

moderate-button-cancel = Cancel
moderate-button-void = Void the match
moderate-button-hide = Take them off
moderate-button-unhide = Put them back
moderate-button-season = Begin season { $season }
moderate-cancelled = Nothing was changed.

moderate-which-match = Which match of { $member } should be void? The newest comes first.
moderate-choose = Choose a match
moderate-ask-void = Void this match? It changed no rating, and will no longer count among wins, draws and losses. This cannot be undone.
moderate-ask-void-rated = Void this match? It will no longer count, and the ratings are worked out again without it. This cannot be undone.
moderate-voided = The match is void, and no longer counts for either player.
moderate-void-unheard = Gato could not announce the void in this channel, so nothing was changed. Try again, or in another channel.
moderate-void-news = { $moderator } has voided this match, which no longer counts:
moderate-void-is-public = It is announced with your name, here and where the match was played.

moderate-ask-hide = Take { $member } off this server's leaderboards and daily tables? They can still play, and their matches are still rated.
moderate-ask-unhide = Put { $member } back on this server's leaderboards and daily tables, with the ratings that they have now?
moderate-hidden = { $member } is off the leaderboards. To undo it, use `{ COMMAND("moderate", "unhide") }`.
moderate-unhidden = { $member } is back on the leaderboards.

moderate-ask-season = Begin season { $season }? Every rating in this server starts afresh, and this channel is told. The leaderboards of season { $old } are kept, and so are wins, draws and losses. This cannot be undone.
moderate-season-begun = Season { $season } has begun.
moderate-season-had-begun = Season { $season } had already begun, so nothing was changed.
moderate-season-news = **{ $moderator } has begun season { $season }**, and every rating starts afresh. See how the last one ended with `{ COMMAND("leaderboard") } season:{ $old }`.

refusal-moderate-needs-permission = Moderating needs Manage Messages. Ask one of this server's moderators.
refusal-nothing-to-void = { $member } has no finished match against another member here that could be voided. To end a live match with no result, use `{ COMMAND("reset") }` in its channel.
refusal-void-gone = That match is void already, or no longer on record. Nothing was changed.
refusal-member-hidden = { $member } is off the leaderboards already. To put them back, use `{ COMMAND("moderate", "unhide") }`.
refusal-member-not-hidden = { $member } has not been taken off the leaderboards, so there is nothing to undo.
