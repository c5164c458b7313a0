import { checkArguments, checkValue, FUNCTION, oneOf } from "./attach/arguments.js";
import { Courier } from "./attach/courier.js";
import { Guest } from "./attach/guest.js";
import { loggerFor } from "./attach/host-logger.js";
import { standingsOf } from "./attach/standings.js";
import { readStart } from "./attach/starting.js";
import type { AttachOptions, Events, Gato, HostClient } from "./attach/types.js";
import { StartupError } from "./base/startup-error.js";
import { commandDefinitions } from "./gato.js";
import { loadNative, nativesFor } from "./program/natives.js";
import { loadOffering } from "./program/offering.js";
import { passwordsIn } from "./program/secrets.js";
import { openStore } from "./store/open.js";

export type * from "./attach/types.js";

/** Gives a discord.js 14 bot Gato's games, before or after it logs in. */
export async function attach(client: HostClient, options: AttachOptions = {}): Promise<Gato> {
  checkArguments(client, options);
  const { database = "file:data/gato.db", register = true, operator, keepDays, allow } = options;
  const logger = loggerFor(options.logger, passwordsIn(database));
  for (const name of nativesFor(database)) loadNative(name);
  const offering = await loadOffering(options, process.cwd());
  const store = await openStore(database, offering.games, logger, {
    keepMatchesDays: keepDays,
    hasHost: true,
  });

  const courier = new Courier(store.outbox, logger);
  const listenersOf = (event: keyof Events, listener: unknown): Set<(event: never) => unknown> => {
    checkValue(`Gato's event "${String(event)}"`, event, oneOf(Object.keys(courier.listeners)));
    checkValue(`The listener of ${event}`, listener, FUNCTION);
    return courier.listeners[event];
  };

  const isLoggedIn = client.application !== null;
  const guest = new Guest(client, { ...offering, store, logger, operator, register, allow, courier });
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
    start: async (interaction, given) =>
      guest.startMatch(interaction, readStart(interaction, given, offering.games)),
    ...standingsOf(store.records, offering.games),
    on(event, listener) {
      listenersOf(event, listener).add(listener);
      return gato;
    },
    off(event, listener) {
      listenersOf(event, listener).delete(listener);
      return gato;
    },
    close,
  };
  return gato;
}
