import pRetry from "p-retry";
import type { Logger } from "pino";
import type { Lifetime } from "./lifetime.js";
import type { Metrics } from "./metrics.js";
import type { CommonSettings } from "./settings.js";
import { type Page, type StatusServerOptions, startStatusServer } from "./status-server.js";

const FOR_HALF_A_SECOND = { retries: 10, minTimeout: 50, factor: 1 };

/** What the program tells a platform about itself, on `PORT` and `METRICS_PORT`. */
export class Status {
  metrics: Metrics | undefined;
  isStandingBy = false;
  isBotHealthy = (): boolean => false;

  constructor(
    private readonly settings: CommonSettings,
    private readonly lifetime: Lifetime,
    private readonly logger: Logger,
  ) {}

  /**
   * Serves on the ports that are free, and returns a function that tries the others again. That is for when the
   * database has been claimed: a copy on the same machine holds its ports until just after it lets go of that.
   */
  async open(): Promise<() => Promise<void>> {
    const failed = (): boolean => true;
    const lacksMetrics = await this.serveMetrics().catch(failed);
    const lacksPort = await this.servePort().catch(failed);
    return async () => {
      if (lacksMetrics) await pRetry(() => this.serveMetrics(), FOR_HALF_A_SECOND);
      if (!lacksPort) return;
      // Several processes, or a playground, may be reading the same .env.
      await pRetry(() => this.servePort(), FOR_HALF_A_SECOND).catch((error: Error) =>
        this.logger.warn(`No health check: ${error.message}`),
      );
    };
  }

  async serveMetrics(): Promise<void> {
    if (!this.settings.metrics) return;
    const metrics = (await import("./metrics.js")).createMetrics();
    const { registry } = metrics;
    const scrape = async (): Promise<Page> => ({
      status: 200,
      body: await registry.metrics(),
      headers: { "content-type": registry.contentType },
    });
    const url = await this.serve(
      { setting: "METRICS_PORT", ...this.settings.metrics },
      { "/metrics": scrape },
    );
    metrics.watchProcess();
    this.metrics = metrics;
    this.logger.info(`Serving ${url}/metrics and /health`);
  }

  /** A hosting platform gives a port, and takes a program that does not answer there for dead. */
  private async servePort(): Promise<void> {
    const { port } = this.settings;
    if (port !== undefined) this.logger.info(`Serving ${await this.serve({ setting: "PORT", port })}/health`);
  }

  private async serve(
    address: Pick<StatusServerOptions, "setting" | "host" | "port">,
    morePages: StatusServerOptions["pages"] = {},
  ): Promise<string> {
    const server = await startStatusServer({
      ...address,
      pages: {
        "/": () => ({ status: 200, body: "Gato is running\n" }),
        "/health": () => this.health(),
        ...morePages,
      },
      onError: (error) => this.logger.error({ err: error }, "Could not serve a status page"),
    });
    this.lifetime.atEnd(server.close);
    return server.url;
  }

  private health(): Page {
    if (!this.lifetime.isEnding && this.isStandingBy) return { status: 200, body: "standing by\n" };
    if (!this.lifetime.isEnding && this.isBotHealthy()) return { status: 200, body: "ok\n" };
    return { status: 503, body: "not connected to Discord, or to the database\n" };
  }
}
