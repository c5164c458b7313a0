import { Definer } from "../../src/discord/definitions.js";
import type { Feature } from "../../src/discord/feature.js";
import { gameIn, suggestGames } from "../../src/discord/game-choice.js";
import type { Parts } from "../parts.js";
import { invitationFor } from "../starting/wish.js";
import { defineStart, gamesWithSubcommands } from "./definition.js";
import { readWish, sideChoices } from "./options.js";

/** `/start`, which asks for a match by typing. */
export const start: Feature<Pick<Parts, "catalogue" | "games" | "ownId" | "starter">> = {
  name: "start",
  words: new URL("./words/", import.meta.url),
  define: (define) => [defineStart(define)],

  serve({ catalogue, games, ownId, starter }) {
    let own: Set<string> | undefined;
    return {
      commands: {
        async start(request) {
          const wish = readWish(request, games, catalogue);
          const invitation = wish.ok ? invitationFor(request, wish.value, ownId()) : wish;
          return invitation.ok ? starter.start(request, invitation.value) : invitation;
        },
      },
      suggestions: {
        async start(request) {
          if (request.options.focused === "side") {
            const game = gameIn(request, games);
            return game.ok && game.value ? sideChoices(game.value, request) : [];
          }
          own ??= gamesWithSubcommands(new Definer(catalogue, games));
          return suggestGames(
            request,
            [...games.values()].filter(({ id }) => !own?.has(id)),
          );
        },
      },
    };
  },
};
