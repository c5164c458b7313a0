import { readTableRef } from "../../src/discord/button-id.js";
import type { ButtonHandler, Feature } from "../../src/discord/feature.js";
import { refusalIn } from "../../src/discord/request.js";
import type { Records } from "../../src/hall/records.js";
import type { Catalogue } from "../../src/locales/catalogue.js";
import { defineStart } from "./definition.js";
import { readInvitation } from "./invitation.js";
import { Starter, type StarterNeeds } from "./starter.js";

interface Needs extends StarterNeeds {
  readonly catalogue: Catalogue;
  /** The bot's own user id, which need not be its application's. */
  readonly ownId: () => string | undefined;
  readonly records: Records;
}

/** `/start`, challenges, rematches, and what to do when the channel is busy. */
export const start: Feature<Needs> = {
  name: "start",
  words: new URL("./words/", import.meta.url),
  define: (define) => [defineStart(define)],

  serve(needs) {
    const { actAndShow, catalogue, games, ownId, preferences, records } = needs;
    const starter = new Starter(needs);
    const answerChallenge =
      (kind: "accept" | "decline" | "withdraw"): ButtonHandler =>
      async (request, fields) => {
        request.reply.plan("update");
        const { idleMinutes } = await preferences.server(request.place.guildId);
        const at = { id: readTableRef(fields).id };
        return refusalIn(await actAndShow(request, "update", request.place, { kind, idleMinutes, at }));
      };
    return {
      commands: {
        async start(request) {
          const invitation = readInvitation(request, games, catalogue, ownId());
          return invitation.ok ? starter.start(request, invitation.value) : invitation;
        },
      },
      buttons: {
        accept: answerChallenge("accept"),
        decline: answerChallenge("decline"),
        withdraw: answerChallenge("withdraw"),
        thread: (request, fields) => starter.startKept(request, fields, "thread"),
        replace: (request, fields) => starter.startKept(request, fields, "instead"),
        async again(request, fields) {
          const { id, argument } = readTableRef(fields);
          const ended = await records.match(id);
          if (!ended) return { reason: "unknown-match" };
          return starter.again(
            request,
            ended,
            ended.setup.game.bot.levels.find((level) => level === argument),
          );
        },
      },
    };
  },
};
