import { type Command, localised } from "../src/discord/command.js";
import { giveHint } from "../src/discord/flows/hint.js";
import { placeOfPlay } from "../src/discord/flows/typed.js";
import { liveMatch } from "../src/tables/players.js";

export const hint: Command = {
  definition: localised(({ commands }) => commands.hint),

  async run(request) {
    const live = liveMatch(await request.services.tables.read((await placeOfPlay(request)).key));
    return live.ok ? giveHint(request, live.value) : live;
  },
};
