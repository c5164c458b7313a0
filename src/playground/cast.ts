import { SnowflakeUtil } from "discord.js";
import { Extras } from "./extras.js";
import { type Message, THREAD_CREATED } from "./shared/messages.js";
import type { Person, Place, Snapshot, Viewpoint } from "./shared/protocol.js";
import type { Channel, Member, Role, Server, StandIn } from "./stand-in/index.js";
import { rolesOf } from "./stand-in/places.js";

const MOST_THREADS = 40;
const EXTRAS = ["Cleo", "Dev", "Eva", "Finn", "Gus"];

function placeOf({ id, name, server, parent, archived, messages }: Channel, member: Member): Place {
  const targets = [member.id, ...rolesOf(server, member).map((role) => `&${role.id}`)];
  const latestPingId = messages.findLast(({ pinged }) => pinged.some((each) => targets.includes(each)))?.id;
  if (!server) return { id, name, kind: "private", group: "Private", latestPingId };
  return {
    id,
    name,
    kind: parent ? "thread" : "channel",
    group: server.name,
    isArchived: archived,
    latestPingId,
  };
}

/** The playground's people and places: one of each context in which Discord lets an app be used. */
export class Cast {
  readonly extras: Extras;
  /** The server that has the bot. */
  readonly home: Server;
  private readonly moderator: Member;
  private readonly members: readonly [Member, ...Member[]];
  private readonly rooms: readonly [Channel, ...Channel[]];
  private readonly roles: readonly Role[];
  private threadsMade = 0;

  constructor(readonly discord: StandIn) {
    const ana = discord.createMember({ name: "Ana" });
    const ben = discord.createMember({ name: "Ben" });
    this.moderator = discord.createMember({
      name: "Mo",
      permissions: ["ManageMessages", "ManageGuild"],
    });
    const regulars = [ana, ben, this.moderator] as const;
    this.extras = new Extras(
      discord,
      EXTRAS.map((name) => discord.createMember({ name })),
    );
    this.members = [...regulars, ...this.extras.members];
    const home = discord.createServer({ name: "Server with Gato" });
    this.home = home;
    discord.grantBot(home, ["ManageRoles"]);
    this.roles = [
      discord.createRole(home, { name: "Players" }),
      discord.createRole(home, { name: "Champion" }),
      discord.createRole(home, { name: "Staff", permissions: ["ManageMessages"] }),
    ];
    const away = discord.createServer({ name: "Server without Gato", withBot: false });
    this.rooms = [
      discord.createChannel(home, "games"),
      discord.createChannel(home, "lounge"),
      discord.createChannel(away, "elsewhere"),
      ...this.members.map((member) => discord.createBotDm(member)),
      discord.createGroupChat(regulars, "Group chat"),
    ];
  }

  member(id: string): Member {
    return this.members.find((member) => member.id === id) ?? this.members[0];
  }

  /** Nothing, unless the member can see it. */
  channel(member: Member, id: string): Channel | undefined {
    return this.channelsOf(member).find((channel) => channel.id === id);
  }

  /** The person, role or channel that an option's value names. */
  mentioned(id: string): Member | Role | Channel | undefined {
    return (
      [...this.members, this.discord.bot, ...this.roles].find((each) => each.id === id) ??
      this.discord.channels.get(id)
    );
  }

  moderates(member: Member, channel: Channel): boolean {
    return member === this.moderator && channel.server !== undefined;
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
    const registered = [...discord.registeredCommands(), ...discord.registeredCommands(this.home.id)];
    return {
      memberId: member.id,
      channelId: channel.id,
      people: [...this.members, discord.bot].map((each) => this.personOf(each)),
      roles: this.roles.map(({ id, name, holders }) => ({
        id,
        name,
        holders: [...holders].map((each) => each.id),
      })),
      places: this.channelsOf(member).map((each) => placeOf(each, member)),
      commands: discord.commandsFor(member, channel),
      messages: this.withThreadNotices(channel, discord.read(channel, member)),
      areExtrasActive: this.extras.areActive,
      isBotReady: discord.connectedShards().length > 0 && registered.length > 0,
    };
  }

  private channelsOf(member: Member): Channel[] {
    return this.rooms
      .flatMap((room) => [room, ...this.discord.threadsOf(room)])
      .filter((channel) => this.discord.canSee(member, channel));
  }

  private withThreadNotices(channel: Channel, messages: readonly Message[]): Message[] {
    const notices = this.discord.threadsOf(channel).flatMap(({ id, owner, recipients }): Message[] => {
      if (!owner || recipients) return [];
      const blank = {
        embeds: [],
        components: [],
        attachments: [],
        mentions: [],
        pinged: [],
        flags: 0,
        revision: 0,
      };
      const timestamp = new Date(SnowflakeUtil.timestampFrom(id)).toISOString();
      return [
        {
          ...{ ...blank, timestamp, edited_timestamp: null, channel_id: channel.id, author: owner.user },
          // A thread that starts from a message has that message's id.
          ...{ id: `${id}-thread`, type: THREAD_CREATED, content: `<#${id}>` },
        },
      ];
    });
    return [...messages, ...notices].sort((one, other) => one.timestamp.localeCompare(other.timestamp));
  }

  private personOf(member: Member): Person {
    const { id, user, locale } = member;
    const kind = this.extras.members.includes(member) ? "extra" : "member";
    const role = member === this.moderator ? "moderator" : kind;
    return { id, name: user.global_name, locale, role: user.bot ? "bot" : role };
  }
}
