import type { Records } from "../hall/records.js";
import type { Games } from "../kit/view.js";
import { checkFields, checkValue, ID, isWhole, oneOf } from "./arguments.js";
import type { Gato } from "./types.js";

const DEFAULT_LIMIT = 10;
const MAX_LIMIT = 1000;

/** What `/stats` and `/leaderboard` show, as data. */
export function standingsOf(records: Records, games: Games): Pick<Gato, "stats" | "leaderboard"> {
  return {
    async stats(userId, query = {}) {
      checkValue("gato.stats's userId", userId, ID);
      checkFields("gato.stats", query, { guildId: ID, game: oneOf([...games.keys()]) });
      const { guildId, game } = query;
      const played = (await records.stats(userId, guildId)).filter(
        (each) => each.game === (game ?? each.game),
      );
      const total = (field: "wins" | "draws" | "losses"): number =>
        played.reduce((sum, each) => sum + each[field], 0);
      const overall =
        guildId && !game
          ? await records.leaderboard({ guildId, memberId: userId, offset: 0, limit: 1 })
          : undefined;
      const rating = (game ? played[0]?.rating : overall?.own?.rating) ?? null;
      return { wins: total("wins"), draws: total("draws"), losses: total("losses"), rating };
    },

    async leaderboard(guildId, query = {}) {
      checkValue("gato.leaderboard's guildId", guildId, ID);
      checkFields("gato.leaderboard", query, {
        game: oneOf([...games.keys()]),
        limit: [
          (value) => isWhole(value) && Number(value) <= MAX_LIMIT,
          `a whole number from 1 to ${MAX_LIMIT}`,
        ],
      });
      const { game, limit = DEFAULT_LIMIT } = query;
      const { standings } = await records.leaderboard({ guildId, game, offset: 0, limit });
      return standings.map(({ memberId, rating, provisional }) => ({
        userId: memberId,
        rating,
        provisional,
      }));
    },
  };
}
