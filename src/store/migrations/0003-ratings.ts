import { type Kysely, type RawBuilder, sql } from "kysely";
import { type FinishedMatch, fileMatches, type Ledger, type Step } from "./0003-ledgers.js";
import { type Contender, changeFor, NEWCOMER, type Skill } from "./0003-skill.js";
import { pairKey } from "./pair-key.js";

interface Season {
  guild_id: string;
  season: number;
}

type Rating = Skill & { member_id: string; game: string; sort_key: number | null };
type Pair = { game: string; pair: string; matches: number; score: number };
type Row = { id: string; finished_at: number; snapshot: string; ledger: string };

/** One match in one table. */
interface Result {
  sides: { step: Step; rating: Rating; score: number; isFirstOfPair: boolean }[];
  /** Absent if a player has been erased. The other's step then stands as it is. */
  pair: Pair | undefined;
}

const AT_ONCE = 500;
/** What format 2 added to a sort key, to list the established first. */
const ESTABLISHED = 1_000_000;
/** Of the five games of format 1. */
const FIRST_SIDES: Record<string, string> = { "trap-the-cat": "trapper", "cat-and-mice": "cat" };

/** In format 2 a winner always gained points. A step of format 1, which has no certainty, need not show it. */
function scoreOf({ seat, points, certainty }: Step, { setup, match: { outcome } }: FinishedMatch): number {
  if (outcome.winner === null) return 0.5;
  if (certainty !== 0) return Number(points > 0);
  return Number((outcome.winner === (FIRST_SIDES[setup.game] ?? "x")) === (seat === 0));
}

function add(skill: Skill, step: Skill, sign = 1): void {
  for (const field of ["points", "certainty", "matches", "opponents"] as const)
    skill[field] += sign * step[field];
}

function addToPair({ pair, sides }: Result, sign = 1): void {
  if (!pair) return;
  pair.matches += sign;
  pair.score += sign * (sides.find(({ isFirstOfPair }) => isFirstOfPair)?.score ?? 0);
}

async function inBatches(
  db: Kysely<unknown>,
  rows: readonly unknown[][],
  statement: (values: RawBuilder<unknown>) => RawBuilder<unknown>,
): Promise<void> {
  for (let start = 0; start < rows.length; start += AT_ONCE) {
    const batch = rows.slice(start, start + AT_ONCE).map((row) => sql`(${sql.join(row)})`);
    await statement(sql`(values ${sql.join(batch)}) as batch`).execute(db);
  }
}

/**
 * Takes every stored match of a season out of its ratings, and rates them again in order. What is left in
 * between came from matches that have been deleted, and is where each member starts from.
 */
class Recomputation {
  readonly #ratings = new Map<string, Rating>();
  readonly #pairs = new Map<string, Pair>();
  readonly #inSeason: RawBuilder<unknown>;

  constructor(
    private readonly db: Kysely<unknown>,
    private readonly season: Season,
  ) {
    this.#inSeason = sql`guild_id = ${season.guild_id} and season = ${season.season}`;
  }

  async run(): Promise<void> {
    await this.#load();
    await this.#rateAgain(await this.#rewind());
    await this.#save();
  }

  /** Returns each member's side of the pairs that have then yet to meet. */
  async #rewind(): Promise<Set<string>> {
    const meetings = new Map<Pair, Result>();
    for await (const matches of this.#matches()) {
      for (const result of matches.flatMap(({ results }) => results)) {
        const { pair, sides } = result;
        // Steps of format 1 do not say when two members first met, so that is counted by the pair instead.
        for (const { rating, step } of sides) add(rating, pair ? { ...step, opponents: 0 } : step, -1);
        addToPair(result, -1);
        if (pair && !meetings.has(pair)) meetings.set(pair, result);
      }
    }
    const strangers = new Set<string>();
    for (const [pair, { sides }] of meetings) {
      pair.matches = Math.max(0, pair.matches);
      pair.score = Math.min(Math.max(0, pair.score), pair.matches);
      for (const { rating, step } of sides.filter(({ step }) => pair.matches === 0 || step.opponents > 0)) {
        rating.opponents--;
        strangers.add(`${step.game} ${pair.pair} ${rating.member_id}`);
      }
    }
    for (const rating of this.#ratings.values()) {
      if (rating.matches <= 0) Object.assign(rating, NEWCOMER, { opponents: rating.opponents });
      rating.certainty = Math.max(rating.certainty, NEWCOMER.certainty);
      rating.opponents = Math.max(0, rating.opponents);
    }
    return strangers;
  }

  async #rateAgain(strangers: Set<string>): Promise<void> {
    for await (const matches of this.#matches()) {
      const ledgers = matches.map(({ id, results }) => {
        const changes = results.flatMap((result) => rate(result, strangers));
        return [id, JSON.stringify({ season: this.season.season, changes })];
      });
      await inBatches(
        this.db,
        ledgers,
        (batch) => sql`update matches set ledger = column2 from ${batch} where id = column1`,
      );
    }
  }

  async #load(): Promise<void> {
    const ratings = await sql<Rating>`select * from ratings where ${this.#inSeason}`.execute(this.db);
    for (const rating of ratings.rows) this.#ratings.set(`${rating.game} ${rating.member_id}`, rating);
    const pairs = await sql<Pair>`select game, pair, matches, score from pairs
      where ${this.#inSeason}`.execute(this.db);
    for (const pair of pairs.rows) this.#pairs.set(`${pair.game} ${pair.pair}`, pair);
  }

  /** The season's rated matches that are not void, oldest first. */
  async *#matches(): AsyncGenerator<{ id: string; results: Result[] }[]> {
    for (let after: Pick<Row, "id" | "finished_at"> | undefined = { id: "", finished_at: -1 }; after; ) {
      const { rows }: { rows: Row[] } = await sql<Row>`select id, finished_at, snapshot, ledger from matches
        where guild_id = ${this.season.guild_id} and (finished_at, id) > (${after.finished_at}, ${after.id})
        and ledger is not null order by finished_at, id limit ${AT_ONCE}`.execute(this.db);
      yield rows.flatMap(({ id, snapshot, ledger }) => {
        const { season, changes }: Ledger = JSON.parse(ledger);
        return season === this.season.season
          ? { id, results: this.#results(JSON.parse(snapshot), changes) }
          : [];
      });
      after = rows[AT_ONCE - 1];
    }
  }

  #results(table: FinishedMatch, steps: readonly Step[]): Result[] {
    const ids = table.match.seats.map(({ id }) => id ?? "");
    const key = pairKey(this.season.guild_id, ids);
    return ["*", table.setup.game].map((game) => {
      const sides = steps.flatMap((step) => {
        const rating = step.game === game && this.#ratings.get(`${game} ${ids[step.seat]}`);
        if (!rating) return [];
        return {
          step,
          rating,
          score: scoreOf(step, table),
          isFirstOfPair: rating.member_id === ids.toSorted()[0],
        };
      });
      return { sides, pair: sides.length === 2 ? this.#pairs.get(`${game} ${key}`) : undefined };
    });
  }

  async #save(): Promise<void> {
    await inBatches(
      this.db,
      [...this.#ratings.values()].map((row) => [
        ...[row.member_id, row.game, row.points, row.certainty, row.matches, row.opponents],
        row.sort_key === null ? null : Math.round(row.points),
      ]),
      (batch) => sql`update ratings set points = cast(column3 as double precision),
        certainty = cast(column4 as double precision), matches = cast(column5 as integer),
        opponents = cast(column6 as integer), sort_key = cast(column7 as integer), head_start = 0
        from ${batch} where member_id = column1 and game = column2 and ${this.#inSeason}`,
    );
    await inBatches(
      this.db,
      [...this.#pairs.values()].map(({ game, pair, matches, score }) => [game, pair, matches, score]),
      (
        batch,
      ) => sql`update pairs set matches = cast(column3 as integer), score = cast(column4 as double precision)
        from ${batch} where game = column1 and pair = column2 and ${this.#inSeason}`,
    );
  }
}

function rate(result: Result, strangers: Set<string>): Step[] {
  const { pair, sides } = result;
  const contenders = sides.flatMap(({ rating, score, isFirstOfPair }): Contender[] => {
    if (!pair) return [];
    const { points, certainty, matches, opponents, game, member_id } = rating;
    const earlier = { matches: pair.matches, score: isFirstOfPair ? pair.score : pair.matches - pair.score };
    const meetsAnew = strangers.delete(`${game} ${pair.pair} ${member_id}`);
    return [{ before: { points, certainty, matches, opponents }, score, earlier, meetsAnew }];
  });
  addToPair(result);
  return sides.map(({ step, rating }, index) => {
    const [from, other] = [contenders[index], contenders[1 - index]];
    const rated = from && other ? { ...step, ...changeFor(from, other), from } : step;
    add(rating, rated);
    return rated;
  });
}

/** Seasons that are over keep their numbers and their order. */
export async function recomputeRatings(db: Kysely<unknown>): Promise<void> {
  await fileMatches(db);
  await sql`alter table ratings add column head_start integer not null default 0`.execute(db);
  await sql`update ratings set head_start = ${sql.lit(ESTABLISHED)} where opponents >= 4`.execute(db);
  const current = await sql<Season>`select guild_id, coalesce(season, 1) as season
    from (select distinct guild_id from ratings) as rated left join seasons using (guild_id)`.execute(db);
  for (const season of current.rows) await new Recomputation(db, season).run();
  await sql`delete from pairs where matches = 0`.execute(db);
  await sql`delete from rating_counts`.execute(db);
  await sql`insert into rating_counts (guild_id, season, game, sort_key, members)
    select guild_id, season, game, sort_key, count(*) from ratings where sort_key is not null
    group by guild_id, season, game, sort_key`.execute(db);
}
