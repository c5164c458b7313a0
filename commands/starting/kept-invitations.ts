import { type Clock, HOUR } from "../../src/base/time.js";
import type { AnyRefusal, Request } from "../../src/discord/request.js";
import { accept, type Result, refuse } from "../../src/engine/result.js";
import type { Documents } from "../../src/hall/documents.js";
import { WriteConflict } from "../../src/hall/journal.js";
import type { Games } from "../../src/kit/view.js";
import type { Invitation } from "../../src/tables/seating.js";
import { readSetup } from "../../src/tables/setup.js";
import { nameIn } from "./rival.js";

const KIND = "invitation";

/** An invitation as data, with the rival's name for the thread. */
type Kept = Omit<Invitation, "setup"> & {
  readonly setup: { readonly game: string; readonly options: object; readonly position?: string | undefined };
  readonly rivalName?: string | undefined;
  readonly isTaken?: boolean;
};

export interface Taken {
  readonly invitation: Invitation;
  readonly rivalName: string | undefined;
  /** For when nothing came of it, so that the button can be pressed again. */
  putBack(): Promise<void>;
}

/** Invitations that wait behind a button, since they would not fit in its id. */
export class KeptInvitations {
  constructor(
    private readonly needs: { readonly documents: Documents; readonly games: Games; readonly clock: Clock },
  ) {}

  /** Returns the key, for the button to carry. */
  async keep(request: Request, invitation: Invitation): Promise<string> {
    const { setup, rival } = invitation;
    const rivalName = rival?.kind === "member" ? nameIn(request, rival.id) : undefined;
    await this.write(request.interaction.id, 0, {
      ...invitation,
      setup: { ...setup, game: setup.game.id },
      rivalName,
    });
    return request.interaction.id;
  }

  /** No channel's queue guards a thread that does not exist yet, so of two presses only one takes the invitation. */
  async take(key: string): Promise<Result<Taken, AnyRefusal>> {
    const { documents, games, clock } = this.needs;
    const stored = await documents.read(KIND, key, clock());
    const kept = stored?.data as Kept | undefined;
    const game = kept && games.get(kept.setup.game);
    if (!game) return refuse({ reason: "invitation-lapsed" });
    if (kept.isTaken) return refuse({ reason: "invitation-taken" });
    const setup = readSetup(game, { ...kept.setup.options }, kept.setup.position);
    if (!setup.ok) return setup.reason === "bad-input" ? setup : refuse({ reason: "outdated" });
    try {
      const revision = await this.write(key, stored?.revision ?? 0, { ...kept, isTaken: true });
      const putBack = async (): Promise<void> => void (await this.write(key, revision, kept));
      return accept({ invitation: { ...kept, setup: setup.value }, rivalName: kept.rivalName, putBack });
    } catch (error) {
      if (error instanceof WriteConflict) return refuse({ reason: "invitation-taken" });
      throw error;
    }
  }

  private async write(key: string, revision: number, data: Kept): Promise<number> {
    const now = this.needs.clock();
    const members = data.rival?.kind === "member" ? [data.rival.id] : [];
    const document = { kind: KIND, key, revision, data, members, expiresAt: now + HOUR };
    return (await this.needs.documents.write(document, now)).revision;
  }
}
