import type { Place, Snapshot } from "../shared/protocol.js";

/** What each member's client would remember: whom it has seen, and which pings were read. */
export class Memory {
  private readonly seen = new Set<string>();

  note({ memberId, channelId, messages, places }: Snapshot): void {
    const users = messages.flatMap((each) => [
      each.author,
      each.interaction_metadata?.user,
      ...each.mentions,
    ]);
    const ping = places.find(({ id }) => id === channelId)?.latestPingId;
    // A message that notified this member reached their client with its mentions, whatever edits came later.
    const pingedAlong = messages.flatMap(({ pinged }) => (pinged.includes(memberId) ? pinged : []));
    for (const id of [memberId, ping, ...pingedAlong, ...users.map((user) => user?.id)])
      this.seen.add(`${memberId} ${id}`);
  }

  /** Ana, Ben and Mo know each other. An extra is a stranger until some message brings their name. */
  knows({ memberId, people }: Snapshot, id: string): boolean {
    return people.find((each) => each.id === id)?.role !== "extra" || this.seen.has(`${memberId} ${id}`);
  }

  hasUnreadPing({ memberId }: Snapshot, { latestPingId }: Place): boolean {
    return latestPingId !== undefined && !this.seen.has(`${memberId} ${latestPingId}`);
  }
}
