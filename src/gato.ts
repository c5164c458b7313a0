import type { Logger } from "pino";
import type { StartupError } from "./base/startup-error.js";
import { type Clock, SECOND } from "./base/time.js";
import { within } from "./base/within.js";
import { Admission, type AdmissionLimits, DEFAULT_ADMISSION } from "./discord/admission.js";
import { Boards } from "./discord/boards.js";
import { commandDefinitions } from "./discord/definitions.js";
import { Displays } from "./discord/displays.js";
import { Housekeeping } from "./discord/housekeeping.js";
import { Painter } from "./discord/painter.js";
import { Reporter } from "./discord/reporter.js";
import { route } from "./discord/router.js";
import type { Services } from "./discord/services.js";
import { DiscordApi } from "./discord/transport/api.js";
import { Gateway } from "./discord/transport/gateway.js";
import { inviteUrl, registerCommands } from "./discord/transport/registration.js";
import type { Metrics } from "./program/metrics.js";
import { Analyst } from "./search/analyst.js";
import { Mover } from "./search/mover.js";
import { SearchPool } from "./search/pool.js";
import type { Shards, Store } from "./store/store.js";
import { Opponent } from "./tables/opponent.js";
import { botOwesMove } from "./tables/players.js";
import { isLive } from "./tables/table.js";
import { type Change, MAX_LIVE_TABLES, Tables } from "./tables/tables.js";

/** How long a stop waits for answers under way. Whatever is cut off is in the journal. */
const GRACE = 3 * SECOND;

export interface BotOptions {
  readonly token: string;
  readonly apiUrl?: string | undefined;
  readonly guildId?: string | undefined;
  readonly shards: Shards;
  /** The caller closes it, after `stop`. */
  readonly store: Store;
  readonly logger: Logger;
  readonly metrics: Metrics;
  readonly clock?: Clock | undefined;
  readonly limits?: Partial<AdmissionLimits & { readonly maxLive: number }>;
  /** Discord closed the connection for good, as it does when the token is reset. */
  readonly onFatal: (error: StartupError) => void;
}

export interface RunningBot {
  readonly name: string;
  readonly inviteUrl: string;
  readonly services: Services;
  isHealthy(): boolean;
  /** Runs the clocks' chores now, as happens by itself every few seconds. */
  sweep(): Promise<void>;
  stop(): Promise<void>;
}

/** Whether a search that was started for the earlier table is of no more use. */
function movesOn({ before, after }: Change): boolean {
  if (before?.kind !== "match" || !isLive(before)) return false;
  if (after?.kind !== "match" || after.id !== before.id || !isLive(after)) return true;
  // Where the bot owes a move, the search for it has already taken the place of any other.
  return after.step !== before.step && !botOwesMove(after);
}

function assemble(options: BotOptions, gateway: Gateway): Services {
  const { store, clock = Date.now } = options;
  const limits = { ...DEFAULT_ADMISSION, maxLive: MAX_LIVE_TABLES, ...options.limits };
  const reporter = new Reporter(options.logger, options.metrics);
  const pool = new SearchPool((error) => reporter.failed("search", error));
  const tables = new Tables({
    journal: store.journal,
    clock,
    maxLive: limits.maxLive,
    onChange: (change) => {
      if (change.before && movesOn(change)) pool.cancel(change.before.id);
    },
    onStoreFailure: (error) => reporter.failed("store", error),
  });
  const api = new DiscordApi(options.apiUrl, options.token);
  const parts = {
    api,
    displays: new Displays(api, clock),
    opponent: new Opponent(tables, new Mover(pool)),
    painter: new Painter(store, clock, reporter),
    reporter,
    tables,
  };
  return {
    ...parts,
    admission: new Admission(limits, clock),
    analyst: new Analyst(pool),
    boards: new Boards(parts),
    clock,
    ownId: () => gateway.userId,
    pool,
    store,
  };
}

/** Fills the Map from the journal, logs in and registers the commands. Throws a `StartupError` if it cannot. */
export async function startBot(options: BotOptions): Promise<RunningBot> {
  const { logger, shards } = options;
  const gateway = new Gateway(shards, options.apiUrl);
  const services = assemble(options, gateway);
  const { pool, reporter, tables } = services;
  const housekeeping = new Housekeeping(services);
  options.metrics.watch({ liveMatches: () => tables.size, queueDepth: () => pool.depth });

  const stop = async (): Promise<void> => {
    gateway.stopListening();
    await housekeeping.stop();
    await within(GRACE, reporter.settled());
    await Promise.all([pool.close(), gateway.close()]);
  };

  try {
    await tables.restore(shards);
    logger.info({ liveMatches: tables.size }, "Restored the live matches");
    const { applicationId, name } = await gateway.open(options.token, {
      interaction: (interaction) => reporter.background(route(services, interaction)),
      connection: (isUp) => housekeeping.connectionChanged(isUp),
      failed: (error) => reporter.failed("gateway", error),
      fatal: options.onFatal,
    });
    // Commands belong to the application, so of several processes only the one with shard 0 registers them.
    if (shards.ids.includes(0))
      await registerCommands(gateway.rest, applicationId, options.guildId, commandDefinitions, logger);
    housekeeping.start();
    return {
      name,
      inviteUrl: inviteUrl(applicationId),
      services,
      isHealthy: () => gateway.isUp,
      sweep: () => housekeeping.sweep(),
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
