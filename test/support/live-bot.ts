import { pino } from "pino";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { builtInGames, startBot } from "../../src/gato.js";
import { startStandIn } from "../../src/playground/stand-in/index.js";
import { createMetrics } from "../../src/program/metrics.js";
import { openStore } from "../../src/store/open.js";
import { validateBody } from "./openapi.js";

const ONE_SHARD = { count: 1, ids: [0] };

/** The real bot, logged in through discord.js to a stand-in. They share a clock that `pass` moves on. */
export class LiveBot {
  discord;
  bot;
  store;
  /** What the bot logged from warnings up. */
  logs = [];
  fatal = [];
  private skipped = 0;
  private readonly logger = pino({ level: "warn" }, { write: (line) => this.logs.push(JSON.parse(line)) });

  /** `options` are `databaseUrl`, and any of `startBot`'s. */
  constructor(private readonly options = {}) {}

  /** How far the bot's calendar clock has jumped, as when its host sleeps or its time is set. */
  jumped = 0;
  uptime = () => Date.now() + this.skipped;
  clock = () => this.uptime() + this.jumped;

  async open(beforeLogin = (_discord) => {}) {
    this.discord = await startStandIn({ clock: this.uptime, validateBody });
    beforeLogin(this.discord);
    await this.start();
    return this;
  }

  async start() {
    const { token, apiUrl } = this.discord;
    const { clock, uptime, logger } = this;
    const { databaseUrl, limits, games = builtInGames, ...offering } = this.options;
    this.store = await openStore(databaseUrl ?? "memory", games, logger);
    this.bot = await startBot({
      ...{ token, apiUrl, clock, uptime, logger, games },
      ...offering,
      store: this.store,
      shards: ONE_SHARD,
      metrics: createMetrics(),
      // Tests tap faster than any person.
      limits: { burst: 100_000, doubleTap: 0, ...limits },
      onFatal: (error) => this.fatal.push(error),
    });
  }

  async stop() {
    await this.bot?.stop();
    await this.store?.close();
    this.bot = this.store = undefined;
  }

  async close() {
    await this.stop();
    await this.discord.close();
  }

  /** Waits until the bot has nothing left to send. */
  async idle() {
    await this.bot?.settled();
  }

  /** Moves the clock on, and lets a running bot act on it. */
  async pass(milliseconds) {
    await this.idle();
    this.skipped += milliseconds;
    await this.bot?.sweep();
    await this.idle();
  }

  /** Fails if the bot broke one of Discord's rules, or met a bug of its own, since the last call. */
  async expectGoodConduct() {
    await this.idle();
    const bugs = this.logs.splice(0).filter(({ kind }) => kind === "bug");
    expect({ violations: this.discord.violations.splice(0), bugs }).toEqual({ violations: [], bugs: [] });
  }
}

/** One bot for a whole test file, checked after every test. */
export function useLiveBot(options = {}) {
  const live = new LiveBot(options);
  beforeAll(() => live.open());
  afterEach(async () => {
    live.discord.faults.clear();
    live.discord.network.clear();
    await live.expectGoodConduct();
  });
  afterAll(() => live.close());
  return live;
}
