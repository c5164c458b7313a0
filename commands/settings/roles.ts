import { roleMention } from "discord.js";
import { sentence } from "../../src/discord/components.js";
import type { AnyRefusal, Handled, Options, Request } from "../../src/discord/request.js";
import { checkRole, type RoleNeeds } from "../../src/discord/roles.js";
import { accept, type Result, refuse } from "../../src/engine/result.js";
import type { Preferences, ServerSettings } from "../../src/hall/preferences.js";

interface Roles extends Pick<ServerSettings, "playersRole" | "championRole"> {
  /** The `players-role` that was just chosen can be given, but a mention of it would notify nobody. */
  readonly isUnpingable: boolean;
}

export async function rolesAfter(
  needs: RoleNeeds,
  guildId: string,
  old: ServerSettings,
  { text }: Options,
): Promise<Result<Roles, AnyRefusal>> {
  const [players, champion, cleared] = [text("players-role"), text("champion-role"), text("clear-role")];
  if (cleared && text(cleared)) return refuse({ reason: "role-both-ways" });
  const playersRole = cleared === "players-role" ? undefined : (players ?? old.playersRole);
  const championRole = cleared === "champion-role" ? undefined : (champion ?? old.championRole);
  if (playersRole && playersRole === championRole) return refuse({ reason: "role-shared" });
  let isUnpingable = false;
  for (const roleId of [players, champion]) {
    if (roleId === undefined) continue;
    const checked = await checkRole(needs, guildId, roleId);
    if (!checked.ok) return refuse({ reason: checked.reason, facts: { role: roleMention(roleId) } });
    isUnpingable ||= roleId === players && !checked.value.isPingable;
  }
  return accept({ playersRole, championRole, isUnpingable });
}

/** Gives `players-role` to a member who lacks it, and takes it from one who has it. */
export async function togglePlayersRole(
  needs: RoleNeeds & { readonly preferences: Preferences },
  request: Request,
): Handled {
  const {
    interaction,
    memberId,
    place: { guildId },
    words,
  } = request;
  request.reply.plan("private");
  const { playersRole } = await needs.preferences.server(guildId);
  if (!guildId || !playersRole) return { reason: "no-players-role" };
  const role = roleMention(playersRole);
  const checked = await checkRole(needs, guildId, playersRole);
  if (!checked.ok) return { reason: checked.reason, facts: { role } };
  const isTaken = !interaction.member?.roles.includes(playersRole);
  await needs.api.setRole(guildId, memberId, playersRole, isTaken);
  return request.answer("private", sentence(words.say("settings-role-toggled", { taken: isTaken, role })));
}
