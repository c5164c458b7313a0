import { builtInGames } from "../../src/gato.js";
import { openStore, type Store } from "../../src/store/open.js";
import { check, count } from "../report.js";
import { logger } from "../store/scratch.js";
import type { Ledger } from "./ledger.js";

const EXAMPLES = 5;

/** `check` for a list that should be empty, with its first entries if it is not. */
export function checkNone(what: string, found: readonly string[]): void {
  check(`no ${what}${found.length > 0 ? ` (found ${found.length})` : ""}`, found.length === 0);
  for (const example of found.slice(0, EXAMPLES)) console.log(`    ${example}`);
}

export async function withStore<Value>(
  databaseUrl: string,
  read: (store: Store) => Promise<Value>,
): Promise<Value> {
  const store = await openStore(databaseUrl, builtInGames, logger);
  return read(store).finally(store.close);
}

export async function checkLedger(ledger: Ledger, databaseUrl: string): Promise<void> {
  const { matches, shownMoves, lost, doubled, timedOut } = await withStore(databaseUrl, (store) =>
    ledger.audit(store),
  );
  check(
    `${count(shownMoves)} shown moves of ${count(matches)} matches held against the store`,
    shownMoves > 0,
  );
  checkNone("shown move lost", lost);
  checkNone("move doubled", doubled);
  checkNone("match lost on time", timedOut);
}
