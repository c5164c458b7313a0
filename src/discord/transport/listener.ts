import { type APIInteraction, Events, GatewayDispatchEvents, ShardClientUtil } from "discord.js";
import type { Shards } from "../../base/shards.js";
import { type GatewayShard, Pulse } from "./pulse.js";

/** What is used of an event emitter. */
export interface Emitter {
  on(event: string, listener: (...values: unknown[]) => void): unknown;
  off(event: string, listener: (...values: unknown[]) => void): unknown;
}

export interface ListenerEvents {
  interaction(interaction: APIInteraction): void;
  /** Every shard of this process hears Discord, or no longer does, perhaps for `silentFor` milliseconds already. */
  connection(isUp: boolean, silentFor: number): void;
}

/** Hears a discord.js client of any 14.x copy, Gato's own or a host's. */
export class Listener {
  private readonly connected: Set<number>;
  private readonly pulses: ReadonlyMap<number, Pulse>;
  private readonly undo: (() => void)[] = [];

  constructor(
    client: Emitter & { readonly ws: Emitter & { readonly shards: ReadonlyMap<number, GatewayShard> } },
    private readonly shards: Shards,
    events: ListenerEvents,
    connected: readonly number[] = [],
  ) {
    this.connected = new Set(connected);
    this.pulses = new Map(shards.ids.map((id) => [id, new Pulse(() => client.ws.shards.get(id))]));
    const mark = (shardId: number, isUp: boolean): void => {
      const wasUp = this.isUp;
      if (isUp) this.connected.add(shardId);
      else this.connected.delete(shardId);
      if (wasUp !== this.isUp) events.connection(this.isUp, this.pulses.get(shardId)?.silentFor ?? 0);
    };
    // The raw payload has all that we need, whether or not the client knows the server or the channel.
    this.on(client.ws, GatewayDispatchEvents.InteractionCreate, (raw: APIInteraction) =>
      events.interaction(raw),
    );
    for (const event of [GatewayDispatchEvents.Ready, GatewayDispatchEvents.Resumed]) {
      this.on(client.ws, event, (_: unknown, shardId: number) => mark(shardId, true));
    }
    this.on(client, Events.Raw, ({ s }: { s: number }, shardId: number) =>
      this.pulses.get(shardId)?.heard(s),
    );
    this.on(client, Events.ShardReconnecting, (shardId: number) => mark(shardId, false));
    this.on(client, Events.ShardDisconnect, (_: unknown, shardId: number) => mark(shardId, false));
  }

  /** Tracked here because the client's own `isReady()` stays true through a drop. */
  get isUp(): boolean {
    return this.undo.length > 0 && this.connected.size === this.shards.ids.length;
  }

  /** Whether a press in this server would arrive. A dead connection can look open for over a minute, so it asks. */
  async hears(guildId: string | undefined): Promise<boolean> {
    const shardId = guildId === undefined ? 0 : ShardClientUtil.shardIdForGuildId(guildId, this.shards.count);
    return (await this.pulses.get(shardId)?.answers(() => this.isUp)) ?? false;
  }

  /** Takes no more interactions. Answers under way can still be finished. */
  stop(): void {
    for (const undo of this.undo.splice(0)) undo();
  }

  private on(emitter: Emitter, event: string, typed: (...values: never[]) => void): void {
    const listener = typed as (...values: unknown[]) => void;
    emitter.on(event, listener);
    this.undo.push(() => emitter.off(event, listener));
  }
}
