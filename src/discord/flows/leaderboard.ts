import type { GameId } from "../../games/index.js";
import type { Handled, Request } from "../request.js";
import { respond } from "../respond.js";
import { isOnPrivateMessage, type Manner } from "../transport/reply.js";
import { leaderboardMessage, RANKS_ON_A_PAGE } from "../views/records.js";

export async function showLeaderboard(
  request: Request,
  manner: Manner,
  game: GameId | undefined,
  page: number,
): Handled {
  const {
    services,
    memberId,
    language,
    place: { guildId },
  } = request;
  if (guildId === undefined) return { reason: "server-only" };
  request.reply.plan(manner);
  const query = { guildId, game, memberId, offset: page * RANKS_ON_A_PAGE, limit: RANKS_ON_A_PAGE };
  const leaderboard = await services.store.records.leaderboard(query);
  const isPrivate = manner === "private" || (manner === "update" && isOnPrivateMessage(request.interaction));
  const words = isPrivate ? request.words : await services.painter.publicWords({ guildId, language });
  return respond(request, manner, leaderboardMessage({ memberId, game, page }, leaderboard, words));
}
