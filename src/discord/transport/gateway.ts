import {
  type APIInteraction,
  Client,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  type GatewayReadyDispatchData,
  Options,
  type REST,
} from "discord.js";
import type { Shards } from "../../base/shards.js";
import { StartupError } from "../../base/startup-error.js";
import { restOptions, setupRest } from "./rest.js";

export interface GatewayEvents {
  interaction(interaction: APIInteraction): void;
  /** Every shard of this process hears Discord, or no longer does. */
  connection(isUp: boolean): void;
  failed(error: unknown): void;
  /** Discord closed the connection for good. */
  fatal(error: StartupError): void;
}

export interface Identity {
  readonly applicationId: string;
  readonly name: string;
}

const BAD_TOKEN =
  "Discord refused DISCORD_TOKEN. Press Reset Token on the Bot page of the developer portal, and put the new token in .env.";

function closedForGood(code: number): StartupError {
  if (code === GatewayCloseCodes.AuthenticationFailed) return new StartupError(BAD_TOKEN);
  const isSharding = code === GatewayCloseCodes.InvalidShard || code === GatewayCloseCodes.ShardingRequired;
  const cure = isSharding ? "Check SHARD_COUNT and SHARD_IDS." : "Update Gato, and start it again.";
  return new StartupError(
    `Discord closed the gateway with code ${code} (${GatewayCloseCodes[code]}). ${cure}`,
  );
}

export function loginFailure(error: unknown): StartupError {
  if (error instanceof StartupError) return error;
  const { code, message, status } = error as { code?: unknown; message?: string; status?: number };
  if (status === 401 || code === DiscordjsErrorCodes.TokenInvalid || message === "Authentication failed")
    return new StartupError(BAD_TOKEN);
  return new StartupError(
    `Could not log in to Discord (${message || code}). Check the network, and DISCORD_API_URL if it is set.`,
  );
}

/** The discord.js client. Interactions need no intent, so it asks for none and caches next to nothing. */
export class Gateway {
  /** For registering commands, once the gateway is open. */
  readonly rest: REST;
  private readonly client: Client;
  private readonly connected = new Set<number>();
  private isClosed = false;

  constructor(
    private readonly shards: Shards,
    apiUrl: string | undefined,
  ) {
    this.rest = setupRest(apiUrl, "");
    this.client = new Client({
      intents: [],
      shards: shards.ids,
      shardCount: shards.count,
      rest: restOptions(apiUrl),
      makeCache: Options.cacheWithLimits({ UserManager: 0, GuildMemberManager: 0, MessageManager: 0 }),
    });
  }

  get userId(): string | undefined {
    return this.client.user?.id;
  }

  /** Tracked here because the client's own `isReady()` stays true through a drop. */
  get isUp(): boolean {
    return !this.isClosed && this.connected.size === this.shards.ids.length;
  }

  async open(token: string, events: GatewayEvents): Promise<Identity> {
    const { client } = this;
    this.rest.setToken(token);
    const mark = (shardId: number, isUp: boolean): void => {
      const wasUp = this.isUp;
      if (isUp) this.connected.add(shardId);
      else this.connected.delete(shardId);
      if (wasUp !== this.isUp) events.connection(this.isUp);
    };
    // The raw payload has all that we need, whether or not the client knows the server or the channel.
    client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction: APIInteraction) => {
      if (!this.isClosed) events.interaction(interaction);
    });
    client.ws.on(GatewayDispatchEvents.Resumed, (_: unknown, shardId: number) => mark(shardId, true));
    client.on(Events.ShardReconnecting, (shardId) => mark(shardId, false));
    client.on(Events.ShardError, events.failed);
    client.on(Events.Error, events.failed);

    let onFatal: (error: StartupError) => void;
    const identity = new Promise<Identity>((resolve, reject) => {
      onFatal = reject;
      client.ws.on(
        GatewayDispatchEvents.Ready,
        ({ application, user }: GatewayReadyDispatchData, shardId: number) => {
          mark(shardId, true);
          resolve({ applicationId: application.id, name: user.username });
        },
      );
    });
    client.on(Events.ShardDisconnect, ({ code }, shardId) => {
      mark(shardId, false);
      onFatal(closedForGood(code));
    });
    const [known] = await Promise.all([identity, client.login(token)]).catch((error: unknown) => {
      throw loginFailure(error);
    });
    onFatal = events.fatal;
    return known;
  }

  /** Takes no more interactions. Answers under way can still be finished. */
  stopListening(): void {
    this.isClosed = true;
  }

  async close(): Promise<void> {
    this.stopListening();
    await this.client.destroy();
  }
}
