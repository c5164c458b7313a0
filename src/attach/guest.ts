import {
  type APIInteraction,
  GatewayDispatchEvents,
  type GatewayReadyDispatchData,
  InteractionType,
} from "discord.js";
import { StartupError } from "../base/startup-error.js";
import { SECOND } from "../base/time.js";
import { within } from "../base/within.js";
import { Listener } from "../discord/transport/listener.js";
import { type Route, setupRest } from "../discord/transport/rest.js";
import { App, type AppOptions } from "../gato.js";
import type { Change } from "../hall/change.js";
import type { HostClient } from "./types.js";

/** How long an interaction that comes during the start waits for it. After that it could not be answered. */
const HOLD = 2.5 * SECOND;

export interface GuestOptions extends Omit<AppOptions, "token" | "apiUrl" | "route" | "shards"> {
  readonly register: boolean;
  changed(change: Change): unknown;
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
    await this.app?.stop();
  }

  private async start(applicationId: string, connected?: readonly number[]): Promise<void> {
    const { client, options } = this;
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
    const [restored, namesFree] = [gate(), gate()];
    const hear = async (interaction: APIInteraction): Promise<void> => {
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

    app.parts.hall.subscribe(options.changed);
    await Promise.all([app.restore(), app.parts.api.keepWarm()]);
    app.connectionChanged(listener.isUp);
    restored.open();
    const rest = setupRest(apiUrl, token, route);
    if (options.register)
      await app.register(rest, applicationId, undefined, {
        hostRest: client.rest,
        namesAreFree: namesFree.open,
      });
    await app.open(rest, { applicationId });
  }
}
