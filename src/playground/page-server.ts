import type { IncomingMessage, Server, ServerResponse } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";
import type { z } from "zod";
import { act, requestSchema, viewpointSchema } from "./actions.js";
import type { Cast } from "./cast.js";
import { EXTRAS_PACE } from "./extras.js";
import { isLocalRequest, readBody, sendJson } from "./loopback.js";
import { contentSecurityPolicy, isPageBuilt, pageFile } from "./page-files.js";
import type { Viewpoint } from "./shared/protocol.js";

const LARGEST_BODY = 16 * 1024;

function decode<Value>(schema: z.ZodType<Value>, json: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { "content-type": "text/plain; charset=utf-8" }).end(text);
}

async function serveAction(cast: Cast, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const body = await readBody(request, LARGEST_BODY);
  if (!body) return sendJson(response, 413, { problem: "That is too long. Shorten it and send it again." });
  const asked = decode(requestSchema, body.toString());
  if (!asked)
    return sendJson(response, 400, { problem: "The playground cannot read that. Reload the page." });
  sendJson(response, 200, await act(cast, asked));
}

async function serve(cast: Cast, request: IncomingMessage, response: ServerResponse): Promise<void> {
  response
    .setHeader("x-content-type-options", "nosniff")
    .setHeader("cross-origin-resource-policy", "same-origin");
  if (!isLocalRequest(request))
    return sendText(response, 403, "Open the playground at 127.0.0.1 or localhost.");
  const [path = "/"] = (request.url ?? "/").split("?");
  if (request.method === "POST" && path === "/actions") return serveAction(cast, request, response);
  if (path === "/" && !isPageBuilt())
    return sendText(response, 503, 'The page is not built. Run "npm run build".');
  const isRead = request.method === "GET" || request.method === "HEAD";
  const file = isRead ? (cast.discord.fileAt(path) ?? (await pageFile(path))) : undefined;
  if (!file) return sendText(response, 404, "Not found.");
  if (path === "/") response.setHeader("content-security-policy", contentSecurityPolicy(file.bytes));
  const caching = path.startsWith("/attachments/") ? "private, max-age=600" : "no-cache";
  response.writeHead(200, { "content-type": file.contentType, "cache-control": caching }).end(file.bytes);
}

/** Serves the page, and keeps every open tab in step over a WebSocket. Returns the way to stop. */
export function servePage(server: Server, cast: Cast): () => void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_BODY });
  const tabs = new Map<WebSocket, Viewpoint>();
  const show = (socket: WebSocket, viewpoint: Viewpoint): void =>
    socket.send(JSON.stringify(cast.snapshot(viewpoint)));
  let pending: NodeJS.Immediate | undefined;
  const stopListening = cast.discord.onChange(() => {
    pending ??= setImmediate(() => {
      cast.dropOldThreads();
      pending = undefined;
      for (const [socket, viewpoint] of tabs) show(socket, viewpoint);
    });
  });

  const pace = setInterval(
    () => cast.extras.act([...tabs.values()].map(({ memberId }) => memberId)),
    EXTRAS_PACE,
  );

  const welcome = (socket: WebSocket): void => {
    socket.on("error", () => socket.terminate());
    socket.on("close", () => tabs.delete(socket));
    socket.on("message", (data) => {
      const viewpoint = decode(viewpointSchema, String(data));
      if (!viewpoint) return socket.close();
      tabs.set(socket, viewpoint);
      show(socket, viewpoint);
    });
  };
  server.on("upgrade", (request, socket, head) => {
    if (isLocalRequest(request)) sockets.handleUpgrade(request, socket, head, welcome);
    else socket.destroy();
  });
  server.on("request", (request, response) => {
    serve(cast, request, response).catch((error: unknown) => {
      sendJson(response, 500, { problem: `The playground failed: ${error}` });
    });
  });
  return () => {
    stopListening();
    clearInterval(pace);
    clearImmediate(pending);
    for (const socket of sockets.clients) socket.terminate();
  };
}
