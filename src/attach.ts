import { checkArguments } from "./attach/arguments.js";
import { Guest } from "./attach/guest.js";
import { loggerFor } from "./attach/host-logger.js";
import type { AttachOptions, Gato, HostClient, MatchEnd, MatchEndListener } from "./attach/types.js";
import { StartupError } from "./base/startup-error.js";
import { membersOf } from "./engine/match.js";
import { commandDefinitions } from "./gato.js";
import type { Change } from "./hall/change.js";
import { loadNative, nativesFor } from "./program/natives.js";
import { loadOffering } from "./program/offering.js";
import { passwordsIn } from "./program/secrets.js";
import { openStore } from "./store/open.js";
import { isPrivate, type MatchTable } from "./tables/table.js";

export type * from "./attach/types.js";

function endOf(table: MatchTable): MatchEnd {
  const { setup, match } = table;
  const seat = match.seats.find((_, index) => setup.game.sides[index] === match.outcome?.winner);
  return {
    game: setup.game.id,
    guildId: table.guildId ?? null,
    channelId: isPrivate(table) ? null : table.key,
    players: [...new Set(membersOf(match))],
    winner: seat?.kind === "member" ? seat.id : seat?.kind === "bot" ? "bot" : null,
    rated: (table.ratingChanges?.length ?? 0) > 0,
  };
}

/** Gives a discord.js 14 bot Gato's games, before or after it logs in. */
export async function attach(client: HostClient, options: AttachOptions = {}): Promise<Gato> {
  checkArguments(client, options);
  const { database = "file:data/gato.db", register = true, operator, keepDays } = options;
  const logger = loggerFor(options.logger, passwordsIn(database));
  for (const name of nativesFor(database)) loadNative(name);
  const offering = await loadOffering(options, process.cwd());
  const store = await openStore(database, offering.games, logger, { keepMatchesDays: keepDays });

  const listeners = new Set<MatchEndListener>();
  const tell = async (listener: MatchEndListener, ended: MatchTable): Promise<unknown> =>
    listener(endOf(ended));
  // Not awaited: a listener may be slow, or may itself call `close`.
  const changed = ({ ended }: Change): void => {
    if (!ended) return;
    for (const listener of listeners) {
      tell(listener, ended).catch((err: unknown) => logger.error({ err }, "A matchEnd listener failed"));
    }
  };
  const listenersOf = (event: string): Set<MatchEndListener> => {
    if (event !== "matchEnd") throw new TypeError(`Gato has no event "${event}", only "matchEnd".`);
    return listeners;
  };

  const isLoggedIn = client.application !== null;
  const guest = new Guest(client, { ...offering, store, logger, operator, register, changed });
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => {
    closing ??= guest.stop().finally(() => store.close());
    return closing;
  };
  const ready = guest.started.catch(async (error: unknown) => {
    // Before the login nobody need be waiting for `ready`, and the failure must not pass in silence.
    if (!isLoggedIn && !closing) {
      const isExplained = error instanceof StartupError;
      logger.error(
        isExplained ? {} : { err: error },
        `Gato cannot start. ${isExplained ? error.message : ""}`,
      );
    }
    await close();
    throw error;
  });
  if (isLoggedIn) await ready;
  else ready.catch(() => {});

  const gato: Gato = {
    commands: commandDefinitions(false, offering),
    ready,
    on(event, listener) {
      listenersOf(event).add(listener);
      return gato;
    },
    off(event, listener) {
      listenersOf(event).delete(listener);
      return gato;
    },
    close,
  };
  return gato;
}
