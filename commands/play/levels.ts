import type { Clock } from "../../src/base/time.js";
import type { Level } from "../../src/engine/game.js";
import type { Change } from "../../src/hall/change.js";
import type { Documents } from "../../src/hall/documents.js";
import { WriteConflict } from "../../src/hall/journal.js";
import type { PlayableGame } from "../../src/kit/view.js";

const KIND = "level";

/** The level at which each member last played each game, whether by `/play`, `/start` or a board's button. */
export class LastLevels {
  constructor(private readonly needs: { readonly clock: Clock; readonly documents: Documents }) {}

  async of(memberId: string, game: PlayableGame): Promise<Level | undefined> {
    const stored = await this.needs.documents.read(KIND, `${memberId}:${game.id}`, this.needs.clock());
    return game.bot.levels.find((level) => level === stored?.data);
  }

  async note({ action }: Change): Promise<void> {
    if (action.kind !== "start" || action.invitation.rival?.kind !== "bot") return;
    const { clock, documents } = this.needs;
    const { memberId } = action.host;
    const { level } = action.invitation.rival;
    const key = `${memberId}:${action.invitation.setup.game.id}`;
    const { revision = 0, data } = (await documents.read(KIND, key, clock())) ?? {};
    if (data === level) return;
    await documents
      .write({ kind: KIND, key, revision, data: level, members: [memberId] }, clock())
      .catch((error) => {
        // Of two matches that a member starts at once, either level will do.
        if (!(error instanceof WriteConflict)) throw error;
      });
  }

  async forget(memberId: string): Promise<void> {
    const { clock, documents } = this.needs;
    for (const { key } of await documents.naming(KIND, memberId, clock())) await documents.remove(KIND, key);
  }
}
