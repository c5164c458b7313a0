import pLimit from "p-limit";
import { type Clock, SECOND } from "../base/time.js";
import type { Trouble } from "../hall/change.js";
import type { Hall } from "../hall/hall.js";
import type { Journal } from "../hall/journal.js";
import { SYSTEM } from "../tables/action.js";
import { isQuick } from "../tables/clocks.js";
import type { Outages } from "./outages.js";

const BEAT_EVERY = 5 * SECOND;
/** Players do not notice a shorter outage, and need no time to come back from it. */
const NOTICED_OUTAGE = 5 * SECOND;
const REWINDS_AT_ONCE = 8;

export interface HeartbeatParts {
  readonly hall: Hall;
  readonly journal: Pick<Journal, "beat">;
  readonly outages: Outages;
  readonly uptime: Clock;
  readonly onTrouble: Trouble;
}

/** Tells the journal that this process is up, and has the hall see to its alarms whenever play is possible. */
export class Heartbeat {
  private timer: NodeJS.Timeout | undefined;
  private beatAt = Number.NEGATIVE_INFINITY;
  /** `Outages.total` at the last rewind. The start of a process counts as the end of an outage. */
  private lostAtRewind = Number.POSITIVE_INFINITY;

  constructor(private readonly parts: HeartbeatParts) {}

  start(): void {
    this.timer = setInterval(() => void this.tick(), SECOND);
  }

  /** Downtime counts from the last beat, so one more is made. */
  async stop(): Promise<void> {
    if (!this.timer) return;
    clearInterval(this.timer);
    this.timer = undefined;
    await this.beat();
  }

  /** Does now what the timer does every second. */
  tick(): Promise<void> {
    return this.parts.hall.work.add(this.run());
  }

  private async run(): Promise<void> {
    const { hall, outages } = this.parts;
    hall.now();
    const uptime = this.parts.uptime();
    if (uptime - this.beatAt >= (outages.isUp("storage") ? BEAT_EVERY : SECOND)) {
      // No other beat begins while this one is under way.
      this.beatAt = Number.POSITIVE_INFINITY;
      await this.beat();
      this.beatAt = uptime;
    }
    if (!this.timer || !outages.isUp("connection") || !outages.isUp("storage")) return;
    await this.rewindAfterOutage();
    await hall.tick();
  }

  private async beat(): Promise<void> {
    const { hall, journal, outages, onTrouble } = this.parts;
    await outages.watch(journal.beat(hall.now())).catch(onTrouble);
  }

  private async rewindAfterOutage(): Promise<void> {
    const { hall, outages } = this.parts;
    if (Math.abs(outages.total - this.lostAtRewind) < NOTICED_OUTAGE) return;
    this.lostAtRewind = outages.total;
    const quick = [...hall.tables()].filter(({ kind, terms }) => kind === "match" && isQuick(terms.pace));
    await pLimit(REWINDS_AT_ONCE).map(quick, (table) =>
      hall.act(table, { kind: "rewind-clock", by: SYSTEM, at: { id: table.id } }),
    );
  }
}
