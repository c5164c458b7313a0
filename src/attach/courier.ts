import type { Logger } from "pino";
import type { Shards } from "../base/shards.js";
import { DAY, MINUTE, SECOND } from "../base/time.js";
import { within } from "../base/within.js";
import type { Events } from "../hall/event-types.js";
import type { Outbox, StoredEvent } from "../hall/events.js";

const READ_AT_ONCE = 200;
/** A void, a tournament's end and another shard's write come with no change of this hall to wake on. */
const LOOK_EVERY = SECOND;
/** How long other matches' events wait behind a slow listener. */
const PATIENCE = SECOND;
const LONGEST_PAUSE = 10 * MINUTE;
/** An event that nobody listens to is kept this long, in case a listener is added. */
const UNHEARD_KEPT = DAY;

type Listener = (event: never) => unknown;

/** An event that is under way or has failed. It holds back the later ones of its match. */
interface Attempt {
  readonly seq: number;
  readonly heardBy: Set<Listener>;
  failures: number;
  retryAt: number;
}

/** Hands stored events to the host's listeners in order, and deletes each once they have all resolved. */
export class Courier {
  readonly listeners: Readonly<Record<keyof Events, Set<Listener>>> = {
    matchStart: new Set(),
    matchEnd: new Set(),
    matchCancel: new Set(),
    matchVoid: new Set(),
    tournamentEnd: new Set(),
  };
  /** By the id of the match or tournament. */
  private readonly attempts = new Map<string, Attempt>();
  private shards: Shards | undefined;
  private timer: NodeJS.Timeout | undefined;
  private round: Promise<void> | undefined;
  private isAskedAgain = false;
  /** Not at once, since a host adds its listeners after `attach`. */
  private sweepAt = Date.now() + MINUTE;

  constructor(
    private readonly outbox: Outbox,
    private readonly logger: Logger,
  ) {}

  /** The shards must be this process's own, so that no other delivers the same events. */
  start(shards: Shards): void {
    this.shards = shards;
    this.timer = setInterval(this.wake, LOOK_EVERY);
    this.wake();
  }

  /** The wait is bounded, since a listener may itself be waiting for Gato to close. */
  async stop(): Promise<void> {
    clearInterval(this.timer);
    this.wake();
    await within(2 * PATIENCE, this.round ?? Promise.resolve());
    this.shards = undefined;
  }

  readonly wake = (): void => {
    this.isAskedAgain = true;
    this.round ??= this.run().finally(() => {
      this.round = undefined;
    });
  };

  private async run(): Promise<void> {
    while (this.isAskedAgain && this.shards) {
      this.isAskedAgain = false;
      await this.deliverAll(this.shards).catch((err: unknown) =>
        this.logger.debug({ err }, "Events must wait for the store"),
      );
    }
  }

  private async deliverAll(shards: Shards): Promise<void> {
    const now = Date.now();
    const heard = Object.entries(this.listeners).flatMap(([name, all]) => (all.size > 0 ? name : []));
    if (now >= this.sweepAt) {
      this.sweepAt = now + LONGEST_PAUSE;
      await this.outbox.dropOthers(heard, shards, now - UNHEARD_KEPT);
    }
    const held = new Set([...this.attempts].flatMap(([id, { retryAt }]) => (retryAt > now ? id : [])));
    for (let seq = heard.length > 0 ? 0 : undefined; seq !== undefined; ) {
      const events = await this.outbox.after(seq, heard, shards, READ_AT_ONCE);
      for (const event of events) {
        if (held.has(event.data.id) || !this.shards) continue;
        const delivery = this.deliver(event);
        const outcome = await within(PATIENCE, delivery);
        if (!outcome?.value) held.add(event.data.id);
        if (!outcome) void delivery.then(this.wake);
      }
      seq = events[READ_AT_ONCE - 1]?.seq;
    }
  }

  private async deliver({ seq, name, data }: StoredEvent): Promise<boolean> {
    const earlier = this.attempts.get(data.id);
    const attempt: Attempt =
      earlier?.seq === seq ? earlier : { seq, heardBy: new Set(), failures: 0, retryAt: 0 };
    attempt.retryAt = Number.POSITIVE_INFINITY;
    this.attempts.set(data.id, attempt);
    const tell = async (listener: Listener): Promise<void> => {
      await listener(structuredClone(data) as never);
      attempt.heardBy.add(listener);
    };
    const due = [...this.listeners[name]].filter((listener) => !attempt.heardBy.has(listener));
    try {
      for (const result of await Promise.allSettled(due.map(tell)))
        if (result.status === "rejected") throw result.reason;
      // Its last listener may have been taken off since it was read.
      if (attempt.heardBy.size > 0) await this.outbox.remove(seq);
      this.attempts.delete(data.id);
      return true;
    } catch (err) {
      attempt.retryAt = Date.now() + Math.min(SECOND * 2 ** attempt.failures++, LONGEST_PAUSE);
      this.logger.error({ err, id: data.id }, `A ${name} listener failed, and will be called again`);
      return false;
    }
  }
}
