import type { Logger } from "pino";
import { features as builtInFeatures } from "../commands/index.js";
import type { Shards } from "./base/shards.js";
import type { StartupError } from "./base/startup-error.js";
import { type Clock, SECOND } from "./base/time.js";
import { within } from "./base/within.js";
import { Admission, type AdmissionLimits, DEFAULT_ADMISSION } from "./discord/admission.js";
import { type ActAndShow, actAndShowOn } from "./discord/board/act.js";
import { Boards } from "./discord/board/boards.js";
import { Chores } from "./discord/chores.js";
import { type CommandDefinition, Definer } from "./discord/definitions.js";
import {
  commandsOf,
  type Feature,
  featureOf,
  type Handlers,
  type RunningFeatures,
} from "./discord/feature.js";
import { Illustrator } from "./discord/illustrator.js";
import { type Counters, Reporter } from "./discord/reporter.js";
import { Router } from "./discord/router.js";
import { DiscordApi } from "./discord/transport/api.js";
import { Gateway } from "./discord/transport/gateway.js";
import { inviteUrl, registerCommands } from "./discord/transport/registration.js";
import { games as listedGames } from "./games/index.js";
import { Hall } from "./hall/hall.js";
import { runningTime } from "./hall/outages.js";
import type { Games } from "./kit/view.js";
import { Catalogue } from "./locales/catalogue.js";
import { SearchPool } from "./search/pool.js";
import type { Store } from "./store/open.js";
import { HOUSE } from "./tables/action.js";

/** How long a stop waits for answers under way. Whatever is cut off is in the journal. */
const GRACE = 3 * SECOND;

export const builtInGames: Games = new Map(Object.entries(listedGames));
const LIST_OF_GAMES = new URL(
  `./games/index.${import.meta.url.endsWith(".ts") ? "ts" : "js"}`,
  import.meta.url,
);

/** All that a feature can ask for. Each names the few that it needs, and sees no others. */
export interface Parts extends Pick<Store, "daily" | "documents" | "preferences" | "records"> {
  readonly actAndShow: ActAndShow;
  readonly api: DiscordApi;
  readonly boards: Boards;
  readonly catalogue: Catalogue;
  readonly clock: Clock;
  readonly features: RunningFeatures;
  readonly games: Games;
  readonly hall: Hall;
  readonly illustrator: Illustrator;
  readonly operator: { readonly privacyUrl?: string | undefined; readonly contact?: string | undefined };
  /** The bot's own user id, which need not be its application's. */
  readonly ownId: () => string | undefined;
  readonly reporter: Reporter;
  readonly search: SearchPool;
  readonly shards: Shards;
}

/** What Gato offers, which also decides its commands. */
export interface Offering {
  readonly games?: Games | undefined;
  readonly features?: readonly Feature<Parts>[] | undefined;
  readonly prefix?: string | undefined;
  /** A folder of the host's own sentences. */
  readonly words?: string | undefined;
}

export interface BotOptions extends Offering {
  readonly token: string;
  readonly apiUrl?: string | undefined;
  readonly guildId?: string | undefined;
  readonly shards: Shards;
  /** The caller closes it, after `stop`. */
  readonly store: Store;
  readonly logger: Logger;
  readonly metrics: Counters & { watch(gauges: { liveMatches(): number; queueDepth(): number }): void };
  readonly operator?: Parts["operator"] | undefined;
  /** The modules of the plug-ins among `games`, for the workers. */
  readonly pluginUrls?: readonly string[] | undefined;
  readonly clock?: Clock | undefined;
  /** See `runningTime`. A `clock` that is given stands in for it. */
  readonly uptime?: Clock | undefined;
  readonly limits?: Partial<AdmissionLimits & { readonly maxLive: number }>;
  /** Discord closed the connection for good, as it does when the token is reset. */
  readonly onFatal: (error: StartupError) => void;
}

export interface RunningBot {
  readonly name: string;
  readonly inviteUrl: string;
  readonly parts: Parts;
  isHealthy(): boolean;
  /** Does now what the timers do by themselves. */
  sweep(): Promise<void>;
  /** Resolves once nothing is under way. */
  settled(): Promise<void>;
  stop(): Promise<void>;
}

function catalogueOf({ features = builtInFeatures, prefix, words }: Offering): Catalogue {
  return new Catalogue({ phrasebooks: features.map((feature) => feature.words), prefix, overrides: words });
}

export function commandDefinitions(
  guildOnly: boolean,
  offering: Offering = {},
  catalogue = catalogueOf(offering),
): CommandDefinition[] {
  const { games = builtInGames, features = builtInFeatures } = offering;
  return commandsOf(features, new Definer(catalogue, games), guildOnly);
}

function assemble(options: BotOptions, ownId: Parts["ownId"]): Parts {
  const { store, shards, games = builtInGames, clock = Date.now, operator = {}, pluginUrls = [] } = options;
  const reporter = new Reporter(options.logger, options.metrics);
  const catalogue = catalogueOf(options);
  const features = new Map<string, Handlers>();
  const workerGames = [LIST_OF_GAMES, ...pluginUrls];
  const search = new SearchPool({
    games,
    workerGames,
    onFailure: (error) => reporter.failed("search", error),
  });
  const hall = new Hall({
    journal: store.journal,
    search,
    clock,
    uptime: options.uptime ?? options.clock ?? runningTime(),
    maxLive: options.limits?.maxLive,
    sequel: (ended, when) => featureOf(features, ended)?.sequel?.(ended, when),
    onTrouble: (error) => reporter.caught(error),
  });
  const api = new DiscordApi(options.apiUrl, options.token, { clock });
  const illustrator = new Illustrator(store.preferences, catalogue, reporter);
  const shared = { api, catalogue, clock, features, hall, illustrator, reporter };
  const boards = new Boards({
    ...shared,
    onChannelGone: (table) =>
      reporter.background(hall.act(table, { kind: "clear", by: HOUSE, at: { id: table.id } })),
  });
  hall.subscribe(boards.changed);
  const { daily, documents, preferences, records } = store;
  const parts = {
    ...{ ...shared, boards, games, operator, ownId, search, shards },
    ...{ daily, documents, preferences, records, actAndShow: actAndShowOn(hall, boards) },
  };
  const offered: readonly Feature<Parts>[] = options.features ?? builtInFeatures;
  for (const feature of offered) features.set(feature.name, feature.serve(parts));
  return parts;
}

/** Fills the Map from the journal, logs in and registers the commands. Throws a `StartupError` if it cannot. */
export async function startBot(options: BotOptions): Promise<RunningBot> {
  const { logger, shards, prefix = "" } = options;
  const gateway = new Gateway(shards, options.apiUrl);
  const parts = assemble(options, () => gateway.userId);
  const { catalogue, features, hall, reporter, search } = parts;
  const admission = new Admission({ ...DEFAULT_ADMISSION, ...options.limits });
  const router = new Router({ ...parts, admission, prefix, isGuest: false });
  const chores = new Chores(features, reporter, () => gateway.isUp);
  options.metrics.watch({ liveMatches: () => hall.size, queueDepth: () => search.depth });

  const settled = async (): Promise<void> => {
    while (!hall.work.isIdle || !reporter.work.isIdle)
      await Promise.all([hall.work.settled(), reporter.work.settled()]);
  };
  const sweep = async (): Promise<void> => {
    await hall.tick();
    await chores.run();
  };
  const stop = async (): Promise<void> => {
    gateway.stopListening();
    chores.stop();
    await hall.stop();
    await within(GRACE, settled());
    await Promise.all([search.close(), gateway.close()]);
  };

  try {
    await hall.start(shards);
    logger.info({ liveMatches: hall.size }, "Restored the live matches");
    const { applicationId, name } = await gateway.open(options.token, {
      interaction: (interaction) => reporter.background(router.route(interaction)),
      connection: (isUp) => hall.connectionChanged(isUp),
      failed: (error) => reporter.failed("gateway", error),
      fatal: options.onFatal,
    });
    const definitions = (guildOnly: boolean): CommandDefinition[] =>
      commandDefinitions(guildOnly, options, catalogue);
    // Commands belong to the application, so of several processes only the one with shard 0 registers them.
    if (shards.ids.includes(0))
      await registerCommands(gateway.rest, applicationId, options.guildId, definitions, logger);
    chores.start();
    reporter.background(sweep());
    return {
      name,
      inviteUrl: inviteUrl(applicationId),
      parts,
      isHealthy: () => gateway.isUp && hall.isStoring,
      sweep,
      settled,
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
