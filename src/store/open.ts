import type { Logger } from "pino";
import { describeDatabase, openDatabase } from "./backend.js";
import { StoredDailyRecords } from "./daily.js";
import { StoredJournal } from "./journal.js";
import { StoredPreferences } from "./preferences.js";
import { StoredRecords } from "./records.js";
import type { Store } from "./store.js";

/** Opens and migrates the database. Throws a `StartupError` for whatever the operator must fix. */
export async function openStore(databaseUrl: string, logger: Logger): Promise<Store> {
  const database = await openDatabase(databaseUrl, logger);
  const preferences = new StoredPreferences(database.prompt, logger);
  let closing: Promise<void> | undefined;
  return {
    journal: new StoredJournal(database, logger),
    records: new StoredRecords(database, logger, (memberId) => preferences.forget(memberId)),
    daily: new StoredDailyRecords(database.prompt),
    preferences,
    close: () => (closing ??= database.close()),
  };
}

/** One line about the database, or the `StartupError` that opening it would throw. Changes nothing. */
export function checkStore(databaseUrl: string): Promise<string> {
  return describeDatabase(databaseUrl);
}
