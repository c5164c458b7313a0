import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { collectDefaultMetrics, type Registry } from "prom-client";
import { StartupError } from "../base/startup-error.js";

export interface MetricsServerOptions {
  readonly host: string;
  readonly port: number;
  readonly registry: Registry;
  isHealthy(): boolean;
  onError(error: unknown): void;
}

export interface MetricsServer {
  readonly url: string;
  close(): Promise<void>;
}

type Answer = [status: number, body: string, headers?: Record<string, string>];

/** Serves `/health` and `/metrics`, which also has the process's own memory, CPU and event-loop lag. */
export async function startMetricsServer(options: MetricsServerOptions): Promise<MetricsServer> {
  const server = createServer(async (request, response) => {
    const [status, body, headers] = await answer(request, options).catch((error: unknown): Answer => {
      options.onError(error);
      return [500, "failed: see the log\n"];
    });
    response.writeHead(status, { "content-type": "text/plain; charset=utf-8", ...headers }).end(body);
  });
  try {
    await once(server.listen(options.port, options.host), "listening");
  } catch (error) {
    throw new StartupError(whyNotListening(error as NodeJS.ErrnoException, options.port));
  }
  collectDefaultMetrics({ register: options.registry });

  const { address, family, port } = server.address() as AddressInfo;
  return {
    url: `http://${family === "IPv6" ? `[${address}]` : address}:${port}`,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}

async function answer(
  request: IncomingMessage,
  { registry, isHealthy }: MetricsServerOptions,
): Promise<Answer> {
  const path = request.url?.split("?")[0];
  if (path !== "/health" && path !== "/metrics") return [404, "not found: try /metrics or /health\n"];
  if (request.method !== "GET" && request.method !== "HEAD")
    return [405, "use GET\n", { allow: "GET, HEAD" }];
  if (path === "/health") return isHealthy() ? [200, "ok\n"] : [503, "not connected to Discord\n"];
  return [200, await registry.metrics(), { "content-type": registry.contentType }];
}

function whyNotListening({ code }: NodeJS.ErrnoException, port: number): string {
  if (code === "EADDRINUSE") return `METRICS_PORT ${port} is in use: give each process a port of its own.`;
  if (code === "EACCES") return `METRICS_PORT ${port} is closed to this user: choose a port above 1023.`;
  return `METRICS_HOST cannot be listened on (${code}): use an address of this machine, such as 127.0.0.1.`;
}
