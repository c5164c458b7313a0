import { RESTJSONErrorCodes } from "discord.js";
import pLimit from "p-limit";
import { Allowances } from "../base/allowances.js";
import { KeyedQueue } from "../base/keyed-queue.js";
import { type Clock, MINUTE, SECOND } from "../base/time.js";
import type { Change } from "../hall/change.js";
import type { Hall } from "../hall/hall.js";
import { type ActionBody, SYSTEM } from "../tables/action.js";
import { changesRatings, isLive, type MatchTable, type Table } from "../tables/table.js";
import type { Boards } from "./board/boards.js";
import type { Illustrator } from "./illustrator.js";
import type { Reporter } from "./reporter.js";
import type { DiscordApi } from "./transport/api.js";
import { hasCode } from "./transport/errors.js";

const CHECKS_AT_ONCE = 8;
/** Discord counts refused requests against the bot, so a board that stays out of reach is tried ever less often. */
const PAUSES = { first: 2 * SECOND, longest: 15 * MINUTE };
/** How often members can have one channel looked up, which counts against the bot's 50 requests a second. */
const LOOK_UPS = { every: 30 * SECOND, burst: 3 };

export interface TimekeeperParts {
  readonly api: DiscordApi;
  readonly boards: Boards;
  readonly clock: Clock;
  readonly hall: Hall;
  readonly illustrator: Illustrator;
  readonly reporter: Reporter;
  /** Asks the gateway whether a press in this server would arrive. */
  readonly hears: (guildId: string | undefined) => Promise<boolean>;
}

function needsCheck(table: Table | undefined): table is MatchTable {
  return (
    table?.kind === "match" && isLive(table) && (table.clock.rung === "due" || table.clock.paused === true)
  );
}

/**
 * A clock runs only while its player can see the board and be heard. When one runs out, this makes sure of both
 * before the time counts as up. Otherwise it pauses the clock, and starts it afresh once they hold again.
 */
export class Timekeeper {
  private readonly checks = pLimit(CHECKS_AT_ONCE);
  private readonly moves = new KeyedQueue();
  private readonly lookUps: Allowances;
  /** By place, the tables whose clocks are due or paused. */
  private readonly watched = new Map<string, { since: number; lookAt: number }>();

  constructor(private readonly parts: TimekeeperParts) {
    this.lookUps = new Allowances(LOOK_UPS, parts.clock);
  }

  /** Takes over what an earlier process left undecided. */
  restore(tables: Iterable<Table>): void {
    for (const table of tables)
      if (needsCheck(table)) this.watched.set(table.key, { since: this.parts.clock(), lookAt: 0 });
  }

  /** The hall's listener. */
  readonly changed = async ({ action, after }: Change): Promise<void> => {
    if (action.kind !== "alarm" && action.kind !== "resume") return;
    if (!needsCheck(after) || after.clock.paused) return;
    this.watched.set(after.key, { since: this.parts.clock(), lookAt: 0 });
    await this.look(after.key);
  };

  async lookAgain(): Promise<void> {
    await Promise.all(Array.from(this.watched.keys(), (key) => this.look(key)));
  }

  /** Asks Discord for these tables' channels. A match in one that was deleted is closed, or moved to a new thread. */
  async dropDeleted(tables: readonly Table[]): Promise<void> {
    await pLimit(CHECKS_AT_ONCE).map(
      tables.filter(({ key }) => this.lookUps.spend(key)),
      async (table) => {
        if ((await this.parts.boards.channelOf(table)) === "deleted") await this.leaveDeleted(table);
      },
    );
  }

  private async look(key: string): Promise<void> {
    const { clock, hall } = this.parts;
    const watch = this.watched.get(key);
    if (!watch || clock() < watch.lookAt) return;
    watch.lookAt = Number.POSITIVE_INFINITY;
    try {
      const table = hall.liveAt({ key });
      if (needsCheck(table)) await this.check(table);
    } finally {
      watch.lookAt = clock() + Math.min(PAUSES.first + (clock() - watch.since) / 4, PAUSES.longest);
      if (!needsCheck(hall.liveAt({ key }))) this.watched.delete(key);
    }
  }

  private async check(table: MatchTable): Promise<void> {
    const { boards, hall, hears } = this.parts;
    const [isHeard, isSeen] = await Promise.all([
      hears(table.guildId),
      this.checks(() => this.isSeen(table)),
    ]);
    const running: ActionBody = { kind: table.clock.paused ? "start-clock" : "time-up" };
    await hall.act(table, {
      ...(isHeard && isSeen ? running : { kind: "pause-clock" }),
      by: SYSTEM,
      at: { id: table.id, step: table.step },
      shownAt: boards.shownAt(table),
    });
  }

  private async isSeen(table: MatchTable): Promise<boolean> {
    const { boards } = this.parts;
    const channel = await boards.channelOf(table);
    if (channel === "deleted") await this.leaveDeleted(table);
    if (channel === "uneditable") return boards.shownAt(table) !== undefined;
    return channel === "open" && boards.confirm(table);
  }

  private leaveDeleted(table: Table): Promise<void> {
    return this.moves.run(table.id, async () => {
      const current = this.parts.hall.liveAt(table);
      // A binding table is left to the feature that opened it.
      if (current?.id === table.id && !current.terms.binding) await this.moveOrClose(current);
    });
  }

  /**
   * Nobody can tell who deleted a thread, so a rated match neither ends with it nor is lost on time: it goes on in
   * a new one.
   */
  private async moveOrClose(old: Table): Promise<void> {
    const { boards, hall } = this.parts;
    const at = { id: old.id };
    const parentId = boards.parentOf(old);
    const mustGoOn = old.kind === "match" && changesRatings(old);
    const key = mustGoOn && parentId !== undefined ? await this.newPlaceFor(old, parentId) : "none";
    if (key === "none") await hall.act(old, { kind: "clear", by: SYSTEM, at });
    if (key === "none" || key === "later") return;
    const table = { ...old, key, clock: { ...old.clock, paused: true, rung: undefined } };
    if (hall.liveAt(table)?.id !== old.id && !(await hall.act(table, { kind: "open", table, by: SYSTEM })).ok)
      return;
    await hall.act(old, { kind: "move-out", by: SYSTEM, at });
    if (await boards.refresh(table)) await hall.act(table, { kind: "start-clock", by: SYSTEM, at });
    else this.restore([table]);
  }

  /** A new thread, or the parent channel itself where Gato can open none. */
  private async newPlaceFor(table: Table, parentId: string): Promise<string | "later" | "none"> {
    const { api, hall, illustrator, reporter } = this.parts;
    // A process may have died between opening the table there and taking it from here.
    for (const { id, key } of hall.tables()) if (id === table.id && key !== table.key) return key;
    const words = await illustrator.publicWords(table.guildId, table.language);
    try {
      return await api.createThread(parentId, words.of(table.setup.game).say("name"));
    } catch (error) {
      reporter.failed("discord", error);
      if (hasCode(error, RESTJSONErrorCodes.UnknownChannel)) return "none";
      return hasCode(error, RESTJSONErrorCodes.MissingPermissions) ? parentId : "later";
    }
  }
}
