import type { Feature, Handlers } from "../../src/discord/feature.js";
import { Cards } from "./cards.js";
import { definition } from "./definition.js";
import { Desk } from "./desk.js";
import { Director } from "./director.js";
import type { Parts } from "./parts.js";
import { Register } from "./register.js";
import { withoutMember } from "./rules/steps.js";
import { FEATURE } from "./rules/tables.js";
import { boardExtras } from "./views/board.js";

function serve(parts: Parts): Handlers {
  const register = new Register(parts);
  const cards = new Cards(parts, register);
  const director = new Director(parts, register, cards);
  const desk = new Desk(parts, register, cards, director);
  parts.hall.subscribe(director.changed);
  return {
    commands: { tournament: desk.command },
    buttons: {
      "tournament-join": desk.join,
      "tournament-leave": desk.unjoin,
      "tournament-standings": desk.standings,
    },
    boardExtras,
    chore: () => director.chore(),
    stop: () => director.stop(),

    async profile(memberId, guildId, words) {
      const titles = await register.titlesOf(memberId, guildId);
      return [...new Set(titles)].map((id) => {
        const game = parts.games.get(id);
        const count = titles.filter((title) => title === id).length;
        return words.say("tournament-titles", { game: game ? words.of(game).say("name") : id, count });
      });
    },

    async forget(memberId) {
      for (const tournament of await register.naming(memberId)) {
        await register.update(tournament, (held) => withoutMember(held, memberId));
        // Their game must be off its board before their records go. Another shard sees to its own.
        if (director.isWatching(tournament.channelId)) await director.visit(tournament.channelId);
      }
    },
  };
}

export const tournament: Feature<Parts> = {
  name: FEATURE,
  words: new URL("./words/", import.meta.url),
  define: (define) => [definition(define)],
  serve,
};
