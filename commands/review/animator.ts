import { LRUCache } from "lru-cache";
import { MINUTE } from "../../src/base/time.js";
import { framesOf } from "../../src/discord/frames.js";
import { accept, type Result } from "../../src/engine/result.js";
import type { Search, SearchFault } from "../../src/hall/search.js";
import type { SharedWords } from "../../src/locales/catalogue.js";
import type { MatchTable } from "../../src/tables/table.js";

const KEPT_BYTES = 8 * 2 ** 20;
const KEPT_FOR = 15 * MINUTE;

type Drawn = Result<Uint8Array, SearchFault>;

interface Order {
  readonly memberId: string;
  readonly words: SharedWords;
  readonly theme: string | undefined;
  readonly viewer: string;
}

/** Draws a match's GIF once, however many ask for it while it is drawn or soon after. */
export class Animator {
  private readonly drawing = new Map<string, Promise<Drawn>>();
  private readonly drawn = new LRUCache<string, Uint8Array>({
    maxSize: KEPT_BYTES,
    sizeCalculation: (gif) => gif.length,
    ttl: KEPT_FOR,
    ttlAutopurge: true,
  });

  constructor(private readonly search: Search) {}

  async gifOf(table: MatchTable, order: Order): Promise<Drawn> {
    const key = `${table.id} ${order.words.language} ${order.theme} ${order.viewer}`;
    const known = this.drawn.get(key);
    if (known) return accept(known);
    const drawing =
      this.drawing.get(key) ?? this.draw(key, table, order).finally(() => this.drawing.delete(key));
    this.drawing.set(key, drawing);
    return drawing;
  }

  private async draw(
    key: string,
    table: MatchTable,
    { memberId, words, theme, viewer }: Order,
  ): Promise<Drawn> {
    const frames = framesOf(table, words, viewer);
    const gif = await this.search.run(
      { kind: "animate", game: table.setup.game.id, frames, theme },
      { memberId, canWait: true },
    );
    if (gif.ok) this.drawn.set(key, gif.value);
    return gif;
  }
}
