import { RESTJSONErrorCodes } from "discord.js";
import { SECOND } from "../base/time.js";
import { accept, refuse } from "../engine/result.js";
import { ABANDONED_DAYS, hasExpired, needsReminder } from "../tables/clocks.js";
import { botOwesMove } from "../tables/players.js";
import type { MatchTable, Table } from "../tables/table.js";
import type { Services } from "./services.js";
import { hasCode } from "./transport/errors.js";
import { claimButton } from "./views/board-controls.js";
import { card, rowsOf } from "./views/components.js";
import { opponentOf, playerOf } from "./views/phrases.js";

const SWEEP_EVERY = 5 * SECOND;
/** A gateway reconnects by itself now and then; a pause this short is not worth a write to every table. */
const SHORTEST_OUTAGE = 5 * SECOND;
/** Tables seen to at once, so that a backlog after a restart leaves room for people who are playing. */
const AT_ONCE = 8;

/** Whatever happens without an interaction: owed moves, reminders, lapses, and the record of being up. */
export class Housekeeping {
  private readonly running = new Map<string, Promise<void>>();
  private timer: NodeJS.Timeout | undefined;
  private downSince: number | undefined;
  private isStopped = false;

  constructor(private readonly services: Services) {
    this.downSince = services.clock();
  }

  start(): void {
    const sweep = (): void => this.services.reporter.background(this.sweep());
    this.timer = setInterval(sweep, SWEEP_EVERY);
    sweep();
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    clearInterval(this.timer);
    if (this.downSince === undefined) await this.beat();
  }

  /** Nobody can move while the bot cannot hear Discord, so that time comes off the clocks. */
  connectionChanged(isUp: boolean): void {
    const { clock, reporter, tables } = this.services;
    const outage = clock() - (this.downSince ?? clock());
    this.downSince = isUp ? undefined : (this.downSince ?? clock());
    if (isUp && outage >= SHORTEST_OUTAGE) reporter.background(tables.shiftClocks(outage));
  }

  async sweep(): Promise<void> {
    if (this.downSince !== undefined) return;
    const { boards, clock, opponent, tables } = this.services;
    const now = clock();
    const due = tables.filter((table) => hasExpired(table, now) || needsReminder(table, now));
    const owed = tables
      .filter((table) => botOwesMove(table) && !opponent.isThinking(table.id))
      .filter(botOwesMove);
    await Promise.all([
      this.alone("beat", () => this.beat()),
      this.alone("moves", () => this.each(owed, (table) => boards.playOwedMove(table))),
      this.alone("clocks", () =>
        this.each(due, (table) => (hasExpired(table, now) ? this.drop(table) : this.remind(table))),
      ),
    ]);
  }

  /** A chore that is still going on from an earlier sweep is not started again. */
  private alone(chore: string, work: () => Promise<void>): Promise<void> {
    const running = this.running.get(chore) ?? work().finally(() => this.running.delete(chore));
    this.running.set(chore, running);
    return running;
  }

  private async each<Item>(items: Item[], work: (item: Item) => Promise<void>): Promise<void> {
    const worker = async (): Promise<void> => {
      for (let item = items.pop(); item && !this.isStopped; item = items.pop()) await work(item);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, worker));
  }

  private async beat(): Promise<void> {
    const { clock, reporter, store } = this.services;
    await store.journal.beat(clock()).catch((error) => reporter.failed("store", error));
  }

  private async drop(place: Table): Promise<void> {
    const { boards, tables } = this.services;
    const dropped = await tables.act(place, (table, now) =>
      table && hasExpired(table, now) ? accept(undefined) : refuse({ reason: "stale" }),
    );
    const table = dropped.ok && dropped.value.before;
    if (!table) return;
    await boards.retire(table, (words) =>
      table.kind === "challenge" ? words.challenge.lapsed : words.notes.abandoned(ABANDONED_DAYS),
    );
  }

  /** The reminder is stored as given before it is sent, so that no fault or restart can double it. */
  private async remind(place: Table): Promise<void> {
    const { boards, displays, painter, reporter, tables } = this.services;
    const marked = await tables.act<MatchTable>(place, (table, now) =>
      table?.kind === "match" && needsReminder(table, now)
        ? accept({ ...table, reminded: true })
        : refuse({ reason: "stale" }),
    );
    if (!marked.ok) return;
    const table = marked.value.after;
    const { turn } = table.match.position;
    const words = await painter.wordsFor(table);
    const text = words.notes.reminder(
      playerOf(table, turn, words),
      opponentOf(table, turn, words),
      table.idleMinutes,
    );
    const message = {
      ...card(text, rowsOf(claimButton(table, words))),
      pings: await painter.pingsFor(table),
    };
    await boards.refresh(table);
    try {
      await displays.sendBeside(displays.of(table), message);
    } catch (error) {
      reporter.failed("discord", error);
      const channelIsGone = hasCode(error, RESTJSONErrorCodes.UnknownChannel);
      if (channelIsGone) await tables.act(table, () => accept(undefined));
    }
  }
}
