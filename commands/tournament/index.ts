import type { Feature, Handlers } from "../../src/discord/feature.js";
import { suggestGames } from "../../src/discord/game-choice.js";
import { Cards } from "./cards.js";
import { ChampionRole } from "./champion-role.js";
import { definition } from "./definition.js";
import { Desk } from "./desk.js";
import { Director } from "./director.js";
import { Ending } from "./ending.js";
import { History } from "./history.js";
import { Notices } from "./notices.js";
import type { Parts } from "./parts.js";
import { Register } from "./register.js";
import { Results } from "./results.js";
import { withoutMember } from "./rules/steps.js";
import { FEATURE } from "./rules/tables.js";
import { SignUps } from "./sign-ups.js";
import { titlesOf } from "./titles.js";
import { boardExtras } from "./views/board.js";

function serve(parts: Parts): Handlers {
  const register = new Register(parts);
  const history = new History(parts);
  const championRole = new ChampionRole(parts);
  const cards = new Cards(parts, register);
  const notices = new Notices(parts, cards);
  const signUps = new SignUps(parts, register, notices);
  const ending = new Ending(parts, register, history, championRole, notices);
  const director = new Director(parts, { register, cards, notices, signUps, ending });
  const desk = new Desk(parts, register, cards, signUps, director);
  const results = new Results(register, history, cards, director);
  parts.hall.subscribe(director.changed);
  return {
    commands: {
      tournament(request) {
        const { subcommand } = request.options;
        if (subcommand === "standings") return results.standings(request, []);
        return subcommand === "history" ? results.past(request, []) : desk.command(request);
      },
    },
    suggestions: { tournament: (request) => suggestGames(request, parts.games.values()) },
    pagers: ["tournament-standings", "tournament-history"],
    buttons: {
      "tournament-join": desk.join,
      "tournament-leave": desk.unjoin,
      "tournament-here": desk.checkIn,
      "tournament-standings": results.standings,
      "tournament-history": results.past,
    },
    boardExtras: (table, words) =>
      boardExtras(
        table,
        words,
        async ({ channelId, tournamentId: id }) =>
          (await register.recall({ channelId, id })) ?? history.read(table.guildId, id),
      ),
    chore: () => director.chore(),
    stop: () => director.stop(),

    async profile(memberId, guildId, words) {
      const titles = await titlesOf(parts, memberId, guildId);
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
      await history.forget(memberId);
      await championRole.forget(memberId);
    },
  };
}

export const tournament: Feature<Parts> = {
  name: FEATURE,
  words: new URL("./words/", import.meta.url),
  define: (define) => [definition(define)],
  serve,
};
