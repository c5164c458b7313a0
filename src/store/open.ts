import type { Logger } from "pino";
import type { DailyRecords } from "../../commands/daily/records.js";
import type { Shards } from "../base/shards.js";
import { SECOND } from "../base/time.js";
import { within } from "../base/within.js";
import type { BoardMessages } from "../discord/board/records.js";
import type { Documents } from "../hall/documents.js";
import type { Outbox } from "../hall/events.js";
import type { Journal } from "../hall/journal.js";
import type { Preferences } from "../hall/preferences.js";
import type { Records } from "../hall/records.js";
import type { Games } from "../kit/view.js";
import { type Backend, explaining, formatOf } from "./backend.js";
import { StoredBoardMessages } from "./board-messages.js";
import { AnotherCopy, claimShards } from "./claim.js";
import { StoredDailyRecords } from "./daily.js";
import { backendFor } from "./database-url.js";
import { StoredDocuments } from "./documents.js";
import { withStorageFailures } from "./failures.js";
import { StoredJournal } from "./journal.js";
import { LATEST_FORMAT, migrate } from "./migrations/index.js";
import { StoredOutbox } from "./outbox.js";
import { StoredPreferences } from "./preferences.js";
import { StoredRecords } from "./records.js";
import { tablesOf } from "./schema.js";
import { awaitTurn, type Standby } from "./standby.js";
import { Sweeper } from "./sweep.js";

export interface Store {
  readonly journal: Journal;
  readonly boardMessages: BoardMessages;
  readonly records: Records;
  readonly daily: DailyRecords;
  readonly preferences: Preferences;
  readonly documents: Documents;
  readonly outbox: Outbox;
  /** Makes these shards this process's own until it closes or dies. Throws a `StartupError` if another has them. */
  claim(shards: Shards): Promise<void>;
  close(): Promise<void>;
}

export interface StoreOptions {
  /** How long finished matches are kept. Without it, for ever. */
  readonly keepMatchesDays?: number | undefined;
  /** Events are kept for a host bot. */
  readonly hasHost?: boolean | undefined;
  /** With it, opening waits for any other copy of these shards to end, and then claims them. */
  readonly standby?: Standby | undefined;
  /** Another copy took this one's shards while it could not reach the database. By default that is logged. */
  readonly onReplaced?: ((error: AnotherCopy) => void) | undefined;
}

/** A frozen server answers no goodbye. */
const CLOSING_WAIT = 2 * SECOND;

/** Opens and migrates the database. Throws a `StartupError` for whatever the operator must fix. */
export async function openStore(
  databaseUrl: string,
  games: Games,
  logger: Logger,
  options: StoreOptions = {},
): Promise<Store> {
  const backend = await backendFor(databaseUrl, logger);
  for (;;) {
    const store = await explaining(backend, () => storeOn(backend, games, logger, options));
    try {
      if (options.standby) await store.claim(options.standby.shards);
      return store;
    } catch (error) {
      await store.close();
      // Of two copies that found the shards free at the same moment, one goes back to waiting.
      if (!(error instanceof AnotherCopy)) throw error;
    }
  }
}

async function storeOn(
  backend: Backend,
  games: Games,
  logger: Logger,
  options: StoreOptions,
): Promise<Store> {
  const { onReplaced = (error) => logger.error(error.message) } = options;
  await awaitTurn(backend, options.standby);
  const database = await backend.open(migrate);
  const locks = await backend.locks(() =>
    onReplaced(
      new AnotherCopy(`Another copy of Gato has taken over on ${backend.name}, so this one must stop.`),
    ),
  );
  const preferences = new StoredPreferences(database.prompt, logger);
  const outbox = new StoredOutbox(database.prompt, options.hasHost ?? false);
  const sweeper = new Sweeper(database.prompt, logger, options.keepMatchesDays);
  async function close(): Promise<void> {
    await sweeper.stop();
    await within(CLOSING_WAIT, Promise.all([database.close(), locks.releaseAll()]));
  }
  let closing: Promise<void> | undefined;
  return {
    journal: withStorageFailures(
      new StoredJournal(database, games, logger, (now) => sweeper.consider(now), outbox),
    ),
    records: withStorageFailures(
      new StoredRecords(database, games, logger, outbox, (memberId) => preferences.forget(memberId)),
    ),
    boardMessages: withStorageFailures(new StoredBoardMessages(database.prompt)),
    daily: withStorageFailures(new StoredDailyRecords(database.prompt)),
    preferences: withStorageFailures(preferences),
    documents: withStorageFailures(new StoredDocuments(database.prompt, outbox)),
    outbox: withStorageFailures(outbox),
    claim: (shards) => explaining(backend, () => claimShards(locks, shards, backend.name)),
    close: () => (closing ??= close()),
  };
}

/** One line about the database, or the `StartupError` that opening it would throw. It reads all of it, and changes nothing. */
export async function checkStore(databaseUrl: string): Promise<string> {
  if (databaseUrl === "memory") return "memory: nothing is stored, so a restart ends every match";
  const backend = await backendFor(databaseUrl);
  return explaining(backend, async () => {
    const format = await formatOf(backend);
    if (format === 0) return `${backend.name}, to be set up at the first start`;
    await backend.verify(tablesOf(format));
    const upgrade = format < LATEST_FORMAT ? ", to be upgraded at the next start" : "";
    return `${backend.name}, format ${format}${upgrade}`;
  });
}
