import type { Shards } from "../src/base/shards.js";
import type { Clock } from "../src/base/time.js";
import type { ActAndShow } from "../src/discord/board/act.js";
import type { Boards } from "../src/discord/board/boards.js";
import type { RunningFeatures } from "../src/discord/feature.js";
import type { AskHost } from "../src/discord/host-check.js";
import type { Illustrator } from "../src/discord/illustrator.js";
import type { Reporter } from "../src/discord/reporter.js";
import type { Timekeeper } from "../src/discord/timekeeper.js";
import type { DiscordApi } from "../src/discord/transport/api.js";
import type { Documents } from "../src/hall/documents.js";
import type { Hall } from "../src/hall/hall.js";
import type { Preferences } from "../src/hall/preferences.js";
import type { Records } from "../src/hall/records.js";
import type { Search } from "../src/hall/search.js";
import type { Games } from "../src/kit/view.js";
import type { Catalogue } from "../src/locales/catalogue.js";
import type { DailyRecords } from "./daily/records.js";
import type { Starter } from "./starting/starter.js";

/** All that the wiring can hand out. A feature names the few that it needs, and sees no others. */
export interface Parts {
  readonly actAndShow: ActAndShow;
  readonly api: DiscordApi;
  readonly askHost: AskHost;
  readonly boards: Boards;
  readonly catalogue: Catalogue;
  readonly clock: Clock;
  readonly daily: DailyRecords;
  readonly documents: Documents;
  readonly features: RunningFeatures;
  readonly games: Games;
  readonly hall: Hall;
  readonly illustrator: Illustrator;
  readonly operator: { readonly privacyUrl?: string | undefined; readonly contact?: string | undefined };
  /** The bot's own user id, which need not be its application's. */
  readonly ownId: () => string | undefined;
  readonly preferences: Preferences;
  readonly records: Records;
  readonly reporter: Reporter;
  readonly search: Search;
  readonly shards: Shards;
  readonly timekeeper: Timekeeper;
  readonly starter: Starter;
}
