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

/** Stands between a store and the test's PostgreSQL, and drops all traffic while `silent` is set. */
export async function relayTo(databaseUrl) {
  const target = new URL(databaseUrl);
  const line = { silent: false };
  const { port, hangUp } = await listenOnLoopback((near) => {
    const far = connect(Number(target.port || 5432), target.hostname).on("error", () => {});
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.setNoDelay();
      from.on("data", (bytes) => line.silent || to.write(bytes));
      from.on("close", () => to.destroy());
    }
  });
  return { line, hangUp, url: Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${port}` }).href };
}
