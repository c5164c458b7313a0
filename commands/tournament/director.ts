import { DiscordAPIError, RESTJSONErrorCodes } from "discord.js";
import { KeyedQueue } from "../../src/base/keyed-queue.js";
import { HOUR, MINUTE, SECOND } from "../../src/base/time.js";
import { askedWait, hasCode, isOutOfReach } from "../../src/discord/transport/errors.js";
import type { Change } from "../../src/hall/change.js";
import { StorageFailure } from "../../src/hall/journal.js";
import { isQuick } from "../../src/tables/clocks.js";
import { isLive } from "../../src/tables/table.js";
import type { Cards } from "./cards.js";
import { type Ending, isClosed } from "./ending.js";
import type { Notices } from "./notices.js";
import { Pacer } from "./pacer.js";
import type { Parts } from "./parts.js";
import { type Progress, Referee } from "./referee.js";
import type { Register } from "./register.js";
import { cancel, withStall } from "./rules/steps.js";
import { fixtureOf } from "./rules/tables.js";
import { isOver, type Slot, type Stall, slotsWhere, type Tournament } from "./rules/tournament.js";
import type { SignUps } from "./sign-ups.js";
import { Threads } from "./threads.js";

/** Gato hears of no deletions, so it looks: well within the time for a move. */
function lookEvery({ stage, pace, startsAt = 0 }: Tournament, now: number): number {
  if (stage === "sign-up") return startsAt - now > HOUR ? 10 * MINUTE : MINUTE;
  if (isQuick(pace)) return 4 * SECOND;
  return pace === "slow" ? 5 * MINUTE : 30 * SECOND;
}

/** Refused requests count towards Discord's ban of an address, so the wait doubles while they last. */
const RETRY = { first: 2 * SECOND, last: 2 * MINUTE };

/** A board that fails so often in a row is taken to need a person. */
const PATIENT_TRIES = 2;
const FEW_THREADS = 8;

/** The parts of the feature that a visit calls on. */
interface Crew {
  readonly register: Register;
  readonly cards: Cards;
  readonly notices: Notices;
  readonly signUps: SignUps;
  readonly ending: Ending;
}

interface RoundReport {
  /** What kept threads from being opened. */
  readonly error: unknown;
  readonly areTended: boolean;
  readonly isHostSilent: boolean;
}

function stallIn(
  { error, areTended, isHostSilent }: RoundReport,
  failures: number,
): Stall["cause"] | undefined {
  if (error instanceof DiscordAPIError) return "threads";
  if (areTended || failures < PATIENT_TRIES) return undefined;
  return isHostSilent ? "host" : "threads";
}

interface Watch {
  dueAt: number;
  failures: number;
  isRateLimited?: boolean;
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
    private readonly crew: Crew,
  ) {
    const pacer = new Pacer(this.stopping.signal);
    this.referee = new Referee(parts, crew.register, crew.notices, pacer);
    this.threads = new Threads(parts, crew.register, this.referee, pacer);
  }

  stop(): void {
    this.stopping.abort();
  }

  async chore(): Promise<void> {
    if (!this.hasLoaded) {
      const stored = await this.crew.register.ofThisProcess();
      for (const tournament of stored) if (!isClosed(tournament)) this.visitSoon(tournament.channelId);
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
    const now = await this.crew.register.recall({ channelId, id }).catch(() => undefined);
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

  private watchOf(channelId: string): Watch {
    const watch = this.watches.get(channelId) ?? { dueAt: 0, failures: 0 };
    this.watches.set(channelId, watch);
    return watch;
  }

  /** False if something is left to try again. */
  private async seeTo(channelId: string, watch: Watch): Promise<boolean> {
    const { register, signUps, ending, notices } = this.crew;
    const stored = await register.read({ channelId });
    const tournament = stored && (await signUps.startIfDue(stored));
    if (!tournament || isClosed(tournament)) return this.release(channelId, watch);
    const round = await this.seeToRound(tournament, watch);
    const now = await this.noteStall(tournament, round, watch);
    if (!now) return this.release(channelId, watch);

    const wait = askedWait(round.error);
    const threadsAt = wait === undefined ? undefined : this.parts.clock() + wait;
    if (!now.wrappedUp) await this.keepCard(now, threadsAt);
    const { stall } = now;
    if (now.stage === "playing" && stall && !stall.isTold) {
      await notices.tellOfStall(now, stall);
      await register.update(now, (held) => ({ ...held, stall: { ...stall, isTold: true } }));
    }
    if (isOver(now) && slotsWhere(now, ({ venue }) => venue).length === 0) {
      return (await ending.close(now)) ? this.seeTo(channelId, watch) : this.release(channelId, watch);
    }
    // While Discord asks for patience, the boards that are open still need their looks.
    if (round.error && wait === undefined) throw round.error;
    const neededAt = now.stage === "sign-up" ? await signUps.notify(now) : (threadsAt ?? Infinity);
    const hasMovedOn = now.rounds.length > tournament.rounds.length || isOver(now);
    const lookAt = this.parts.clock() + lookEvery(now, this.parts.clock());
    watch.dueAt = hasMovedOn ? 0 : Math.min(watch.dueAt, lookAt, neededAt);
    return round.areTended;
  }

  /** Gives each pairing its thread and its game, and closes those that are over. */
  private async seeToRound(tournament: Tournament, watch: Watch): Promise<RoundReport> {
    const tended: Promise<Progress | undefined>[] = [];
    const tend = (slot: Slot): void => void tended.push(this.attempt(this.referee.tend(tournament, slot)));
    for (const slot of slotsWhere(tournament, ({ venue }) => venue)) {
      if (!(await this.referee.isInOrder(tournament, slot))) tend(slot);
    }
    let error: unknown;
    if (tournament.stage === "playing" && this.parts.games.has(tournament.game)) {
      const lacking = slotsWhere(tournament, ({ venue, verdict }) => !venue && !verdict);
      // Many threads take some seconds, in which the card should not still show what went before.
      if (lacking.length > FEW_THREADS && watch.failures === 0 && !watch.isRateLimited)
        await this.crew.cards.keep(tournament).catch(() => {});
      await this.threads.provide(tournament, tend).catch((thrown) => {
        error = thrown;
      });
    }
    watch.isRateLimited = askedWait(error) !== undefined;
    const progress = await Promise.all(tended);
    return {
      error,
      areTended: progress.every((each) => each === "done"),
      isHostSilent: progress.includes("host-silent"),
    };
  }

  /** Returns the tournament as it now is. A failure that may pass by itself neither begins a stall nor ends one. */
  private async noteStall(
    visited: Tournament,
    round: RoundReport,
    { failures }: Watch,
  ): Promise<Tournament | undefined> {
    const now = await this.crew.register.recall(visited);
    if (now?.stage !== "playing") return now;
    const cause = this.parts.games.has(now.game) ? stallIn(round, failures) : "game";
    if (!cause && (round.error || !round.areTended)) return now;
    const note = (held: Tournament): Tournament => withStall(held, cause, this.parts.clock());
    return note(now) === now ? now : this.crew.register.update(now, note);
  }

  private async keepCard(tournament: Tournament, threadsAt: number | undefined): Promise<void> {
    try {
      await this.crew.cards.keep(tournament, threadsAt);
    } catch (error) {
      if (hasCode(error, RESTJSONErrorCodes.UnknownChannel))
        await this.crew.register.step(tournament, cancel);
      if (!isOver(tournament) || !isOutOfReach(error)) throw error;
    }
  }

  private release(channelId: string, watch: Watch): true {
    this.crew.cards.forget(channelId);
    if (!watch.waiting) this.watches.delete(channelId);
    return true;
  }

  /** Nothing if it fails. */
  private attempt<Value>(work: Promise<Value>): Promise<Value | undefined> {
    const { reporter } = this.parts;
    return work.catch((error) => {
      // A broken connection has no class of its own, so it is the rest that is told apart.
      if ([StorageFailure, TypeError, RangeError].some((kind) => error instanceof kind))
        reporter.caught(error);
      else if (!this.stopping.signal.aborted) reporter.failed("discord", error);
      return undefined;
    });
  }
}
