import type { Clock } from "../base/time.js";
import type { Analyst } from "../search/analyst.js";
import type { SearchPool } from "../search/pool.js";
import type { Store } from "../store/store.js";
import type { Opponent } from "../tables/opponent.js";
import type { Tables } from "../tables/tables.js";
import type { Admission } from "./admission.js";
import type { Boards } from "./boards.js";
import type { Displays } from "./displays.js";
import type { Painter } from "./painter.js";
import type { Reporter } from "./reporter.js";
import type { DiscordApi } from "./transport/api.js";

/** The running bot's parts, as a handler sees them. */
export interface Services {
  readonly admission: Admission;
  readonly analyst: Analyst;
  readonly api: DiscordApi;
  readonly boards: Boards;
  readonly clock: Clock;
  readonly displays: Displays;
  readonly opponent: Opponent;
  /** The bot's own user id, which need not be its application's. */
  readonly ownId: () => string | undefined;
  readonly painter: Painter;
  readonly pool: SearchPool;
  readonly reporter: Reporter;
  readonly store: Store;
  readonly tables: Tables;
}
