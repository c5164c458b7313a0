import { once } from "node:events";
import { request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { StartupError } from "../../src/base/startup-error.js";
import { startPlayground } from "../../src/playground/index.js";

async function open() {
  const playground = await startPlayground({ port: 0 });
  onTestFinished(() => playground.close());
  const socket = new WebSocket(playground.url.replace("http", "ws"));
  await once(socket, "open");
  /** Skips the snapshots that changes pushed, by waiting for the pong that follows the one asked for. */
  const look = async (memberId = "", channelId = "") => {
    let latest = "";
    const keep = (data) => {
      latest = String(data);
    };
    socket.on("message", keep).send(JSON.stringify({ memberId, channelId }));
    socket.ping();
    await once(socket, "pong");
    socket.off("message", keep);
    return JSON.parse(latest);
  };
  const post = (body) => fetch(`${playground.url}/actions`, { method: "POST", body });
  const act = async ({ memberId, channelId }, action) =>
    (await post(JSON.stringify({ memberId, channelId, action }))).json();
  return { ...playground, look, post, act };
}

async function statusOf(url, options) {
  const [response] = await once(request(url, options).end(), "response");
  response.resume();
  return response.statusCode;
}

test("a busy port is named, with the cure", async () => {
  const { port } = new URL((await open()).url);
  const second = startPlayground({ port: Number(port) });
  await expect(second).rejects.toThrow(StartupError);
  await expect(second).rejects.toThrow(new RegExp(`Port ${port} is in use.*set PORT`));
});

test("the page and the stand-in answer only to a local Host and their own Origin", async () => {
  const { url, apiUrl, token } = await open();
  for (const address of [`${url}/cat.svg`, `${apiUrl}/v10/users/@me`]) {
    const { origin, port } = new URL(address);
    const status = (headers) => statusOf(address, { headers: { authorization: `Bot ${token}`, ...headers } });
    expect(await status({ origin })).toBe(200);
    expect(await status({ host: `localhost:${port}` })).toBe(200);
    expect(await status({ host: `localhost.site.invalid:${port}` })).toBe(403);
    expect(await status({ origin: "https://site.invalid" })).toBe(403);
    expect(await status({ origin: "null" })).toBe(403);
    const foreign = new WebSocket(origin.replace("http", "ws"), { origin: "https://site.invalid" });
    await expect(once(foreign, "open")).rejects.toThrow();
  }
});

test("only the page's own files are served", async () => {
  const { url } = await open();
  for (const path of ["/marked.js", "/regular.ttf", "/layout.css"])
    expect(await statusOf(url, { path })).toBe(200);
  for (const path of ["/package.json", "/page/../../src/main.js", "/missing.css", "/attachments/1/2/a.png"]) {
    expect(await statusOf(url, { path })).toBe(404);
  }
});

test("a body that is too large or unreadable changes nothing", async () => {
  const { look, post, act } = await open();
  expect((await post("x".repeat(20_000))).status).toBe(413);
  expect((await post("{")).status).toBe(400);
  expect(await act(await look(), { kind: "say", text: "x".repeat(2001) })).toHaveProperty("problem");
  expect((await look()).messages).toEqual([]);
});

test("history and threads are capped", async () => {
  const { look, act } = await open();
  const view = await look();
  for (let count = 1; count <= 101; count++) await act(view, { kind: "say", text: `${count}` });
  for (let count = 1; count <= 41; count++) await act(view, { kind: "thread" });
  const { messages, places } = await look();
  expect([messages.length, messages[0].content]).toEqual([100, "2"]);
  const threads = places.filter(({ kind }) => kind === "thread");
  expect([threads.length, threads[0].name]).toEqual([40, "thread-2"]);
});

test("only the moderator deletes a public message or a thread", async () => {
  const { look, act } = await open();
  const ana = await look();
  const { channelId } = await act(ana, { kind: "thread" });
  const [member, moderator] = ["member", "moderator"].map((role) => ({
    memberId: ana.people.find((each) => each.role === role).id,
    channelId,
  }));
  await act(member, { kind: "say", text: "hi" });
  const [{ id: messageId }] = (await look(member.memberId, channelId)).messages;
  for (const action of [{ kind: "dismiss", messageId }, { kind: "delete-thread" }]) {
    expect(await act(member, action)).toHaveProperty("problem");
    expect(await act(moderator, action)).not.toHaveProperty("problem");
  }
  expect((await look()).places).toEqual(ana.places);
});

test("a member can neither read nor write another's direct messages", async () => {
  const { look, act } = await open();
  const { memberId, people, places } = await look();
  const channelId = places.find(({ kind }) => kind === "private").id;
  await act({ memberId, channelId }, { kind: "say", text: "secret" });
  expect(await act({ memberId: people[1].id, channelId }, { kind: "say", text: "hi" })).toHaveProperty(
    "problem",
  );
  expect((await look(people[1].id, channelId)).messages).toEqual([]);
  expect((await look(memberId, channelId)).messages.map(({ content }) => content)).toEqual(["secret"]);
});
