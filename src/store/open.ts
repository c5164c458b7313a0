import type { Logger } from "pino";
import type { DailyRecords } from "../hall/daily-records.js";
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

export interface Store {
  readonly journal: Journal;
  readonly records: Records;
  readonly daily: DailyRecords;
  readonly preferences: Preferences;
  readonly documents: Documents;
  close(): Promise<void>;
}

/** Opens and migrates the database. Throws a `StartupError` for whatever the operator must fix. */
export async function openStore(databaseUrl: string, games: Games, logger: Logger): Promise<Store> {
  const database = await openDatabase(databaseUrl, logger);
  const preferences = new StoredPreferences(database.prompt, logger);
  let closing: Promise<void> | undefined;
  return {
    journal: withStorageFailures(new StoredJournal(database, games, logger)),
    records: withStorageFailures(
      new StoredRecords(database, games, logger, (memberId) => preferences.forget(memberId)),
    ),
    daily: withStorageFailures(new StoredDailyRecords(database.prompt)),
    preferences: withStorageFailures(preferences),
    documents: withStorageFailures(new StoredDocuments(database.prompt)),
    close: () => (closing ??= database.close()),
  };
}

/** One line about the database, or the `StartupError` that opening it would throw. Changes nothing. */
export function checkStore(databaseUrl: string): Promise<string> {
  return describeDatabase(databaseUrl);
}
