import { type Command, choiceOption, localised } from "../src/discord/command.js";
import { repost } from "../src/discord/flows/repost.js";
import { optionsOf } from "../src/discord/request.js";
import { respond } from "../src/discord/respond.js";
import { textBoardMessage } from "../src/discord/views/text-board.js";

export const board: Command = {
  definition: {
    ...localised(({ commands }) => commands.board),
    options: [
      choiceOption(
        ({ commands }) => commands.board.format,
        ["image", "text"],
        ({ commands }, format) => commands.board.format[format],
      ),
    ],
  },

  async run(request) {
    if (optionsOf(request).text("format") !== "text") return repost(request);
    const table = await request.services.tables.read(request.place.key);
    if (table?.kind !== "match") return { reason: table ? "challenge-waiting" : "no-match" };
    return respond(request, "private", textBoardMessage(table, request.words));
  },
};
