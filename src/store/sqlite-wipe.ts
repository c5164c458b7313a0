import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import type { Queries } from "./schema.js";

// When SQLite moves rows between pages, it leaves copies in the pages' unused middles, which `secure_delete`
// does not clear. `vacuum` would, but stops all play meanwhile. The layout is from "B-tree Pages" in
// https://sqlite.org/fileformat.html.

const PAGES_AT_ONCE = 100;
/** By a page's first byte, for the four kinds that hold rows. */
const HEADER_LENGTHS: Readonly<Record<number, number>> = { 2: 12, 5: 12, 10: 8, 13: 8 };
/** Other pages begin with the number of a page, whose first byte is below 2 up to here. */
const MOST_PAGES = 2 ** 25;

/** The space between a page's list of rows and the rows themselves. */
function unusedPart(page: Buffer): Buffer {
  const header = HEADER_LENGTHS[page.readUInt8(0)];
  if (header === undefined) return page.subarray(0, 0);
  return page.subarray(header + 2 * page.readUInt16BE(3), page.readUInt16BE(5) || page.length);
}

/** Those of some pages that hold leftovers, with these cleared. */
async function cleanedPages(db: Queries, first: number, last: number): Promise<Map<number, Buffer>> {
  const numbers = sql<number>`(with recursive numbers (n) as (
    select cast(${first} as integer) union all select n + 1 from numbers where n < ${last}) select n from numbers)`;
  const { rows } = await db.executeQuery(
    db
      .withTables<{ sqlite_dbpage: { pgno: number; data: ArrayBuffer } }>()
      .selectFrom("sqlite_dbpage")
      .selectAll()
      .where("pgno", "in", numbers),
  );
  const cleaned = new Map<number, Buffer>();
  for (const { pgno, data } of rows) {
    const page = Buffer.from(data);
    const unused = unusedPart(page);
    if (unused.equals(Buffer.alloc(unused.length))) continue;
    unused.fill(0);
    cleaned.set(pgno, page);
  }
  return cleaned;
}

/** Zeroes the unused middle of every page, a few pages at a time. */
export async function wipeLeftovers(db: Queries): Promise<void> {
  const { pages, autoVacuum } = await db
    .selectNoFrom([
      sql<number>`(select * from pragma_page_count)`.as("pages"),
      sql<number>`(select * from pragma_auto_vacuum)`.as("autoVacuum"),
    ])
    .executeTakeFirstOrThrow();
  // Auto-vacuum, which Gato never turns on, adds pages that cannot be told from those with rows.
  if (autoVacuum || pages >= MOST_PAGES) return;
  // The first page holds only the schema.
  for (let first = 2; first <= pages; first += PAGES_AT_ONCE) {
    const last = Math.min(pages, first + PAGES_AT_ONCE - 1);
    await nextTurn();
    if ((await cleanedPages(db, first, last)).size === 0) continue;
    await db.transaction().execute(async (transaction) => {
      // Read again under the lock, since they may have changed.
      for (const [number, page] of await cleanedPages(transaction, first, last)) {
        await sql`update sqlite_dbpage set data = unhex(${page.toString("hex")})
          where pgno = cast(${number} as integer)`.execute(transaction);
      }
    });
  }
}
