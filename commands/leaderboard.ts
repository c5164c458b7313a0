import { type Command, gameOption, localised } from "../src/discord/command.js";
import { showLeaderboard } from "../src/discord/flows/leaderboard.js";
import { optionsOf } from "../src/discord/request.js";
import { isGameId } from "../src/games/index.js";

export const leaderboard: Command = {
  definition: {
    ...localised(({ commands }) => commands.leaderboard),
    options: [gameOption(({ commands }) => commands.leaderboard.game)],
  },

  run(request) {
    const game = optionsOf(request).text("game");
    return showLeaderboard(request, "post", isGameId(game) ? game : undefined, 0);
  },
};
