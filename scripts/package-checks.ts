import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { MINUTE, SECOND } from "../src/base/time.js";
import {
  buttonsOf,
  type Member,
  type Message,
  pictureOf,
  type StandIn,
  startStandIn,
  textOf,
} from "../src/playground/stand-in/index.js";
import { manifest } from "../src/program/manifest.js";

export interface Install {
  /** A project that has Gato in its node_modules. */
  readonly folder: string;
  readonly node: string;
}

type Variables = Record<string, string>;

const TYPED_USE = `
import { chooseMove, games, solve } from "gato-bot";
const game = games["trap-the-cat"];
const position = game.setup({ blocks: 8 }, 42);
export const text: string = game.formatMove(chooseMove(game, position, { level: "easy", seed: 1 }));
export const nodes: number = solve(game, position, { maxNodes: 10 }).nodes;
// @ts-expect-error: passes only if the games are typed
games["go"];
// @ts-expect-error: passes only if the levels are typed
chooseMove(game, position, { level: "grandmaster", seed: 1 });
`;

const TYPED_HOST = `
import { Client } from "discord.js";
import { type AttachOptions, attach, type Gato, type MatchEnd } from "gato-bot/discord";
const options: AttachOptions = { games: ["tic-tac-toe"], logger: console };
const client = new Client({ intents: [] });
const gato: Gato = await attach(client, options);
gato.on("matchEnd", (end: MatchEnd) => end.winner?.length);
await client.application?.commands.set([...gato.commands, { name: "ping", description: "Pong" }]);
// @ts-expect-error: passes only if the events are typed
gato.on("matchStop", () => {});
client.on("interactionCreate", async (interaction) => {
  if (interaction.isRepliable()) await gato.start(interaction, { game: "chess", pace: "blitz", tag: "one" });
});
`;

const TYPED_COMMONJS_HOST = `
import gato = require("gato-bot/discord");
export const allow: gato.AttachOptions["allow"] = async ({ players }) => players.length > 1 || "Not alone.";
export const refund = ({ id, reason }: gato.MatchCancel): string => id + reason;
export const top = async (client: gato.HostClient): Promise<string | undefined> =>
  (await (await gato.attach(client)).leaderboard("1", { limit: 1 }))[0]?.userId;
// @ts-expect-error: passes only if the options are typed
export const wrong: gato.StartOptions = { game: "chess", games: 3 };
`;

/** Both heavy packages are CommonJS underneath, so `require.cache` lists them once they have loaded. */
const LIBRARY_USE = `
import { createRequire } from "node:module";
import { chooseMove, games, solve } from "gato-bot";
const game = games["tic-tac-toe"];
const opening = game.setup({}, 1);
const next = game.play(opening, chooseMove(game, opening, { level: "master", seed: 1 }));
const { solved, winner } = solve(game, next, { maxNodes: 1e6 });
const heavy = () => ["discord.js", "@napi-rs/canvas"].filter((name) =>
  Object.keys(createRequire(import.meta.url).cache).some((path) => path.includes(\`node_modules/\${name}/\`)));
const loaded = heavy();
await Promise.all([import("discord.js"), import("@napi-rs/canvas")]);
console.log(JSON.stringify({ moves: game.moves(next).length, solved, winner, loaded, detectable: heavy().length }));
`;

export async function run(folder: string, program: string, ...words: string[]): Promise<string> {
  const running = promisify(execFile)(program, words, { cwd: folder });
  const { stdout } = await running.catch((error) => assert.fail(`${error.message}${error.stdout}`));
  return stdout;
}

/** A package's own files, without its dependencies. */
export function filesOf(root: string): string[] {
  const entries = readdirSync(root).filter((name) => name !== "node_modules");
  const below = (path: string): string[] =>
    statSync(join(root, path)).isFile()
      ? [path]
      : readdirSync(join(root, path)).flatMap((name) => below(join(path, name)));
  return entries.flatMap(below).sort();
}

export function checkLinks(folder: string): string {
  const root = join(folder, "node_modules/gato-bot");
  const pages = filesOf(root).filter((path) => path.endsWith(".md"));
  const links = pages.flatMap((page) =>
    [...readFileSync(join(root, page), "utf8").matchAll(/\]\((?!https?:|#)([^)#\s]+)/g)].map(
      ([, target = ""]) => ({ page, target }),
    ),
  );
  assert.ok(links.some(({ page }) => page === "README.md"));
  assert.deepEqual(
    links.filter(({ page, target }) => !existsSync(join(root, dirname(page), target))),
    [],
  );
  return `the ${links.length} links of the packed README and docs lead to packed files`;
}

export async function checkTypes(folder: string, compiler: string): Promise<string> {
  writeFileSync(join(folder, "typed.ts"), TYPED_USE);
  writeFileSync(join(folder, "typed-host.ts"), TYPED_HOST);
  writeFileSync(join(folder, "typed-host.cts"), TYPED_COMMONJS_HOST);
  const options = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2023"];
  await run(folder, compiler, ...options, "typed.ts", "typed-host.cts");
  // discord.js's own declarations need this.
  await run(folder, compiler, ...options, "--skipLibCheck", "--types", "node", "typed-host.ts");
  return "the types of the library and of attach hold, from ESM and CommonJS";
}

async function checkLibrary({ folder, node }: Install): Promise<string> {
  writeFileSync(join(folder, "use.js"), LIBRARY_USE);
  const found: unknown = JSON.parse(await run(folder, node, "use.js"));
  assert.deepEqual(found, { moves: 8, solved: true, winner: null, loaded: [], detectable: 2 });
  return "the library plays and solves without discord.js or canvas";
}

async function withDiscord(use: (discord: StandIn, variables: Variables) => Promise<void>): Promise<void> {
  const discord = await startStandIn();
  try {
    await use(discord, { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl });
    assert.deepEqual(discord.violations, []);
  } finally {
    await discord.close();
  }
}

function copyExample({ folder }: Install, name: string): string {
  copyFileSync(join(folder, "node_modules/gato-bot/examples", name), join(folder, name));
  return join(folder, name);
}

async function playAgainstMaster(discord: StandIn, prefix: string): Promise<void> {
  const [member, channel] = [discord.createMember(), discord.createChannel(discord.createServer())];
  const started = await discord.command(member, channel, `${prefix}start tic-tac-toe`, { level: "master" });
  const opening = await started.settled(MINUTE);
  await discord.command(member, channel, `${prefix}move`, { to: "a1" });
  // The centre is the only reply to a corner that does not lose, and it comes from a worker.
  const board = await discord.waitForMessage(channel, (each) => /a1.*b2/s.test(textOf(each)), MINUTE);
  const [before, after] = [pictureOf(opening)?.bytes, pictureOf(board)?.bytes];
  assert.equal(after?.toString("latin1", 1, 4), "PNG");
  assert.notDeepEqual(after, before);
}

async function playPlugin(discord: StandIn): Promise<void> {
  const [member, channel] = [discord.createMember(), discord.createChannel(discord.createServer())];
  const moveOn = (board: Message) => buttonsOf(board).find(({ custom_id }) => custom_id?.includes(":move:"));
  const isOver = (board: Message) => buttonsOf(board).some(({ label }) => label === "Play again");
  await discord.command(member, channel, "start hexapawn", { level: "master" });
  for (let last: string | null | undefined; ; ) {
    const isNew = (board: Message) => isOver(board) || (moveOn(board)?.custom_id ?? last) !== last;
    const board = await discord.waitForMessage(channel, isNew, MINUTE);
    assert.ok(pictureOf(board));
    const move = moveOn(board);
    if (!move) return assert.ok(last, "It was over before any move");
    last = move.custom_id;
    await discord.press(member, board, move);
    // A quicker press would count as the second half of a double tap.
    await sleep(SECOND);
  }
}

async function checkBot(install: Install): Promise<string> {
  const plugin = copyExample(install, "hexapawn.js");
  await withDiscord(async (discord, connection) => {
    const variables = { ...connection, GATO_PLUGINS: plugin };
    await whileRunning(start(install, [gatoOf(install)], variables), /oauth2\/authorize/, async () => {
      await playAgainstMaster(discord, "");
      await playPlugin(discord);
    });
    const printedBy = (...words: string[]) =>
      start(install, [gatoOf(install), ...words], variables).succeeded;
    assert.equal(await printedBy("--version"), `${manifest.version}\n`);
    assert.match(await printedBy("doctor"), /^ok +Font/m);
    assert.match(await printedBy("check", plugin), /hexapawn/i);
  });
  return "gato plays a game and a plug-in with pictures, and doctor and check pass";
}

function checkHostBot(name: string): (install: Install) => Promise<string> {
  return async (install) => {
    assert.ok(existsSync(join(install.folder, "node_modules/gato-bot/node_modules/discord.js")));
    await withDiscord((discord, variables) =>
      whileRunning(start(install, [install.node, copyExample(install, name)], variables), /Ready/, () =>
        playAgainstMaster(discord, "gato-"),
      ),
    );
    return `${name} plays on its own copy of discord.js, and ends by itself after close()`;
  };
}

async function checkWagerBot(install: Install): Promise<string> {
  await withDiscord((discord, variables) =>
    whileRunning(
      start(install, [install.node, copyExample(install, "wager-bot.js")], variables),
      /Logged in/,
      async () => {
        const [ana, ben] = [discord.createMember(), discord.createMember()];
        const channel = discord.createChannel(discord.createServer());
        await discord.command(ana, channel, "wager", { opponent: ben, stake: 30 });
        const challenge = await discord.waitForMessage(channel, (each) => buttonsOf(each).length > 0, MINUTE);
        await (await discord.press(ben, challenge, "Accept")).settled(MINUTE);
        await (await discord.command(ben, channel, "reset")).settled(MINUTE);
        const coinsOf = async (member: Member): Promise<string> =>
          textOf(await (await discord.command(member, channel, "coins")).settled(MINUTE));
        for (let tries = 0; tries < 30 && !/1030/.test(await coinsOf(ana)); tries++) await sleep(SECOND);
        assert.deepEqual(
          [await coinsOf(ana), await coinsOf(ben)],
          ["You have 1030 coins.", "You have 970 coins."],
        );
      },
    ),
  );
  return "wager-bot.js pays the winner";
}

async function checkPlayground(install: Install): Promise<string> {
  const seen = new Set<string>();
  const load = async (url: URL): Promise<void> => {
    if (url.protocol !== "http:" || seen.has(url.href)) return;
    seen.add(url.href);
    const response = await fetch(url);
    assert.equal(response.status, 200, url.href);
    const links = (await response.text()).matchAll(
      /(?:\b(?:src|href)=|^(?:import|export|\}).*\bfrom |^import )"([./\w-]+\.\w+)"/gm,
    );
    for (const [, path = ""] of links) await load(new URL(path, url));
  };
  await whileRunning(
    start(install, [gatoOf(install), "playground"], { PORT: "0" }),
    /http:\/\/127\.0\.0\.1\S+/,
    (url) => load(new URL(url)),
  );
  for (const ending of [".js", ".css"]) {
    assert.ok(
      [...seen].some((url) => url.endsWith(ending)),
      `The page loads no ${ending} file`,
    );
  }
  return `the playground serves its page (${seen.size} files)`;
}

export const INSTALL_CHECKS = [
  checkLibrary,
  checkBot,
  checkPlayground,
  checkHostBot("host-bot.js"),
  checkHostBot("host-bot.cjs"),
  checkWagerBot,
];

/** Through its link and its shebang. */
function gatoOf({ folder }: Install): string {
  return join(folder, "node_modules/.bin/gato");
}

/** In a folder of its own, and with none of the caller's settings. */
function start({ folder, node }: Install, [program = "", ...words]: string[], variables: Variables) {
  const env = { ...variables, PATH: dirname(node) };
  const child = spawn(program, words, {
    cwd: mkdtempSync(join(folder, "run-")),
    env,
    stdio: ["ignore", "pipe", "inherit"],
    timeout: 3 * MINUTE,
    killSignal: "SIGKILL",
  });
  const lines = createInterface({ input: child.stdout });
  const printed: string[] = [];
  lines.on("line", (line) => printed.push(`${line}\n`));
  const succeeded = once(child, "close").then(([code]) => {
    assert.equal(code, 0, `${program} ${words.join(" ")} ended with ${code}:\n${printed.join("")}`);
    return printed.join("");
  });
  return { child, lines, succeeded };
}

async function whileRunning(
  { child, lines, succeeded }: ReturnType<typeof start>,
  ready: RegExp,
  use: (announced: string) => Promise<void>,
): Promise<void> {
  const announced = new Promise<string>((resolve) => {
    lines.on("line", (line) => line.match(ready)?.forEach(resolve));
  });
  try {
    await use(
      await Promise.race([announced, succeeded.then(() => assert.fail("gato ended before it was ready"))]),
    );
  } finally {
    child.kill("SIGTERM");
  }
  assert.doesNotMatch(await succeeded, /"level":[456]0/);
}
