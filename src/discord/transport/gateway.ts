import {
  Client,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  type GatewayReadyDispatchData,
  Options,
} from "discord.js";
import type { Shards } from "../../base/shards.js";
import { StartupError } from "../../base/startup-error.js";
import { Listener, type ListenerEvents } from "./listener.js";
import { restOptions } from "./rest.js";

export interface GatewayEvents extends ListenerEvents {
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
  private readonly client: Client;
  private listener: Listener | undefined;

  constructor(
    private readonly shards: Shards,
    apiUrl: string | undefined,
  ) {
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

  get isUp(): boolean {
    return this.listener?.isUp ?? false;
  }

  async hears(guildId: string | undefined): Promise<boolean> {
    return (await this.listener?.hears(guildId)) ?? false;
  }

  async open(token: string, events: GatewayEvents): Promise<Identity> {
    const { client } = this;
    this.listener = new Listener(client, this.shards, events);
    client.on(Events.ShardError, events.failed);
    client.on(Events.Error, events.failed);

    let onFatal: (error: StartupError) => void;
    const identity = new Promise<Identity>((resolve, reject) => {
      onFatal = reject;
      client.ws.on(GatewayDispatchEvents.Ready, ({ application, user }: GatewayReadyDispatchData) =>
        resolve({ applicationId: application.id, name: user.username }),
      );
    });
    client.on(Events.ShardDisconnect, ({ code }) => onFatal(closedForGood(code)));
    const [known] = await Promise.all([identity, client.login(token)]).catch((error: unknown) => {
      throw loginFailure(error);
    });
    onFatal = events.fatal;
    return known;
  }

  /** Takes no more interactions. Answers under way can still be finished. */
  stopListening(): void {
    this.listener?.stop();
  }

  async close(): Promise<void> {
    this.stopListening();
    await this.client.destroy();
  }
}
