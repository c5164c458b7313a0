import {
  type APIInteraction,
  GatewayDispatchEvents,
  type GatewayReadyDispatchData,
  InteractionType,
} from "discord.js";
import { LRUCache } from "lru-cache";
import { StartupError } from "../base/startup-error.js";
import { SECOND } from "../base/time.js";
import { within } from "../base/within.js";
import { Listener } from "../discord/transport/listener.js";
import { type Route, setupRest } from "../discord/transport/rest.js";
import { App, type AppOptions } from "../gato.js";
import type { Courier } from "./courier.js";
import { answeredBy, type HostWish, startFor } from "./starting.js";
import type { HostClient, HostInteraction, StartResult } from "./types.js";

/** How long an interaction that comes during the start waits for it. After that it could not be answered. */
const HOLD = 2.5 * SECOND;

/** A host hands an interaction over within moments, so only the latest need be kept. */
const INTERACTIONS_KEPT = 2000;

export interface GuestOptions extends Omit<AppOptions, "token" | "apiUrl" | "route" | "shards"> {
  readonly register: boolean;
  readonly courier: Courier;
}

function gate(): { readonly opened: Promise<void>; open(): void } {
  let open = (): void => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { opened, open };
}

/** Gato on a client that is not its own. It starts once the host has logged in. */
export class Guest {
  readonly started: Promise<void>;
  private app: App | undefined;
  private listener: Listener | undefined;
  private stopWaiting = (): void => {};
  private readonly restored = gate();
  /** Interactions as Discord sent them, for `startMatch`, which is given discord.js's object. */
  private readonly heard = new LRUCache<string, APIInteraction>({ max: INTERACTIONS_KEPT });

  constructor(
    private readonly client: HostClient,
    private readonly options: GuestOptions,
  ) {
    const { application, ws } = client;
    this.started = application
      ? this.start(application.id)
      : new Promise((resolve, reject) => {
          const onReady = (ready: unknown, shardId: unknown): void => {
            ws.off(GatewayDispatchEvents.Ready, onReady);
            this.stopWaiting = () => {};
            resolve(this.start((ready as GatewayReadyDispatchData).application.id, [shardId as number]));
          };
          ws.on(GatewayDispatchEvents.Ready, onReady);
          this.stopWaiting = () => {
            ws.off(GatewayDispatchEvents.Ready, onReady);
            reject(new StartupError("Gato was closed before the client logged in."));
          };
        });
  }

  async stop(): Promise<void> {
    this.stopWaiting();
    this.listener?.stop();
    this.heard.clear();
    await this.app?.stop();
    await this.options.courier.stop();
  }

  async startMatch(given: HostInteraction, wish: HostWish): Promise<StartResult> {
    await Promise.race([this.restored.opened, this.started]);
    const { app } = this;
    const interaction = this.heard.get(given.id);
    if (!app || !interaction) {
      throw new TypeError(
        "gato.start's interaction must be a recent one of this client, given once and before close().",
      );
    }
    this.heard.delete(given.id);
    const result = await startFor(app.parts, wish, (handle) =>
      app.serve(interaction, handle, answeredBy(given)),
    );
    // Without this, discord.js refuses the host's own follow-ups.
    given.replied = true;
    return result;
  }

  private async start(applicationId: string, connected?: readonly number[]): Promise<void> {
    const { client, options, restored } = this;
    // By the login, discord.js has turned "auto" and a lone number into a list.
    const shards = { count: client.options.shardCount ?? 1, ids: client.options.shards as number[] };
    const token = client.token ?? "";
    const { api: apiUrl, headers, makeRequest } = client.rest.options as Required<Route> & { api: string };
    const route = { headers, makeRequest, agent: (client.rest.agent ?? null) as Route["agent"] };
    const app = new App(
      { ...options, token, apiUrl, route, shards },
      {
        isGuest: true,
        isUp: () => listener.isUp,
        hears: (guildId) => listener.hears(guildId),
        ownId: () => client.user?.id,
      },
    );
    const namesFree = gate();
    const hear = async (interaction: APIInteraction): Promise<void> => {
      if (interaction.type !== InteractionType.ApplicationCommandAutocomplete)
        this.heard.set(interaction.id, interaction);
      const isNamed = interaction.type !== InteractionType.MessageComponent && options.register;
      // Gato registers no command in a server, so that one is the host's, whatever its name.
      if (isNamed && interaction.data && "guild_id" in interaction.data && interaction.data.guild_id) return;
      if (await within(HOLD, (isNamed ? namesFree : restored).opened)) app.hear(interaction);
    };
    const listener: Listener = new Listener(
      client,
      shards,
      { interaction: (interaction) => void hear(interaction), connection: app.connectionChanged },
      connected ?? shards.ids,
    );
    this.app = app;
    this.listener = listener;

    app.parts.hall.subscribe(({ before, after, ended }) => {
      if (ended || before?.id !== after?.id) options.courier.wake();
    });
    await Promise.all([app.restore(), app.parts.api.keepWarm()]);
    app.connectionChanged(listener.isUp);
    restored.open();
    options.courier.start(shards);
    const rest = setupRest(apiUrl, token, route);
    if (options.register)
      await app.register(rest, applicationId, undefined, {
        hostRest: client.rest,
        namesAreFree: namesFree.open,
      });
    await app.open(rest, { applicationId });
  }
}
