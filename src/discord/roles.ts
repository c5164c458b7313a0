import { PermissionFlagsBits, PermissionsBitField, RESTJSONErrorCodes } from "discord.js";
import { accept, type Result, refuse } from "../engine/result.js";
import type { DiscordApi } from "./transport/api.js";
import { hasCode } from "./transport/errors.js";

const MODERATOR_POWERS = PermissionsBitField.resolve([
  "Administrator",
  "BanMembers",
  "DeafenMembers",
  "KickMembers",
  "ManageChannels",
  "ManageEvents",
  "ManageGuild",
  "ManageGuildExpressions",
  "ManageMessages",
  "ManageNicknames",
  "ManageRoles",
  "ManageThreads",
  "ManageWebhooks",
  "MentionEveryone",
  "ModerateMembers",
  "MoveMembers",
  "MuteMembers",
  "ViewAuditLog",
]);

export interface RoleNeeds {
  readonly api: DiscordApi;
  readonly ownId: () => string | undefined;
}

export interface RoleRefusal {
  readonly reason:
    | "role-gone"
    | "role-automatic"
    | "role-powerful"
    | "role-needs-permission"
    | "role-too-high";
}

/**
 * Whether Gato can give a role, and whether it is safe in any member's hands. Ask before each giving, since a role
 * can be changed after it was chosen.
 */
export async function checkRole(
  { api, ownId }: RoleNeeds,
  guildId: string,
  roleId: string,
): Promise<Result<{ readonly isPingable: boolean }, RoleRefusal>> {
  const read = await Promise.all([
    api.server(guildId),
    api.channelsOf(guildId),
    api.member(guildId, ownId() ?? ""),
  ]).catch((error) => {
    // Gato is not in the server, and was reached as a member's own app.
    if (!hasCode(error, RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.UnknownGuild)) throw error;
  });
  if (!read) return refuse({ reason: "role-needs-permission" });
  const [{ roles }, channels, gato] = read;
  const role = roles.find(({ id }) => id === roleId);
  if (!role) return refuse({ reason: "role-gone" });
  if (role.managed || roleId === guildId) return refuse({ reason: "role-automatic" });

  const everyone = BigInt(roles.find(({ id }) => id === guildId)?.permissions ?? 0);
  const inChannels = channels
    .flatMap((channel) => ("permission_overwrites" in channel && channel.permission_overwrites) || [])
    .flatMap(({ id, allow }) => (id === roleId ? BigInt(allow) : []));
  // A new role starts with the permissions of @everyone, which its holders have anyway.
  if ([BigInt(role.permissions) & ~everyone, ...inChannels].some((granted) => granted & MODERATOR_POWERS))
    return refuse({ reason: "role-powerful" });

  const own = roles.filter(({ id }) => gato.roles.includes(id));
  const permissions = new PermissionsBitField([everyone, ...own.map((each) => BigInt(each.permissions))]);
  if (!permissions.has(PermissionFlagsBits.ManageRoles)) return refuse({ reason: "role-needs-permission" });
  // Of two roles in one position, Discord ranks the older above.
  const isAbove = own.some(
    ({ id, position }) =>
      position > role.position || (position === role.position && BigInt(id) < BigInt(roleId)),
  );
  if (!isAbove) return refuse({ reason: "role-too-high" });
  return accept({ isPingable: role.mentionable || permissions.has(PermissionFlagsBits.MentionEveryone) });
}
