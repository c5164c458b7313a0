import { ButtonStyle, ComponentType } from "discord.js";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { HOUR, MINUTE } from "../../src/base/time.js";
import { DiscordApi } from "../../src/discord/transport/api.js";
import { askedWait } from "../../src/discord/transport/errors.js";
import { Gateway } from "../../src/discord/transport/gateway.js";
import { Reply } from "../../src/discord/transport/reply.js";
import { games } from "../../src/index.js";
import { ChannelKind, pictureOf, startStandIn, textOf } from "../../src/playground/stand-in/index.js";
import { renderPng } from "../../src/render/render.js";

const game = games["tic-tac-toe"];
const PNG = await renderPng(game.view.picture({ position: game.setup(), caption: "", detail: "" }));
const BUTTON = { type: ComponentType.Button, style: ButtonStyle.Primary, label: "Go", custom_id: "go" };

function plain(text) {
  const row = { type: ComponentType.ActionRow, components: [BUTTON] };
  return { components: [{ type: ComponentType.TextDisplay, content: text }, row] };
}

function pictured(text) {
  const gallery = { type: ComponentType.MediaGallery, items: [{ media: { url: "attachment://a.png" } }] };
  return {
    components: [...plain(text).components, gallery],
    file: { name: "a.png", type: "image/png", data: PNG, description: "A board" },
    withoutPicture: () => plain(`${text}, as text`),
  };
}

/** A bot with one command, whose every interaction goes to `bot.handle`. */
async function tinyBot(conditions = {}) {
  const discord = await startStandIn();
  discord.network.set(conditions);
  discord.addCommand({ name: "go", description: "Go" });
  const api = new DiscordApi(discord.apiUrl, discord.token);
  const gateway = new Gateway({ count: 1, ids: [0] }, discord.apiUrl);
  const [ana, server] = [discord.createMember(), discord.createServer()];
  const channel = discord.createChannel(server);
  const failures = [];
  const handled = [];
  const bot = {
    ...{ discord, api, ana, server, channel, replies: [] },
    handle: (reply, { message }) => reply.send(message ? "update" : "post", pictured("moved")),
    go: (manner) => discord.command(ana, channel, "go", {}, manner),
    done: () => Promise.all(handled),
    board: async () => {
      const id = await api.post(channel.id, plain("new"));
      return discord.read(channel).find((each) => each.id === id);
    },
  };
  const failed = (error) => failures.push(error);
  await api.keepWarm();
  await gateway.open(discord.token, {
    interaction(interaction) {
      const reply = new Reply(api, interaction, { answered() {}, failed });
      bot.replies.push(reply);
      handled.push(bot.handle(reply, interaction).catch(failed));
    },
    ...{ connection() {}, failed, fatal: failed },
  });
  onTestFinished(async () => {
    await bot.done();
    await Promise.all([gateway.close(), api.close()]);
    await discord.close();
    expect({ failures, violations: discord.violations }).toEqual({ failures: [], violations: [] });
  });
  return bot;
}

describe("on a slow network", () => {
  it.each([0, HOUR, -HOUR])(
    "acknowledges a late press first, with Discord's clock %i ms ahead",
    async (ahead) => {
      const bot = await tinyBot({ uploadMs: 100, clockAheadMs: ahead });
      const board = await bot.board();
      const answer = await bot.discord.press(bot.ana, board, "Go", { ageMs: 2200 });
      expect(answer.kind).toBe("deferred-update");
      expect(pictureOf(await answer.settled())).toBeDefined();
      // A wrong clock is put right by the Date header, which counts whole seconds.
      const age = Date.now() - bot.replies[0].madeAt;
      expect(age).toBeGreaterThanOrEqual(2190);
      expect(age).toBeLessThan(10_000);
    },
  );

  it.each([0, HOUR, -HOUR])("keeps the single request while there is time (%i ms ahead)", async (ahead) => {
    const bot = await tinyBot({ clockAheadMs: ahead });
    for (let uploads = 0; uploads < 20; uploads++) await bot.api.post(bot.channel.id, pictured("quick"));
    const answer = await bot.discord.press(bot.ana, await bot.board(), "Go", { ageMs: ahead ? 500 : 1500 });
    expect(answer.kind).toBe("update");
  });

  it("acknowledges as soon as the manner is known, when next to no time is left", async () => {
    const bot = await tinyBot();
    const wereDeferred = [];
    bot.handle = (reply) => {
      reply.plan("post");
      wereDeferred.push(reply.wasDeferred);
      return reply.send("post", plain("moved"));
    };
    for (const ageMs of [0, 2200]) await bot.go({ ageMs });
    expect(wereDeferred).toEqual([false, true]);
  });

  it("learns that uploads are slow", async () => {
    const bot = await tinyBot();
    bot.api.timing.took("upload", { sentAt: 0, answeredAt: 2400 });
    expect((await bot.go()).kind).toBe("deferred-reply");
    await bot.done();
    expect(bot.discord.read(bot.channel).map(textOf)).toEqual(["moved"]);
  });

  it("waits for a fuller answer only while the single request can still be made", async () => {
    const bot = await tinyBot();
    bot.handle = async (reply) => {
      const fuller = await reply.soon(new Promise((resolve) => setTimeout(resolve, 950, "fuller").unref()));
      await reply.send("post", plain(fuller?.value ?? "at once"));
    };
    expect(textOf((await bot.go({ ageMs: 700 })).message)).toBe("at once");
  });

  it("makes a public board of a private deferral, and can edit it", async () => {
    const bot = await tinyBot();
    bot.handle = async (reply) => {
      await vi.waitUntil(() => bot.discord.requests.some(({ route }) => route === "callback"), {
        interval: 5,
      });
      await reply.send("post", pictured("first"));
      await reply.revise(pictured("second"));
    };
    await bot.go({ ageMs: 2300 });
    await bot.done();
    expect(bot.discord.read(bot.channel, bot.ana).map(textOf)).toEqual(["second"]);
    expect(bot.discord.read(bot.channel)).toHaveLength(1);
  });

  it("posts a new board when the deferred press's message has gone", async () => {
    const bot = await tinyBot();
    const board = await bot.board();
    bot.discord.faults.inject("edit-reply", { kind: "error", code: 10008 });
    await bot.discord.press(bot.ana, board, "Go", { ageMs: 2000 });
    await bot.done();
    expect(bot.discord.read(bot.channel).map(textOf)).toEqual(["new", "moved"]);
  });

  it("sends nothing more for an interaction that Discord has dropped", async () => {
    const bot = await tinyBot();
    const events = { answered() {}, failed() {} };
    const reply = new Reply(
      bot.api,
      { id: "1", token: "gone", application_id: bot.discord.bot.id, type: 3 },
      events,
    );
    await reply.ignore();
    await expect(reply.send("update", plain("late"))).rejects.toMatchObject({ code: 10062 });
    expect(bot.discord.requests.filter(({ route }) => route === "edit-reply")).toEqual([]);
  });

  it("tries a lost acknowledgement again", async () => {
    const bot = await tinyBot();
    bot.discord.faults.inject("callback", { kind: "server-error" });
    expect(textOf(await (await bot.go({ ageMs: 1500 })).settled())).toBe("moved");
  });

  it("keeps its connection past undici's 4 s", async () => {
    const bot = await tinyBot();
    const opened = bot.discord.network.counts.connections;
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
    onTestFinished(() => vi.useRealTimers());
    for (let answers = 0; answers < 3; answers++) {
      await bot.board();
      await vi.advanceTimersByTimeAsync(30_000);
    }
    expect(bot.discord.network.counts.connections).toBe(opened);
  });
});

describe("an answer that Discord makes private", () => {
  it.each([0, 2000])("is noticed, at an age of %i ms", async (ageMs) => {
    const bot = await tinyBot();
    await bot.go({ ageMs });
    await bot.done();
    bot.discord.forcePrivateAnswers(bot.channel);
    await bot.go({ ageMs });
    await bot.done();
    expect(bot.replies.map(({ wasMadePrivate }) => wasMadePrivate)).toEqual([false, true]);
  });
});

describe.each([0, 2000])("a refused picture gives way to text, at an age of %i ms", (ageMs) => {
  it("where the server limits uploads", async () => {
    const bot = await tinyBot();
    bot.discord.limitUploads(bot.server);
    expect(textOf(await (await bot.go({ ageMs })).settled())).toBe("moved, as text");
  });

  it("where an edit may not add one", async () => {
    const bot = await tinyBot();
    bot.discord.refusePictureEdits(bot.channel);
    const answer = await bot.discord.press(bot.ana, await bot.board(), "Go", { ageMs });
    expect(textOf(await answer.settled())).toBe("moved, as text");
  });
});

it("posts once when the first response is lost", async () => {
  const { discord, api, channel } = await tinyBot();
  discord.faults.inject("create-message", { kind: "server-error", when: "after" });
  const id = await api.post(channel.id, pictured("once"));
  expect(discord.read(channel).map((each) => each.id)).toEqual([id]);
});

it("tells a forum from a text channel, and cuts a thread's name between characters", async () => {
  const { discord, api, server, channel } = await tinyBot();
  expect(await api.channelType(discord.createForum(server).id)).toBe(ChannelKind.forum);
  await api.createThread(channel.id, `${"x".repeat(99)}🐈`);
  expect(discord.threadsOf(channel).map(({ name }) => name)).toEqual(["x".repeat(99)]);
});

it("makes no request while a long rate limit lasts, and makes it as soon as that is over", async () => {
  const { discord, channel, server } = await tinyBot();
  let now = Date.now();
  const api = new DiscordApi(discord.apiUrl, discord.token, { clock: () => now });
  onTestFinished(() => api.close());
  discord.faults.inject("create-thread", { kind: "rate-limit", retryAfterMs: 4 * MINUTE });
  const asked = await api.createThread(channel.id, "one").catch(askedWait);
  expect(asked).toBeCloseTo(4 * MINUTE, -3);
  now += MINUTE;
  expect(await api.createThread(channel.id, "one").catch(askedWait)).toBe(asked - MINUTE);
  await api.createThread(discord.createChannel(server).id, "elsewhere");
  now += asked - MINUTE;
  await api.createThread(channel.id, "one");
  const tries = discord.requests.filter(({ route }) => route === "create-thread");
  expect(tries.map(({ status }) => status >= 429)).toEqual([true, false, false]);
});
