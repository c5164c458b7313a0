import type { Person, Place, Snapshot, Viewpoint } from "./shared/protocol.js";
import type { Channel, Member, StandIn } from "./stand-in/index.js";

const MOST_THREADS = 20;

function placeOf({ id, name, server, parent }: Channel): Place {
  if (!server) return { id, name, kind: "private", group: "Private" };
  return { id, name, kind: parent ? "thread" : "channel", group: server.name };
}

/** The playground's people and places: one of each context in which Discord lets an app be used. */
export class Cast {
  private readonly moderator: Member;
  private readonly members: readonly [Member, ...Member[]];
  private readonly rooms: readonly [Channel, ...Channel[]];
  private threadsMade = 0;

  constructor(readonly discord: StandIn) {
    const ana = discord.createMember({ name: "Ana" });
    const ben = discord.createMember({ name: "Ben" });
    this.moderator = discord.createMember({ name: "Mo", permissions: ["ManageMessages", "ManageGuild"] });
    this.members = [ana, ben, this.moderator];
    const home = discord.createServer({ name: "Server with Gato" });
    const away = discord.createServer({ name: "Server without Gato", withBot: false });
    this.rooms = [
      discord.createChannel(home, "games"),
      discord.createChannel(home, "lounge"),
      discord.createChannel(away, "elsewhere"),
      ...this.members.map((member) => discord.createBotDm(member)),
      discord.createGroupChat(this.members, "Group chat"),
    ];
  }

  member(id: string): Member {
    return this.members.find((member) => member.id === id) ?? this.members[0];
  }

  /** Nothing, unless the member can see it. */
  channel(member: Member, id: string): Channel | undefined {
    return this.channelsOf(member).find((channel) => channel.id === id);
  }

  /** The person or channel that an option's value names. */
  mentioned(id: string): Member | Channel | undefined {
    return (
      [...this.members, this.discord.bot].find((each) => each.id === id) ?? this.discord.channels.get(id)
    );
  }

  startThread(channel: Channel): Channel {
    return this.discord.createThread(channel.parent ?? channel, `thread-${++this.threadsMade}`);
  }

  /** Each channel's history is capped, so this caps the whole. */
  dropOldThreads(): void {
    const threads = [...this.discord.channels.values()].filter(({ parent }) => parent);
    for (const thread of threads.slice(0, -MOST_THREADS)) this.discord.deleteChannel(thread);
  }

  snapshot({ memberId, channelId }: Viewpoint): Snapshot {
    const { discord } = this;
    const member = this.member(memberId);
    const channel = this.channel(member, channelId) ?? this.rooms[0];
    return {
      memberId: member.id,
      channelId: channel.id,
      people: [...this.members, discord.bot].map((each) => this.personOf(each)),
      places: this.channelsOf(member).map(placeOf),
      commands: discord.commandsFor(member, channel),
      messages: discord.read(channel, member),
      isBotReady: discord.connectedShards().length > 0 && discord.registeredCommands().length > 0,
    };
  }

  private channelsOf(member: Member): Channel[] {
    return this.rooms
      .filter(({ recipients }) => recipients?.includes(member) ?? true)
      .flatMap((room) => [room, ...this.discord.threadsOf(room)]);
  }

  private personOf(member: Member): Person {
    const { id, user, locale } = member;
    const role = member === this.moderator ? "moderator" : "member";
    return { id, name: user.global_name, locale, role: user.bot ? "bot" : role };
  }
}
