import { type Kysely, sql } from "kysely";
import { withoutMessageId } from "./0003-board-messages.js";
import { type Snapshot, withTerms } from "./0003-terms.js";

/** Applied in order to every live table and finished match. Each returns its argument if it has nothing to do. */
const CHANGES: readonly ((snapshot: Snapshot) => Snapshot)[] = [withTerms, withoutMessageId];

const AT_ONCE = 500;

interface Row {
  id: string;
  snapshot: string;
}

/** A snapshot that cannot be read stays as it is, for the journal to set aside. */
function changed({ id, snapshot }: Row): Row[] {
  try {
    const before: Snapshot = JSON.parse(snapshot);
    const after = CHANGES.reduce((table, change) => change(table), before);
    return after === before ? [] : [{ id, snapshot: JSON.stringify(after) }];
  } catch {
    return [];
  }
}

async function rewrite(db: Kysely<unknown>, tableName: string, keyName: string): Promise<void> {
  const [table, key] = [sql.table(tableName), sql.ref(keyName)];
  for (let after: string | undefined = ""; after !== undefined; ) {
    const { rows }: { rows: Row[] } = await sql<Row>`select ${key} as id, snapshot from ${table}
      where ${key} > ${after} and snapshot is not null order by ${key} limit ${AT_ONCE}`.execute(db);
    const values = rows.flatMap(changed).map(({ id, snapshot }) => sql`(${id}, ${snapshot})`);
    if (values.length > 0) {
      await sql`update ${table} set snapshot = batch.column2 from (values ${sql.join(values)}) as batch
        where ${key} = batch.column1`.execute(db);
    }
    after = rows[AT_ONCE - 1]?.id;
  }
}

export async function upgradeSnapshots(db: Kysely<unknown>): Promise<void> {
  await rewrite(db, "places", "key");
  await rewrite(db, "matches", "id");
}
