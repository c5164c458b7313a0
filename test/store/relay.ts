import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A TCP server that lasts for the running test. `hangUp` drops its connections. */
export async function listenOnLoopback(onConnection) {
  const sockets = new Set();
  const server = createServer((socket) => {
    sockets.add(socket.on("error", () => {}));
    onConnection(socket);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const hangUp = () => {
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => {
    hangUp();
    server.close();
  });
  return { port: server.address().port, hangUp };
}

/**
 * Stands between a store and the test's PostgreSQL. Traffic takes `delay` milliseconds each way. While the line
 * is `silent` it is lost, and while it is frozen it waits for `thaw`, as it does for a stopped server.
 */
export async function relayTo(databaseUrl) {
  const target = new URL(databaseUrl);
  const line = {
    silent: false,
    frozen: false,
    delay: 0,
    roundTrips: 0,
    onRequest: (_text) => {},
    onAnswer: () => {},
  };
  const waiting = [];
  const pass = (step) =>
    line.frozen ? waiting.push(step) : line.delay ? setTimeout(step, line.delay) : step();
  const { port, hangUp } = await listenOnLoopback((near) => {
    const far = connect(Number(target.port || 5432), target.hostname).on("error", () => {});
    let isAnswered = true;
    near.on("data", (bytes) => {
      if (isAnswered) line.roundTrips += 1;
      isAnswered = false;
      line.onRequest(bytes.toString());
      if (!line.silent) pass(() => far.write(bytes));
    });
    far.on("data", (bytes) => {
      line.onAnswer();
      if (line.silent) return;
      pass(() => {
        isAnswered = true;
        near.write(bytes);
      });
    });
    near.setNoDelay().on("close", () => pass(() => far.end()));
    far.setNoDelay().on("close", () => pass(() => near.destroy()));
  });
  const thaw = () => {
    line.frozen = false;
    for (const step of waiting.splice(0)) step();
  };
  onTestFinished(thaw);
  return { line, hangUp, thaw, url: Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${port}` }).href };
}
