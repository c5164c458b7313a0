import { InteractionContextType } from "discord.js";
import type { AnyRefusal, Request } from "../../src/discord/request.js";
import type { Level } from "../../src/engine/game.js";
import { accept, type Result, refuse } from "../../src/engine/result.js";
import type { Rival } from "../../src/tables/seating.js";

function userIn({ interaction: { data } }: Request, id: string): { bot?: boolean; name: string } | undefined {
  const resolved = data && "resolved" in data ? data.resolved : undefined;
  const user = resolved && "users" in resolved ? resolved.users?.[id] : undefined;
  const nick = resolved && "members" in resolved ? resolved.members?.[id]?.nick : undefined;
  return user && { bot: user.bot, name: nick ?? user.global_name ?? user.username };
}

/** A member's name, if the request carries it. It is for the names of threads, where a mention will not do. */
export function nameIn(request: Request, id: string): string | undefined {
  if (id !== request.memberId) return userIn(request, id)?.name;
  const { member, user = member?.user } = request.interaction;
  return member?.nick ?? user?.global_name ?? user?.username;
}

/** No rival means that anyone may accept. `ownId` is the bot's. */
export function readRival(
  request: Request,
  { id, isOpen, level }: { readonly id: string | undefined; readonly isOpen: boolean; readonly level: Level },
  ownId: string | undefined,
): Result<Rival | undefined, AnyRefusal> {
  if (isOpen && id !== undefined) return refuse({ reason: "open-with-opponent" });
  if (!isOpen && (id === undefined || id === ownId)) return accept({ kind: "bot", level });
  if (id && userIn(request, id)?.bot) return refuse({ reason: "other-bot" });
  if (request.interaction.context === InteractionContextType.BotDM && id !== request.memberId) {
    return refuse({ reason: "nobody-here" });
  }
  return accept(id === undefined ? undefined : { kind: "member", id });
}
