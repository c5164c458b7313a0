import { PermissionFlagsBits, userMention } from "discord.js";
import { closedNote } from "../src/discord/boards.js";
import { type Command, localised } from "../src/discord/command.js";
import { change } from "../src/discord/perform.js";
import { memberHas } from "../src/discord/request.js";
import { respond } from "../src/discord/respond.js";
import { sentence } from "../src/discord/views/components.js";
import { accept } from "../src/engine/result.js";
import { reset as resetTable } from "../src/tables/starting.js";
import { isLive } from "../src/tables/table.js";

export const reset: Command = {
  definition: localised(({ commands }) => commands.reset),

  async run(request) {
    const { services, place, memberId, language } = request;
    const isModerator = memberHas(request, PermissionFlagsBits.ManageMessages);
    const changed = await change(request, place, "post", (table) => resetTable(table, memberId, isModerator));
    if (!changed.ok) return changed;
    const { before, after: resigned } = changed.value;
    if (resigned) {
      // The result is on record now, and the channel is cleared as after any other reset.
      await services.tables.act(place, (table) => accept(table?.id === resigned.id ? undefined : table));
      await services.boards.show(request, "post", { before, after: resigned });
      return undefined;
    }
    if (before && isLive(before))
      services.reporter.background(services.boards.retire(before, closedNote(before)));
    const words = await services.painter.publicWords(before ?? { ...place, language });
    return respond(request, "post", sentence(words.notes.cleared(userMention(memberId))));
  },
};
