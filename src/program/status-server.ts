import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { StartupError } from "../base/startup-error.js";

export interface Page {
  readonly status: number;
  readonly body: string;
  readonly headers?: Record<string, string>;
}

export interface StatusServerOptions {
  /** The setting that gave the port. */
  readonly setting: "PORT" | "METRICS_PORT";
  /** By default, every address of the machine. */
  readonly host?: string;
  readonly port: number;
  /** By path. */
  readonly pages: Readonly<Record<string, () => Page | Promise<Page>>>;
  onError(error: unknown): void;
}

export interface StatusServer {
  readonly url: string;
  close(): Promise<void>;
}

export async function startStatusServer(options: StatusServerOptions): Promise<StatusServer> {
  const server = createServer(async (request, response) => {
    const { status, body, headers } = await answer(request, options).catch((error: unknown): Page => {
      options.onError(error);
      return { status: 500, body: "failed: see the log\n" };
    });
    response.writeHead(status, { "content-type": "text/plain; charset=utf-8", ...headers }).end(body);
  });
  try {
    await once(server.listen(options.port, options.host), "listening");
  } catch (error) {
    throw new StartupError(whyNotListening(error as NodeJS.ErrnoException, options));
  }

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

async function answer({ url = "", method }: IncomingMessage, { pages }: StatusServerOptions): Promise<Page> {
  const [path = ""] = url.split("?");
  const page = Object.hasOwn(pages, path) && pages[path];
  if (!page) return { status: 404, body: `not found: try ${Object.keys(pages).join(" or ")}\n` };
  if (method === "GET" || method === "HEAD") return page();
  return { status: 405, body: "use GET\n", headers: { allow: "GET, HEAD" } };
}

function whyNotListening(
  { code }: NodeJS.ErrnoException,
  { setting, port, host }: StatusServerOptions,
): string {
  if (code === "EADDRINUSE") return `${setting} ${port} is in use: give each process a port of its own.`;
  if (code === "EACCES") return `${setting} ${port} is closed to this user: choose a port above 1023.`;
  if (host === undefined) return `${setting} ${port} cannot be listened on (${code}): choose another.`;
  return `METRICS_HOST cannot be listened on (${code}): use an address of this machine, such as 127.0.0.1.`;
}
