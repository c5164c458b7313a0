import { ApplicationCommandOptionType } from "discord.js";
import { type Command, localised } from "../src/discord/command.js";
import { optionsOf } from "../src/discord/request.js";
import { respond } from "../src/discord/respond.js";
import { statsMessage } from "../src/discord/views/records.js";

export const stats: Command = {
  definition: {
    ...localised(({ commands }) => commands.stats),
    options: [
      { ...localised(({ commands }) => commands.stats.member), type: ApplicationCommandOptionType.User },
    ],
  },

  async run(request) {
    const memberId = optionsOf(request).text("member") ?? request.memberId;
    const records = await request.services.store.records.stats(memberId, request.place.guildId);
    return respond(request, "private", statsMessage(memberId, records, request.words));
  },
};
