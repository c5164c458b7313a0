import { createHash } from "node:crypto";

/**
 * Names two members' meetings in a server, in either order. It is a digest because it outlives erasing,
 * which would otherwise make a second account new again. Stored, so it never changes.
 */
export function pairKey(guildId: string, memberIds: readonly string[]): string {
  return createHash("sha256")
    .update([guildId, ...memberIds.toSorted()].join(" "))
    .digest("base64url")
    .slice(0, 22);
}
