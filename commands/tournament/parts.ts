import type { Shards } from "../../src/base/shards.js";
import type { Clock } from "../../src/base/time.js";
import type { Boards } from "../../src/discord/board/boards.js";
import type { AskHost } from "../../src/discord/host-check.js";
import type { Illustrator } from "../../src/discord/illustrator.js";
import type { Reporter } from "../../src/discord/reporter.js";
import type { DiscordApi } from "../../src/discord/transport/api.js";
import type { Documents } from "../../src/hall/documents.js";
import type { Hall } from "../../src/hall/hall.js";
import type { Preferences } from "../../src/hall/preferences.js";
import type { Records } from "../../src/hall/records.js";
import type { Games } from "../../src/kit/view.js";
import type { Catalogue } from "../../src/locales/catalogue.js";

/** What the feature is handed by the wiring. */
export interface Parts {
  readonly api: DiscordApi;
  readonly askHost: AskHost;
  readonly boards: Boards;
  readonly catalogue: Catalogue;
  readonly clock: Clock;
  readonly documents: Documents;
  readonly games: Games;
  readonly hall: Hall;
  readonly illustrator: Illustrator;
  readonly ownId: () => string | undefined;
  readonly preferences: Preferences;
  readonly records: Records;
  readonly reporter: Reporter;
  readonly shards: Shards;
}
