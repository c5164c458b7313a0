import { STATUS_CODES } from "node:http";
import type { RESTOptions, ResponseLike } from "discord.js";
import { type Dispatcher, Headers } from "undici";

function responseOf(status: number, headers: Headers, bytes: Buffer): ResponseLike {
  return {
    status,
    statusText: STATUS_CODES[status] ?? "",
    ok: status >= 200 && status < 300,
    headers,
    body: null,
    bodyUsed: false,
    arrayBuffer: async () => Uint8Array.from(bytes).buffer,
    text: async () => bytes.toString(),
    json: async () => JSON.parse(bytes.toString()),
  };
}

/**
 * A `makeRequest` for bodies of text or bytes, which reads the whole answer before it returns. The stream that
 * discord.js makes of each answer outlives young collections, and leaves a body that stalls with no time-out.
 */
export function wholeRequests(dispatcher: Dispatcher): RESTOptions["makeRequest"] {
  return (url, { method, headers, body, signal }) =>
    new Promise((resolve, reject) => {
      const { origin, pathname, search } = new URL(url);
      const answered = new Headers();
      const chunks: Buffer[] = [];
      let status = 0;
      let abort: ((reason: Error) => void) | undefined;
      const giveUp = (): void => {
        abort?.(signal?.reason);
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", giveUp);
      const request = { origin, path: pathname + search, method, headers, body };
      dispatcher.dispatch(request as Dispatcher.DispatchOptions, {
        onConnect(abortRequest) {
          abort = abortRequest;
          if (signal?.aborted) giveUp();
        },
        onHeaders(code, fields) {
          status = code;
          for (let at = 0; at < fields.length; at += 2)
            answered.append(String(fields[at]), (fields[at + 1] as Buffer).toString("latin1"));
          return true;
        },
        onData(chunk) {
          chunks.push(chunk);
          return true;
        },
        onComplete() {
          signal?.removeEventListener("abort", giveUp);
          resolve(responseOf(status, answered, Buffer.concat(chunks)));
        },
        onError: reject,
      });
    });
}
