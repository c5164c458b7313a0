import { type Kysely, sql } from "kysely";
import type { Contender, Skill } from "./0003-skill.js";

export interface Step extends Skill {
  seat: number;
  game: string;
  from?: Contender;
}

export interface Ledger {
  season: number;
  changes: Step[];
}

export interface FinishedMatch {
  guildId?: string;
  setup: { game: string };
  match: { seats: { kind: string; id?: string }[]; outcome: { winner: string | null } };
  ratingChanges?: { memberId: string; before: number; after: number }[];
}

interface Row {
  id: string;
  snapshot: string;
  ledger: string | null;
}

const AT_ONCE = 500;

/** Format 1 kept only the change in the game's own table, which stands in for the overall one too. */
function firstFormatLedger({ ratingChanges, match, setup }: FinishedMatch): Ledger | null {
  if (!ratingChanges) return null;
  const changes = ratingChanges.flatMap(({ memberId, before, after }) => {
    const seat = match.seats.findIndex(({ id }) => id === memberId);
    const step = { seat, points: after - before, certainty: 0, matches: 1, opponents: 0 };
    return ["*", setup.game].map((game) => ({ ...step, game }));
  });
  return { season: 1, changes };
}

/** The match's id, server and ledger. Nothing unless it is a readable match between two people in a server. */
function filed({ id, snapshot, ledger }: Row): [string, string, string | null][] {
  try {
    const table: FinishedMatch = JSON.parse(snapshot);
    const { seats } = table.match;
    const isAlone = seats[0]?.id !== undefined && seats[0].id === seats[1]?.id;
    if (!table.guildId || isAlone || seats.some(({ kind }) => kind === "bot")) return [];
    const kept: Ledger | null = ledger === null ? firstFormatLedger(table) : JSON.parse(ledger);
    const changes = kept?.changes.filter(({ seat }) => seats[seat]?.kind === "member");
    return [[id, table.guildId, kept && JSON.stringify({ ...kept, changes })]];
  } catch {
    return [];
  }
}

/** Lets a void find a server's matches, and gives every rated one a ledger. */
export async function fileMatches(db: Kysely<unknown>): Promise<void> {
  await sql`alter table matches add column guild_id text`.execute(db);
  await sql`alter table matches add column tallied integer not null default 1`.execute(db);
  await sql`update matches set tallied = 0 where snapshot like '%"tallied":false%'`.execute(db);
  for (let after: string | undefined = ""; after !== undefined; ) {
    const { rows }: { rows: Row[] } = await sql<Row>`select id, snapshot, ledger from matches
      where id > ${after} and voided = 0 order by id limit ${AT_ONCE}`.execute(db);
    const values = rows.flatMap(filed).map((columns) => sql`(${sql.join(columns)})`);
    if (values.length > 0) {
      await sql`update matches set guild_id = batch.column2, ledger = batch.column3
        from (values ${sql.join(values)}) as batch where id = batch.column1`.execute(db);
    }
    after = rows[AT_ONCE - 1]?.id;
  }
  await sql`create index matches_by_server on matches (guild_id, finished_at, id)
    where guild_id is not null`.execute(db);
}
