import { ApplicationCommandOptionType } from "discord.js";
import type { Feature } from "../../src/discord/feature.js";
import type { Illustrator } from "../../src/discord/illustrator.js";
import type { Handled, Request } from "../../src/discord/request.js";
import { isOnPrivateMessage, type Manner } from "../../src/discord/transport/reply.js";
import type { Records } from "../../src/hall/records.js";
import type { Games } from "../../src/kit/view.js";
import { leaderboardMessage, RANKS_ON_A_PAGE, statsMessage } from "./messages.js";

interface Needs {
  readonly games: Games;
  readonly illustrator: Illustrator;
  readonly records: Records;
}

async function showLeaderboard(
  { games, illustrator, records }: Needs,
  request: Request,
  manner: Manner,
  gameId: string | undefined,
  page: number,
): Handled {
  const {
    memberId,
    place: { guildId },
  } = request;
  if (guildId === undefined) return { reason: "server-only" };
  request.reply.plan(manner);
  const game = games.get(gameId ?? "");
  const query = { guildId, game: game?.id, memberId, offset: page * RANKS_ON_A_PAGE, limit: RANKS_ON_A_PAGE };
  const leaderboard = await records.leaderboard(query);
  const isPrivate = manner === "private" || (manner === "update" && isOnPrivateMessage(request.interaction));
  const words = isPrivate ? request.words : await illustrator.publicWords(guildId, request.words.language);
  return request.answer(manner, leaderboardMessage({ memberId, game, page }, leaderboard, words));
}

export const records: Feature<Needs> = {
  name: "records",
  words: new URL("./words/", import.meta.url),
  define: (define) => [
    {
      ...define.command("stats"),
      options: [{ ...define.named("command-stats-member"), type: ApplicationCommandOptionType.User }],
    },
    { ...define.command("leaderboard"), options: [define.game("command-leaderboard-game")] },
  ],
  serve: (needs) => ({
    commands: {
      async stats(request) {
        const memberId = request.options.text("member") ?? request.memberId;
        const played = await needs.records.stats(memberId, request.place.guildId);
        return request.answer("private", statsMessage(memberId, played, needs.games, request.words));
      },
      leaderboard: (request) => showLeaderboard(needs, request, "post", request.options.text("game"), 0),
    },
    buttons: {
      // The page shows its reader's own rank, so anyone else who turns it gets a copy of their own.
      ranks: (request, [readerId, game, page]) =>
        showLeaderboard(
          needs,
          request,
          readerId === request.memberId ? "update" : "private",
          game,
          Math.max(0, Number(page) || 0),
        ),
    },
  }),
};
