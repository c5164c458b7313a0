import { type APIInteraction, Locale, type REST } from "discord.js";
import type { Logger } from "pino";
import { features as builtInFeatures } from "../commands/index.js";
import type { Parts } from "../commands/parts.js";
import { Starter } from "../commands/starting/starter.js";
import type { Shards } from "./base/shards.js";
import type { StartupError } from "./base/startup-error.js";
import { type Clock, SECOND } from "./base/time.js";
import { within } from "./base/within.js";
import { Admission, type AdmissionLimits, DEFAULT_ADMISSION } from "./discord/admission.js";
import { actAndShowOn } from "./discord/board/act.js";
import { Boards } from "./discord/board/boards.js";
import { Chores } from "./discord/chores.js";
import { commandIdFinder } from "./discord/command-ids.js";
import { commandMemory } from "./discord/command-memory.js";
import { type CommandDefinition, Definer } from "./discord/definitions.js";
import { botBar, commandsOf, type Feature, featureOf, type Handlers } from "./discord/feature.js";
import { hostCheck } from "./discord/host-check.js";
import { Illustrator } from "./discord/illustrator.js";
import { type Counters, Reporter } from "./discord/reporter.js";
import { Router } from "./discord/router.js";
import { Timekeeper } from "./discord/timekeeper.js";
import { DiscordApi } from "./discord/transport/api.js";
import type { Scope } from "./discord/transport/command-survey.js";
import { Gateway } from "./discord/transport/gateway.js";
import { awaitTurnToLogIn } from "./discord/transport/logins.js";
import { inviteUrl, type RegistrationOptions, registerCommands } from "./discord/transport/registration.js";
import { type Route, setupRest } from "./discord/transport/rest.js";
import { games as listedGames } from "./games/index.js";
import type { MatchQuestion } from "./hall/event-types.js";
import { Hall } from "./hall/hall.js";
import type { Games } from "./kit/view.js";
import { Catalogue } from "./locales/catalogue.js";
import { Heartbeat } from "./outages/heartbeat.js";
import { Outages, runningTime } from "./outages/outages.js";
import { SearchPool } from "./search/pool.js";
import type { Store } from "./store/open.js";

/** How long a stop waits for answers under way. Whatever is cut off is in the journal. */
const GRACE = 3 * SECOND;

const NO_METRICS: NonNullable<AppOptions["metrics"]> = {
  answered() {},
  pictureDrawn() {},
  failed() {},
  watch() {},
};

export const builtInGames: Games = new Map(Object.entries(listedGames));
const LIST_OF_GAMES = new URL(
  `./games/index.${import.meta.url.endsWith(".ts") ? "ts" : "js"}`,
  import.meta.url,
);

interface AllParts extends Parts {
  readonly heartbeat: Heartbeat;
  readonly outages: Outages;
  readonly search: SearchPool;
}

/** What Gato offers, which also decides its commands. */
export interface Offering {
  readonly games?: Games | undefined;
  /** The modules of the plug-ins among `games`, for the workers. */
  readonly pluginUrls?: readonly string[] | undefined;
  readonly features?: readonly Feature<Parts>[] | undefined;
  /** The English names of those to offer. By default, all. */
  readonly commands?: readonly string[] | undefined;
  readonly prefix?: string | undefined;
  /** A folder of the host's own sentences. */
  readonly words?: string | undefined;
}

export interface AppOptions extends Offering {
  readonly token: string;
  readonly apiUrl?: string | undefined;
  readonly route?: Route | undefined;
  readonly shards: Shards;
  /** The caller closes it, after `stop`. */
  readonly store: Store;
  readonly logger: Logger;
  readonly metrics?:
    | (Counters & { watch(gauges: { liveMatches(): number; queueDepth(): number }): void })
    | undefined;
  readonly operator?: Parts["operator"] | undefined;
  /** A host bot's say in every match. */
  readonly allow?: ((question: MatchQuestion) => unknown) | undefined;
  readonly clock?: Clock | undefined;
  /** See `runningTime`. A `clock` that is given stands in for it. */
  readonly uptime?: Clock | undefined;
  readonly limits?: Partial<AdmissionLimits & { readonly maxLive: number }>;
}

/** The gateway connection that Gato lives on: its own, or a host's. */
export interface Link {
  readonly isGuest: boolean;
  isUp(): boolean;
  /** See `Listener.hears`. */
  hears(guildId: string | undefined): Promise<boolean>;
  ownId(): string | undefined;
}

export interface BotOptions extends AppOptions {
  readonly guildId?: string | undefined;
  /** Discord closed the connection for good, as it does when the token is reset. */
  readonly onFatal: (error: StartupError) => void;
}

export interface RunningBot {
  readonly name: string;
  readonly inviteUrl: string;
  readonly parts: AllParts;
  isHealthy(): boolean;
  /** Does now what the timers do by themselves. */
  sweep(): Promise<void>;
  /** Resolves once nothing is under way. */
  settled(): Promise<void>;
  stop(): Promise<void>;
}

export function catalogueOf({
  features = builtInFeatures,
  games = builtInGames,
  commands,
  prefix,
  words,
}: Offering): Catalogue {
  return new Catalogue({
    phrasebooks: features.map((feature) => feature.words),
    prefix,
    commands,
    overrides: words,
    games: [...new Map([...builtInGames, ...games]).values()],
  });
}

export function commandDefinitions(
  guildOnly: boolean,
  offering: Offering = {},
  catalogue = catalogueOf(offering),
): CommandDefinition[] {
  const { games = builtInGames, features = builtInFeatures, commands, prefix = "" } = offering;
  const all = commandsOf(features, new Definer(catalogue, games), guildOnly);
  return all.filter(({ name }) => commands?.includes(name.slice(prefix.length)) ?? true);
}

function assemble(options: AppOptions, { hears, ownId }: Link): AllParts {
  const { store, shards, games = builtInGames, clock = Date.now, operator = {}, pluginUrls = [] } = options;
  const reporter = new Reporter(options.logger, options.metrics ?? NO_METRICS);
  const catalogue = catalogueOf(options);
  const features = new Map<string, Handlers>();
  const workerGames = [LIST_OF_GAMES, ...pluginUrls];
  const search = new SearchPool({
    games,
    workerGames,
    onFailure: (error) => reporter.failed("search", error),
  });
  const uptime = options.uptime ?? options.clock ?? runningTime();
  const outages = new Outages(clock, uptime);
  const onTrouble = (error: unknown): void => reporter.caught(error);
  const hall = new Hall({
    journal: store.journal,
    search,
    clock,
    downtime: outages,
    maxLive: options.limits?.maxLive,
    sequel: (ended, when) => featureOf(features, ended)?.sequel?.(ended, when),
    barsBot: (table) => botBar(features, table),
    onTrouble,
  });
  const heartbeat = new Heartbeat({ hall, journal: store.journal, outages, uptime, onTrouble });
  const api = new DiscordApi(options.apiUrl, options.token, { clock, route: options.route });
  const illustrator = new Illustrator(store.preferences, catalogue, reporter);
  const shared = { api, catalogue, clock, features, hall, illustrator, reporter };
  const boards = new Boards({ ...shared, messages: store.boardMessages });
  const timekeeper = new Timekeeper({ ...shared, boards, hears });
  hall.subscribe(boards.changed);
  hall.subscribe(timekeeper.changed);
  const { daily, documents, preferences, records } = store;
  const core = {
    ...{ ...shared, boards, games, operator, ownId, search, shards, heartbeat, outages, timekeeper },
    ...{ daily, documents, preferences, records, actAndShow: actAndShowOn(hall, boards) },
    askHost: hostCheck(options.allow, reporter),
  };
  const parts = { ...core, starter: new Starter(core) };
  const offered: readonly Feature<Parts>[] = options.features ?? builtInFeatures;
  for (const feature of offered) {
    const handlers = feature.serve(parts);
    const commands = Object.entries(handlers.commands ?? {}).filter(
      ([name]) => options.commands?.includes(name) ?? true,
    );
    features.set(feature.name, { ...handlers, commands: Object.fromEntries(commands) });
  }
  return parts;
}

/** All of Gato but the gateway. It is restored, registered and opened, in that order. */
export class App {
  readonly parts: AllParts;
  private readonly router: Router;
  private readonly chores: Chores;
  private readonly stopping = new AbortController();
  private restoring: Promise<unknown> | undefined;

  constructor(
    private readonly options: AppOptions,
    link: Link,
  ) {
    const { isGuest, isUp } = link;
    this.parts = assemble(options, link);
    const { boards, catalogue, features, hall, reporter, search, timekeeper } = this.parts;
    for (const problem of catalogue.problems(Object.values(Locale))) options.logger.warn(problem);
    const admission = new Admission(
      { ...DEFAULT_ADMISSION, ...options.limits },
      options.uptime ?? options.clock,
    );
    this.router = new Router({ ...this.parts, admission, prefix: options.prefix ?? "", isGuest });
    this.chores = new Chores(reporter, isUp);
    this.chores.add(() => boards.retry());
    this.chores.add(() => timekeeper.lookAgain());
    for (const feature of features.values()) this.chores.add(() => feature.chore?.());
    options.metrics?.watch({ liveMatches: () => hall.size, queueDepth: () => search.depth });
  }

  readonly hear = (interaction: APIInteraction): void => {
    if (!this.stopping.signal.aborted) this.parts.reporter.background(this.router.route(interaction));
  };

  /** See `Router.serve`. */
  readonly serve: Router["serve"] = (...handed) => {
    const answering = this.router.serve(...handed);
    this.parts.reporter.background(answering);
    return answering;
  };

  /** Nobody can move while the players cannot be heard, so that time comes off the clocks. */
  readonly connectionChanged = (isUp: boolean, silentFor = 0): void =>
    this.parts.outages.report("connection", isUp, silentFor);

  /** Takes the shards for this process, and fills the Map from the journal. */
  async restore(): Promise<void> {
    const { store, shards, logger } = this.options;
    const { boards, hall, heartbeat, timekeeper } = this.parts;
    const restored = store.claim(shards).then(async () => {
      await hall.start(shards);
      await boards.restore(hall.tables());
      timekeeper.restore(hall.tables());
      heartbeat.start();
    });
    this.restoring = restored.catch(() => {});
    await restored;
    this.stopping.signal.throwIfAborted();
    logger.info({ liveMatches: hall.size }, "Restored the live matches");
  }

  register(
    rest: REST,
    applicationId: string,
    guildId: string | undefined,
    asGuest?: RegistrationOptions["asGuest"],
  ): Promise<void> {
    const { catalogue, clock, documents } = this.parts;
    const definitions = (guildOnly: boolean) => commandDefinitions(guildOnly, this.options, catalogue);
    const memory = commandMemory(documents, applicationId, clock);
    const { signal } = this.stopping;
    return registerCommands(rest, applicationId, guildId, definitions, this.options.logger, {
      memory,
      asGuest,
      onPutBack: () => catalogue.commandIds.clear(),
      signal,
    });
  }

  /** Starts what runs by itself. `scope` is where the commands are registered. */
  async open(rest: REST, scope: Scope): Promise<void> {
    const { features } = this.parts;
    const names = [...features.values()]
      .flatMap(({ commands = {} }) => Object.keys(commands))
      .map((name) => (this.options.prefix ?? "") + name);
    const findCommandIds = commandIdFinder(rest, scope, names, this.parts);
    this.chores.add(findCommandIds);
    await findCommandIds();
    this.stopping.signal.throwIfAborted();
    this.chores.start();
    this.parts.reporter.background(this.sweep());
  }

  async sweep(): Promise<void> {
    await this.parts.heartbeat.tick();
    await this.chores.run();
  }

  async settled(): Promise<void> {
    const { hall, reporter } = this.parts;
    while (!hall.work.isIdle || !reporter.work.isIdle)
      await Promise.all([hall.work.settled(), reporter.work.settled()]);
  }

  async stop(): Promise<void> {
    const { api, boards, hall, heartbeat, search } = this.parts;
    this.stopping.abort();
    this.chores.stop();
    for (const feature of this.parts.features.values()) feature.stop?.();
    await this.restoring;
    hall.stop();
    await heartbeat.stop();
    await within(GRACE, this.settled());
    boards.stop();
    await Promise.all([search.close(), api.close()]);
  }
}

/** Gato on a connection of its own. Throws a `StartupError` if it cannot start. */
export async function startBot(options: BotOptions): Promise<RunningBot> {
  const { apiUrl, token, logger, shards } = options;
  const gateway = new Gateway(shards, apiUrl);
  const app = new App(options, {
    isGuest: false,
    isUp: () => gateway.isUp,
    hears: (guildId) => gateway.hears(guildId),
    ownId: () => gateway.userId,
  });
  const { parts } = app;
  const stop = async (): Promise<void> => {
    gateway.stopListening();
    await app.stop();
    await gateway.close();
  };

  try {
    const rest = setupRest(apiUrl, token);
    await app.restore();
    await awaitTurnToLogIn(rest, shards.ids.length, logger);
    await parts.api.keepWarm();
    const { applicationId, name } = await gateway.open(token, {
      interaction: app.hear,
      connection: app.connectionChanged,
      failed: (error) => parts.reporter.failed("gateway", error),
      fatal: options.onFatal,
    });
    // Commands belong to the application, so of several processes only the one with shard 0 registers them.
    if (shards.ids.includes(0)) await app.register(rest, applicationId, options.guildId);
    await app.open(rest, { applicationId, guildId: options.guildId });
    return {
      name,
      inviteUrl: inviteUrl(applicationId),
      parts,
      isHealthy: () => gateway.isUp && parts.outages.isUp("storage"),
      sweep: () => app.sweep(),
      settled: () => app.settled(),
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
