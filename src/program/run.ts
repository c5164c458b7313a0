import { StartupError } from "../base/startup-error.js";
import type { Lifetime } from "./lifetime.js";
import { createLogger, type Logger } from "./logger.js";
import { createMetrics, type PrometheusMetrics } from "./metrics.js";
import { startMetricsServer } from "./metrics-server.js";
import { type CommonSettings, loadPlaygroundSettings, loadSettings, type Settings } from "./settings.js";
import { WHERE_TO_GET_A_TOKEN } from "./token.js";

type Login = Pick<Settings, "apiUrl" | "guildId" | "shards" | "databaseUrl"> & { readonly token: string };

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

/** Wires the parts together. The heavy ones are loaded only once the settings have passed. */
class Program {
  private readonly logger: Logger;
  private readonly metrics: PrometheusMetrics = createMetrics();
  private isBotHealthy = () => false;

  constructor(
    private readonly settings: CommonSettings,
    private readonly lifetime: Lifetime,
  ) {
    this.logger = createLogger({ level: settings.logLevel, secrets: settings.secrets });
    lifetime.reportTo(this.logger, settings.secrets);
    for (const warning of settings.warnings) this.logger.warn(warning);
    // One lost promise must not cost every other channel its game.
    process.on("unhandledRejection", (error) => {
      this.metrics.failed("unhandled_rejection");
      this.logger.error({ err: error }, "Unhandled rejection");
    });
  }

  async serveDiscord(login: Login): Promise<void> {
    await this.serveMetrics();
    const { name, inviteUrl } = await this.logIn(login);
    if (this.settings.logLevel === "silent") return;
    this.announce(`Logged in as ${name}. Open ${inviteUrl} to invite it to a server.`);
  }

  async servePlayground(reason?: string): Promise<void> {
    if (reason) this.announce(reason);
    const { startPlayground } = await import("../playground/index.js");
    const playground = await startPlayground({ port: this.settings.port });
    this.lifetime.atEnd(() => playground.close());
    // The real bot may be running from the same .env, and holding the port.
    await this.serveMetrics().catch((error: Error) => this.logger.warn(`No metrics: ${error.message}`));
    const { token, apiUrl, url } = playground;
    await this.logIn({ token, apiUrl, shards: { count: 1, ids: [0] }, databaseUrl: "memory" });
    this.announce(`The playground is ready. Open ${url} in a browser. Ctrl-C stops it.`);
  }

  private async serveMetrics(): Promise<void> {
    if (!this.settings.metrics) return;
    const server = await startMetricsServer({
      ...this.settings.metrics,
      registry: this.metrics.registry,
      isHealthy: () => !this.lifetime.isEnding && this.isBotHealthy(),
      onError: (error) => this.logger.error({ err: error }, "Could not serve metrics"),
    });
    this.lifetime.atEnd(server.close);
    this.logger.info(`Serving ${server.url}/metrics and /health`);
  }

  private async logIn({ databaseUrl, token, apiUrl, guildId, shards }: Login) {
    const { logger, metrics, lifetime } = this;
    const [{ openStore }, { startBot }] = await Promise.all([
      import("../store/open.js"),
      import("../gato.js"),
    ]);
    const store = await openStore(databaseUrl, logger);
    lifetime.atEnd(() => store.close());
    const onFatal = (error: StartupError) => lifetime.fail(error);
    const bot = await startBot({ token, apiUrl, guildId, shards, store, logger, metrics, onFatal });
    lifetime.atEnd(() => bot.stop());
    this.isBotHealthy = () => bot.isHealthy();
    return bot;
  }

  /** An address that someone is waiting for is shown even when the log level hides other news. */
  private announce(message: string): void {
    this.logger.child({}, { level: "info" }).info(message);
  }
}
