import { type Command, gameOption, localised } from "../src/discord/command.js";
import { showOverview, showRules } from "../src/discord/flows/help.js";
import { optionsOf } from "../src/discord/request.js";
import { isGameId } from "../src/games/index.js";

export const help: Command = {
  definition: {
    ...localised(({ commands }) => commands.help),
    options: [gameOption(({ commands }) => commands.help.game)],
  },

  run(request) {
    const game = optionsOf(request).text("game");
    return isGameId(game) ? showRules(request, game) : showOverview(request);
  },
};
