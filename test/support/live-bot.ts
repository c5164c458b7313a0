import { pino } from "pino";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { startBot } from "../../src/gato.js";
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

  constructor(private readonly options: { databaseUrl?: string; limits?: object } = {}) {}

  clock = () => Date.now() + this.skipped;

  async open(beforeLogin = (_discord) => {}) {
    this.discord = await startStandIn({ clock: this.clock, validateBody });
    beforeLogin(this.discord);
    await this.start();
    return this;
  }

  async start() {
    const { token, apiUrl } = this.discord;
    const { clock, logger } = this;
    this.store = await openStore(this.options.databaseUrl ?? "memory", logger);
    this.bot = await startBot({
      ...{ token, apiUrl, clock, logger },
      store: this.store,
      shards: ONE_SHARD,
      metrics: createMetrics(),
      // Tests tap faster than any person.
      limits: { burst: 100_000, ...this.options.limits },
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
    await this.bot?.services.reporter.settled();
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
    await live.expectGoodConduct();
  });
  afterAll(() => live.close());
  return live;
}
