import { ApplicationCommandOptionType } from "discord.js";
import { allowedHost } from "../../src/discord/allowed-host.js";
import type { Feature } from "../../src/discord/feature.js";
import { gameIn, suggestGames } from "../../src/discord/game-choice.js";
import type { Preferences } from "../../src/hall/preferences.js";
import { type LeaderboardNeeds, showLeaderboard } from "./leaderboard.js";
import { type StatsNeeds, showStats } from "./stats.js";

interface Needs extends LeaderboardNeeds, StatsNeeds {
  readonly preferences: Preferences;
}

function pageIn(field: string | undefined): number {
  return Math.max(0, Number(field) || 0);
}

export const records: Feature<Needs> = {
  name: "records",
  words: new URL("./words/", import.meta.url),
  define: (define) => [
    {
      ...define.command("stats"),
      options: [{ ...define.named("command-stats-member"), type: ApplicationCommandOptionType.User }],
    },
    {
      ...define.command("leaderboard"),
      options: [
        define.game("command-leaderboard-game"),
        {
          ...define.named("command-leaderboard-season"),
          type: ApplicationCommandOptionType.Integer,
          min_value: 1,
        },
      ],
    },
  ],
  serve: (needs) => ({
    commands: {
      stats: (request) =>
        showStats(needs, request, "private", request.options.text("member") ?? request.memberId, 0),
      async leaderboard(request) {
        const { text } = request.options;
        const game = gameIn(request, needs.games);
        if (!game.ok) return game;
        // Where games may not start, Gato puts nothing in front of the channel.
        const manner = (await allowedHost(request, needs.preferences)).ok ? "post" : "private";
        const wanted = {
          game: game.value,
          season: Number(text("season")) || undefined,
          page: 0,
        };
        return showLeaderboard(needs, request, manner, wanted);
      },
    },
    suggestions: { leaderboard: (request) => suggestGames(request, needs.games.values()) },
    pagers: ["stats", "ranks"],
    buttons: {
      stats: (request, [memberId = request.memberId, page]) =>
        showStats(needs, request, "update", memberId, pageIn(page)),
      // The page shows its reader's own rank, so anyone else who turns it gets a copy of their own.
      ranks: (request, [readerId, game = "", page, season]) =>
        showLeaderboard(needs, request, readerId === request.memberId ? "update" : "private", {
          game: needs.games.get(game),
          season: Number(season) || undefined,
          page: pageIn(page),
        }),
    },
  }),
};
