/** Names are lower case, without spaces, of at most 32 characters; descriptions of at most 100. */
export const commands = {
  start: {
    name: "start",
    description: "Start a game against Gato or another member",
    opponent: { name: "opponent", description: "Whom to challenge. Leave it out to play Gato" },
    open: { name: "open", description: "Let anyone accept the challenge" },
    level: { name: "level", description: "How well Gato plays, when you play Gato (medium if left out)" },
    side: { name: "side", description: "The side that you take" },
    position: {
      name: "position",
      description: "Start from this position, as /board shows it in text format",
    },
  },
  move: {
    name: "move",
    description: "Play a move",
    to: { name: "to", description: "The cell or move, such as b2 or a1-b2" },
  },
  reset: { name: "reset", description: "Clear this channel's game. Against another person, you resign" },
  restart: { name: "restart", description: "Start the same game again on a fresh board" },
  board: {
    name: "board",
    description: "Show the board again",
    format: {
      name: "format",
      description: "A picture for everyone, or text and the whole log for you alone",
      image: "image",
      text: "text",
    },
  },
  help: {
    name: "help",
    description: "How to play",
    game: { name: "game", description: "The game whose rules you want" },
  },
  hint: { name: "hint", description: "See the best move, when you play Gato or yourself" },
  review: {
    name: "review",
    description: "Step through a finished match and see where it turned",
    match: { name: "match", description: "One of your recent matches (the latest if left out)" },
  },
  daily: { name: "daily", description: "Today's Trap the Cat puzzle, the same for everyone" },
  stats: {
    name: "stats",
    description: "Wins, draws, losses and ratings",
    member: { name: "member", description: "Whose record to show (yours if left out)" },
  },
  leaderboard: {
    name: "leaderboard",
    description: "This server's ratings",
    game: { name: "game", description: "One game (all of them together if left out)" },
  },
  settings: {
    name: "settings",
    description: "Your settings and the server's",
    me: {
      name: "me",
      description: "See or change your own settings",
      boards: {
        name: "boards",
        description: "Text boards suit screen readers",
        image: "image",
        text: "text",
      },
      pings: { name: "pings", description: "Whether Gato pings you when it is your turn" },
    },
    server: {
      name: "server",
      description: "See the server's settings, or change them with Manage Server",
      language: {
        name: "language",
        description: "The language of boards",
        automatic: "whoever starts the match",
      },
      idleMinutes: { name: "idle-minutes", description: "How long a player may keep another waiting" },
      allowChannel: { name: "allow-channel", description: "Add a channel to those where games may start" },
      removeChannel: { name: "remove-channel", description: "Take a channel off that list" },
      allChannels: { name: "all-channels", description: "Empty the list, so that games may start anywhere" },
    },
    erase: { name: "erase", description: "Erase all that Gato keeps about you, after you confirm" },
  },
};

export const help = {
  intro:
    "Board games for two. Use `/start` to play Gato or to challenge someone, then tap a button for each move.",
  commands: "Commands",
  chooseGame: "Press a game for its rules.",
  start: (subcommand: string): string => `Play it with \`/start ${subcommand}\`.`,
};
