import { once } from "node:events";
import { createServer } from "node:http";
import { REST } from "discord.js";
import { Agent } from "undici";
import { expect, it, onTestFinished } from "vitest";
import { wholeRequests } from "../../src/discord/transport/whole-request.js";

const JSON_TYPE = { "content-type": "application/json" };

/** Asks a server of its own, which answers as no well-behaved stand-in would. */
async function ask(answer, timeout = 10_000) {
  const server = createServer((_, response) => answer(response)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const agent = new Agent();
  onTestFinished(async () => {
    await agent.destroy();
    server.close().closeAllConnections();
  });
  const api = `http://127.0.0.1:${server.address().port}`;
  return new REST({ api, makeRequest: wholeRequests(agent), retries: 0, timeout }).get("/x", { auth: false });
}

it("joins an answer that is cut inside a letter", async () => {
  const bytes = Buffer.from('{"name":"кот"}');
  const answer = (response) =>
    response.writeHead(200, JSON_TYPE).write(bytes.subarray(0, 10), () => response.end(bytes.subarray(10)));
  expect(await ask(answer)).toEqual({ name: "кот" });
});

it("gives up on a body that stalls, and hangs up", async () => {
  let hungUp = Promise.resolve();
  const answer = (response) => {
    hungUp = once(response, "close");
    response.writeHead(200, JSON_TYPE).write("{");
  };
  await expect(ask(answer, 300)).rejects.toMatchObject({ name: "AbortError" });
  await hungUp;
});

it("fails when a body breaks off", async () => {
  const answer = (response) => response.writeHead(200, JSON_TYPE).write("{", () => response.destroy());
  await expect(ask(answer)).rejects.toMatchObject({ code: "UND_ERR_SOCKET" });
});
