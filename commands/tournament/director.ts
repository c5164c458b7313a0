import { RESTJSONErrorCodes } from "discord.js";
import { KeyedQueue } from "../../src/base/keyed-queue.js";
import { MINUTE, SECOND } from "../../src/base/time.js";
import { hasCode, isOutOfReach } from "../../src/discord/transport/errors.js";
import type { Change } from "../../src/hall/change.js";
import { StorageFailure } from "../../src/hall/journal.js";
import { isLive, type Pace } from "../../src/tables/table.js";
import type { Cards } from "./cards.js";
import { Pacer } from "./pacer.js";
import type { Parts } from "./parts.js";
import { Referee } from "./referee.js";
import type { Register } from "./register.js";
import { cancel, type Step, start } from "./rules/steps.js";
import { fixtureOf } from "./rules/tables.js";
import { isOver, type Slot, slotsWhere, type Tournament } from "./rules/tournament.js";
import { Threads } from "./threads.js";

/** Gato hears of no deletions, so it looks: well within the time for a move. */
const LOOK_EVERY: Record<Pace | "sign-up", number> = {
  "sign-up": MINUTE,
  blitz: 4 * SECOND,
  rapid: 4 * SECOND,
  fast: 4 * SECOND,
  normal: 30 * SECOND,
  slow: 5 * MINUTE,
};
/** Refused requests count towards Discord's ban of an address, so the wait doubles while they last. */
const RETRY = { first: 2 * SECOND, last: 2 * MINUTE };

const FEW_THREADS = 8;

interface Watch {
  dueAt: number;
  failures: number;
  /** A visit that has not begun yet, and so will see whatever has happened by now. */
  waiting?: Promise<void> | undefined;
}

/** Runs this process's tournaments by visiting each: a visit does whatever its stored state still lacks. */
export class Director {
  private readonly stopping = new AbortController();
  private readonly visits = new KeyedQueue();
  /** By channel. */
  private readonly watches = new Map<string, Watch>();
  private readonly referee: Referee;
  private readonly threads: Threads;
  private hasLoaded = false;

  constructor(
    private readonly parts: Parts,
    private readonly register: Register,
    private readonly cards: Cards,
  ) {
    const pacer = new Pacer(this.stopping.signal);
    this.referee = new Referee(parts, register, pacer);
    this.threads = new Threads(parts, register, this.referee, pacer);
  }

  stop(): void {
    this.stopping.abort();
  }

  async chore(): Promise<void> {
    if (!this.hasLoaded) {
      const stored = await this.register.ofThisProcess();
      for (const { channelId, wrappedUp } of stored) if (!wrappedUp) this.visitSoon(channelId);
      this.hasLoaded = true;
    }
    for (const [channelId, { dueAt }] of this.watches)
      if (dueAt <= this.parts.clock()) void this.visit(channelId);
  }

  /** The hall's listener. The card waits for the next chore, so that many results make one edit. */
  readonly changed = async ({ before, after }: Change): Promise<void> => {
    const fixture = fixtureOf(before);
    const hasStopped = before && isLive(before) && !(after?.id === before.id && isLive(after));
    if (!fixture || !hasStopped) return;
    const { channelId, tournamentId: id, round, board } = fixture;
    await this.attempt(this.referee.tend({ channelId, id }, { round, board }));
    this.visitSoon(channelId);
    const now = await this.register.recall({ channelId, id }).catch(() => undefined);
    if (now && (isOver(now) || now.rounds.length > round + 1)) void this.visit(channelId);
  };

  isWatching(channelId: string): boolean {
    return this.watches.has(channelId);
  }

  /** At the next chore, unless Discord is refusing. */
  visitSoon(channelId: string): void {
    const watch = this.watchOf(channelId);
    if (watch.failures === 0) watch.dueAt = 0;
  }

  /** It never rejects. */
  visit(channelId: string): Promise<void> {
    const watch = this.watchOf(channelId);
    watch.waiting ??= this.between(channelId, async () => {
      watch.waiting = undefined;
      watch.dueAt = Number.POSITIVE_INFINITY;
      const isWell = this.stopping.signal.aborted || (await this.attempt(this.seeTo(channelId, watch)));
      watch.failures = isWell ? 0 : watch.failures + 1;
      if (!isWell)
        watch.dueAt = this.parts.clock() + Math.min(RETRY.last, RETRY.first * 2 ** (watch.failures - 1));
    });
    this.parts.reporter.background(watch.waiting);
    return watch.waiting;
  }

  /** Runs `work` while no visit of the channel does. */
  between<Value>(channelId: string, work: () => Promise<Value>): Promise<Value> {
    return this.visits.run(channelId, work);
  }

  /** Seeds the entrants and pairs the first round. */
  async begin(
    tournament: Tournament,
  ): Promise<Step | { readonly ok: false; readonly reason: "tournament-none" }> {
    const { guildId, game, entrants } = tournament;
    const members = entrants.flatMap(({ memberId }) => memberId ?? []);
    const ratings = await this.parts.records.ratings(guildId, game, members);
    return this.register.step(tournament, (held) => start(held, ratings));
  }

  private watchOf(channelId: string): Watch {
    const watch = this.watches.get(channelId) ?? { dueAt: 0, failures: 0 };
    this.watches.set(channelId, watch);
    return watch;
  }

  /** False if something is left to try again. */
  private async seeTo(channelId: string, watch: Watch): Promise<boolean> {
    const tournament = await this.startedIfDue(channelId);
    if (!tournament || tournament.wrappedUp) return this.release(channelId, watch);
    const tended: Promise<boolean>[] = [];
    const tend = (slot: Slot): void => void tended.push(this.attempt(this.referee.tend(tournament, slot)));
    for (const slot of slotsWhere(tournament, ({ venue }) => venue)) {
      if (!(await this.referee.isInOrder(tournament, slot))) tend(slot);
    }
    let refusal: unknown;
    if (tournament.stage === "playing" && this.parts.games.has(tournament.game)) {
      const lacking = slotsWhere(tournament, ({ venue, verdict }) => !venue && !verdict);
      // Many threads take some seconds, in which the card should not still show what went before.
      if (lacking.length > FEW_THREADS && watch.failures === 0)
        await this.cards.keep(tournament, false).catch(() => {});
      await this.threads.provide(tournament, tend).catch((error) => {
        refusal = error;
      });
    }
    const areTended = !(await Promise.all(tended)).includes(false);

    const now = await this.register.recall(tournament);
    if (!now) return this.release(channelId, watch);
    await this.cards.keep(now, isOutOfReach(refusal)).catch(async (error) => {
      if (hasCode(error, RESTJSONErrorCodes.UnknownChannel)) await this.register.step(now, cancel);
      if (!isOver(now) || !isOutOfReach(error)) throw error;
    });
    if (refusal) throw refusal;
    if (isOver(now) && slotsWhere(now, ({ venue }) => venue).length === 0) {
      await this.wrapUp(now);
      return this.release(channelId, watch);
    }
    const lookAt = this.parts.clock() + LOOK_EVERY[now.stage === "sign-up" ? now.stage : now.pace];
    const startsAt = now.stage === "sign-up" && this.parts.games.has(now.game) ? now.startsAt : undefined;
    const hasMovedOn = now.rounds.length > tournament.rounds.length || isOver(now);
    watch.dueAt = hasMovedOn ? 0 : Math.min(watch.dueAt, lookAt, startsAt ?? lookAt);
    return areTended;
  }

  private async startedIfDue(channelId: string): Promise<Tournament | undefined> {
    const tournament = await this.register.read({ channelId });
    const isDue = tournament?.stage === "sign-up" && this.parts.clock() >= (tournament.startsAt ?? Infinity);
    if (!isDue || !this.parts.games.has(tournament.game)) return tournament;
    const begun = await this.begin(tournament);
    if (begun.ok) return begun.value;
    return this.register.update(tournament, (held) =>
      held.stage === "sign-up" ? { ...held, stage: "called-off" } : held,
    );
  }

  /** Whoever cancels says so themselves. */
  private async wrapUp(tournament: Tournament): Promise<void> {
    if (tournament.stage === "finished") await this.register.crown(tournament);
    if (tournament.stage !== "cancelled") await this.cards.announceEnd(tournament);
    await this.register.update(tournament, (held) => ({ ...held, wrappedUp: true }));
  }

  private release(channelId: string, watch: Watch): true {
    this.cards.forget(channelId);
    if (!watch.waiting) this.watches.delete(channelId);
    return true;
  }

  private attempt(work: Promise<boolean>): Promise<boolean> {
    const { reporter } = this.parts;
    return work.catch((error) => {
      // A broken connection has no class of its own, so it is the rest that is told apart.
      if ([StorageFailure, TypeError, RangeError].some((kind) => error instanceof kind))
        reporter.caught(error);
      else if (!this.stopping.signal.aborted) reporter.failed("discord", error);
      return false;
    });
  }
}
