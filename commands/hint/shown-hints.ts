import { type Clock, MINUTE } from "../../src/base/time.js";
import type { Reporter } from "../../src/discord/reporter.js";
import type { Message } from "../../src/discord/transport/message.js";
import type { Reply } from "../../src/discord/transport/reply.js";
import type { Change } from "../../src/hall/change.js";
import { isLive, type MatchTable, stepOf } from "../../src/tables/table.js";

/** Just short of the 15 minutes for which an answer can be edited. */
const SHOWN_FOR = 14 * MINUTE;

interface Shown {
  readonly table: MatchTable;
  readonly reply: Reply;
  readonly withoutBoard: Message;
}

/** A hint stands below the live board, where its picture would be taken for that. So an old hint loses its picture. */
export class ShownHints {
  /** By place. */
  private readonly shown = new Map<string, Shown>();

  constructor(
    private readonly clock: Clock,
    private readonly reporter: Reporter,
  ) {}

  add(hint: Shown): void {
    this.retire(hint.table.key);
    this.shown.set(hint.table.key, hint);
  }

  readonly changed = ({ place, after }: Pick<Change, "place" | "after">): void => {
    const table = this.shown.get(place.key)?.table;
    const stands = after && after.id === table?.id && stepOf(after) === table.step && isLive(after);
    if (!stands) this.retire(place.key);
  };

  retireOlderThan(age = SHOWN_FOR): void {
    for (const [key, { reply }] of this.shown) if (this.clock() - reply.madeAt >= age) this.retire(key);
  }

  private retire(key: string): void {
    const hint = this.shown.get(key);
    if (!hint) return;
    this.shown.delete(key);
    const { reporter } = this;
    reporter.background(
      hint.reply.revise(hint.withoutBoard).catch((error) => reporter.failed("discord", error)),
    );
  }
}
