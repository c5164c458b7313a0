import type { Feature } from "../../src/discord/feature.js";
import type { Parts } from "../parts.js";
import { defineStart } from "./definition.js";
import { readInvitation } from "./invitation.js";

/** `/start`, which asks for a match by typing. */
export const start: Feature<Pick<Parts, "catalogue" | "games" | "ownId" | "starter">> = {
  name: "start",
  words: new URL("./words/", import.meta.url),
  define: (define) => [defineStart(define)],

  serve: ({ catalogue, games, ownId, starter }) => ({
    commands: {
      async start(request) {
        const invitation = readInvitation(request, games, catalogue, ownId());
        return invitation.ok ? starter.start(request, invitation.value) : invitation;
      },
    },
  }),
};
