import { StartupError } from "../base/startup-error.js";
import type { Playground } from "../playground/index.js";
import { keepBands } from "../render/render.js";
import { whenReachable } from "./late-storage.js";
import type { Lifetime } from "./lifetime.js";
import { createLogger, type Logger } from "./logger.js";
import { growWhenBusy } from "./memory.js";
import { loadNative, nativesFor } from "./natives.js";
import { type CommonSettings, loadPlaygroundSettings, loadSettings, type Settings } from "./settings.js";
import { Status } from "./status.js";
import { WHERE_TO_GET_A_TOKEN } from "./token.js";

const PLAYGROUND_PORT = 3000;

type Login = Pick<Settings, "apiUrl" | "guildId" | "shards" | "databaseUrl" | "keepDays"> & {
  readonly token: string;
};

/** `gato`: the bot, or the playground when there is no token. */
export async function runBot(lifetime: Lifetime): Promise<void> {
  const settings = loadSettings(process.env, process.cwd());
  const { token } = settings;
  if ("value" in token)
    return new Program(settings, lifetime).serveDiscord({ ...settings, token: token.value });

  if (settings.production) {
    throw new StartupError(
      `${token.missingBecause}, and NODE_ENV=production needs it: ${WHERE_TO_GET_A_TOKEN}.`,
    );
  }
  await new Program(settings, lifetime).servePlayground(
    `No token: ${token.missingBecause}. Starting the playground instead. To play in Discord, put DISCORD_TOKEN=<the token of your bot> in .env.`,
  );
}

/** `gato playground`. */
export async function runPlayground(lifetime: Lifetime): Promise<void> {
  await new Program(loadPlaygroundSettings(process.env, process.cwd()), lifetime).servePlayground();
}

/** `gato playground --no-bot`. */
export async function runPlaygroundAlone(lifetime: Lifetime): Promise<void> {
  await new Program(loadPlaygroundSettings(process.env, process.cwd()), lifetime).servePlaygroundAlone();
}

/** Wires the parts together. The heavy ones are loaded only once the settings have passed. */
class Program {
  private readonly logger: Logger;
  private readonly status: Status;

  constructor(
    private readonly settings: CommonSettings,
    private readonly lifetime: Lifetime,
  ) {
    this.logger = createLogger({ level: settings.logLevel, secrets: settings.secrets });
    this.status = new Status(settings, lifetime, this.logger);
    lifetime.reportTo(this.logger, settings.secrets);
    for (const warning of settings.warnings) this.logger.warn(warning);
    // One lost promise must not cost every other channel its game.
    process.on("unhandledRejection", (error) => {
      this.status.metrics?.failed("unhandled_rejection");
      this.logger.error({ err: error }, "Unhandled rejection");
    });
  }

  async serveDiscord(login: Login): Promise<void> {
    const openOtherPorts = await this.status.open();
    const { name, inviteUrl } = await this.logIn(login, openOtherPorts);
    if (this.settings.logLevel === "silent") return;
    this.announce(`Logged in as ${name}. Open ${inviteUrl} to invite it to a server.`);
  }

  async servePlayground(reason?: string): Promise<void> {
    if (reason) this.announce(reason);
    const playground = await this.openPlayground();
    // The real bot may be running from the same .env, and holding the port.
    await this.status
      .serveMetrics()
      .catch((error: Error) => this.logger.warn(`No metrics: ${error.message}`));
    const { token, apiUrl, url } = playground;
    await this.logIn({ token, apiUrl, shards: { count: 1, ids: [0] }, databaseUrl: "memory" });
    this.announce(`The playground is ready. Open ${url} in a browser. Ctrl-C stops it.`);
  }

  /** Not through the log, which would hide the token. It is the stand-in's own, and opens nothing else. */
  async servePlaygroundAlone(): Promise<void> {
    const { url, apiUrl, token, guildId } = await this.openPlayground({ privilegedIntents: true });
    console.log(`The playground is ready for your bot. Open ${url} in a browser. Ctrl-C stops it.

Start your bot with these in its environment:

DISCORD_TOKEN=${token}
DISCORD_API_URL=${apiUrl}
DISCORD_GUILD_ID=${guildId}

and point its client at the stand-in:

new Client({ intents: [], rest: { api: process.env.DISCORD_API_URL } })`);
  }

  private async openPlayground(options: { privilegedIntents?: boolean } = {}): Promise<Playground> {
    const { startPlayground } = await import("../playground/index.js");
    const playground = await startPlayground({ ...options, port: this.settings.port ?? PLAYGROUND_PORT });
    this.lifetime.atEnd(() => playground.close());
    return playground;
  }

  private async logIn(
    { databaseUrl, keepDays, token, apiUrl, guildId, shards }: Login,
    afterWaiting?: () => Promise<void>,
  ) {
    const { logger, lifetime } = this;
    const { plugins, wordsFolder: words, operator } = this.settings;
    // Gato's own pictures need only the bundled font, and listing the machine's takes memory.
    if (plugins.length === 0 && words === undefined) process.env.DISABLE_SYSTEM_FONTS_LOAD ??= "1";
    for (const name of nativesFor(databaseUrl)) loadNative(name);
    const [{ openStore }, { startBot }, { loadOffering }] = await Promise.all([
      import("../store/open.js"),
      import("../gato.js"),
      import("./offering.js"),
    ]);
    const offering = await loadOffering({ plugins, words }, process.cwd());
    const onFatal = (error: StartupError) => lifetime.fail(error);
    const standby = { shards, onWaiting: () => this.standBy() };
    const options = { keepMatchesDays: keepDays, standby, onReplaced: onFatal };
    const store = await whenReachable(() => openStore(databaseUrl, offering.games, logger, options), logger);
    lifetime.atEnd(() => store.close());
    if (this.status.isStandingBy) logger.info("The other copy has ended. Taking over");
    await afterWaiting?.();
    const bot = await startBot({
      ...offering,
      token,
      apiUrl,
      guildId,
      shards,
      operator,
      store,
      logger,
      metrics: this.status.metrics,
      onFatal,
    });
    lifetime.atEnd(() => bot.stop());
    growWhenBusy(() => bot.parts.hall.size, keepBands);
    this.status.isBotHealthy = () => bot.isHealthy();
    // Only now, so that a health check does not fail during the takeover.
    this.status.isStandingBy = false;
    return bot;
  }

  private standBy(): void {
    if (this.status.isStandingBy) return;
    this.status.isStandingBy = true;
    this.announce(
      "Standing by: another copy of Gato is running on this database, and this one takes over when it ends. " +
        "To share the servers, give both the same SHARD_COUNT and different SHARD_IDS.",
    );
  }

  /** An address that someone is waiting for is shown even when the log level hides other news. */
  private announce(message: string): void {
    this.logger.child({}, { level: "info" }).info(message);
  }
}
