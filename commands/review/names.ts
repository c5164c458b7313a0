import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { atMost } from "../../src/base/at-most.js";
import { HOUR, MINUTE } from "../../src/base/time.js";
import type { Reporter } from "../../src/discord/reporter.js";
import type { DiscordApi } from "../../src/discord/transport/api.js";

const KEPT_NAMES = 5000;
/** A list can name 25 people, and must not use up the requests that boards need. */
const LOOKUPS_AT_ONCE = 4;

/** Suggestions cannot show mentions and Gato stores no names, so it asks Discord and remembers for a while. */
export class Names {
  private readonly limit = pLimit(LOOKUPS_AT_ONCE);
  private readonly names = new LRUCache<string, string>({
    ...atMost(KEPT_NAMES),
    ttl: HOUR,
    // A lookup that is still waiting when its entry is pushed out must not reject.
    ignoreFetchAbort: true,
    fetchMethod: (id, _stale, { options }) =>
      this.limit(() => this.api.userName(id)).catch((error) => {
        this.reporter.failed("discord", error);
        // Suggestions are asked for at every keystroke, so a failure is remembered too.
        options.ttl = MINUTE;
        return "";
      }),
  });

  constructor(
    private readonly api: DiscordApi,
    private readonly reporter: Reporter,
  ) {}

  learn(memberIds: readonly string[]): Promise<unknown> {
    return Promise.all(memberIds.map((id) => this.names.fetch(id)));
  }

  of(memberId: string): string | undefined {
    return this.names.get(memberId) || undefined;
  }
}
