import type { Logger } from "pino";
import type { DailyRecords } from "../../commands/daily/records.js";
import type { Shards } from "../base/shards.js";
import { SECOND } from "../base/time.js";
import { within } from "../base/within.js";
import type { Documents } from "../hall/documents.js";
import type { Journal } from "../hall/journal.js";
import type { Preferences } from "../hall/preferences.js";
import type { Records } from "../hall/records.js";
import type { Games } from "../kit/view.js";
import { describeDatabase, openDatabase } from "./backend.js";
import { StoredDailyRecords } from "./daily.js";
import { StoredDocuments } from "./documents.js";
import { withStorageFailures } from "./failures.js";
import { StoredJournal } from "./journal.js";
import { StoredPreferences } from "./preferences.js";
import { StoredRecords } from "./records.js";
import { Sweeper } from "./sweep.js";

export interface Store {
  readonly journal: Journal;
  readonly records: Records;
  readonly daily: DailyRecords;
  readonly preferences: Preferences;
  readonly documents: Documents;
  /** Makes these shards this process's own until it closes or dies. Throws a `StartupError` if another has them. */
  claim(shards: Shards): Promise<void>;
  close(): Promise<void>;
}

export interface StoreOptions {
  /** How long finished matches are kept. Without it, for ever. */
  readonly keepMatchesDays?: number | undefined;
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
  const { database, claim } = await openDatabase(databaseUrl, logger);
  const preferences = new StoredPreferences(database.prompt, logger);
  const sweeper = new Sweeper(database.prompt, logger, options.keepMatchesDays);
  async function close(): Promise<void> {
    await sweeper.stop();
    await within(CLOSING_WAIT, Promise.all([database.locks.releaseAll(), database.close()]));
  }
  let closing: Promise<void> | undefined;
  return {
    journal: withStorageFailures(new StoredJournal(database, games, logger, (now) => sweeper.consider(now))),
    records: withStorageFailures(
      new StoredRecords(database, games, logger, (memberId) => preferences.forget(memberId)),
    ),
    daily: withStorageFailures(new StoredDailyRecords(database.prompt)),
    preferences: withStorageFailures(preferences),
    documents: withStorageFailures(new StoredDocuments(database.prompt)),
    claim,
    close: () => (closing ??= close()),
  };
}

/** One line about the database, or the `StartupError` that opening it would throw. It reads all of it, and changes nothing. */
export function checkStore(databaseUrl: string): Promise<string> {
  return describeDatabase(databaseUrl);
}
