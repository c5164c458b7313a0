import { z } from "zod";
import { LEVELS, type Rules } from "../engine/game.js";
import { type Match, type MatchRecord, replay } from "../engine/match.js";
import { GAME_IDS, games } from "../games/index.js";
import { LANGUAGES } from "../locales/language.js";
import type { Challenge, MatchTable, Table } from "../tables/table.js";

/** A field that is added to a type fails to compile here until its stored form is decided. */
type Fields<Shape> = Record<keyof Shape, z.ZodType>;

const options = z.record(z.string(), z.unknown());

const seat = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("member"), id: z.string() }),
  z.object({ kind: z.literal("bot"), level: z.enum([...LEVELS, "classic"]) }),
  z.object({ kind: z.literal("erased") }),
]);

const matchRecord = z.object({
  options,
  seed: z.number(),
  opening: z.string(),
  seats: z.tuple([seat, seat]),
  moves: z.array(z.string()),
  outcome: z.object({ winner: z.string().nullable(), reason: z.string() }).optional(),
} satisfies Fields<MatchRecord>);

const common = {
  key: z.string(),
  guildId: z.string().optional(),
  id: z.string(),
  setup: z.object({
    game: z.enum(GAME_IDS),
    options,
    position: z.string().optional(),
  } satisfies Fields<Table["setup"]>),
  language: z.enum(LANGUAGES),
  waitingSince: z.number(),
  messageId: z.string().optional(),
};

const challenge = z.object({
  ...common,
  kind: z.literal("challenge"),
  challenger: z.string(),
  target: z.string().optional(),
  side: z.string().optional(),
} satisfies Fields<Challenge>);

const matchTable = z.object({
  ...common,
  kind: z.literal("match"),
  match: matchRecord,
  step: z.number(),
  standard: z.boolean(),
  winnable: z.boolean(),
  sidesByLot: z.boolean(),
  assisted: z.boolean(),
  idleMinutes: z.number(),
  reminded: z.boolean(),
  offer: z.object({ kind: z.enum(["draw", "restart"]), by: z.string() }).optional(),
  daily: z.object({ day: z.number(), counted: z.boolean() }).optional(),
  ratingChanges: z
    .array(z.object({ memberId: z.string(), before: z.number(), after: z.number() }))
    .optional(),
} satisfies Fields<MatchTable>);

const snapshot = z.discriminatedUnion("kind", [challenge, matchTable]);

/** A match table before its moves are replayed. */
export type MatchSnapshot = Omit<MatchTable, "match"> & { readonly match: MatchRecord };

export function toSnapshot(table: Challenge | MatchSnapshot): string {
  if (table.kind === "challenge") return JSON.stringify(table);
  return JSON.stringify({ ...table, match: { ...table.match, position: undefined, previous: undefined } });
}

/** Throws, with the reason, unless the text is a table that this version can play. */
export function fromSnapshot(text: string, rebuild: typeof replay = replay): Table {
  const parsed = snapshot.safeParse(JSON.parse(text));
  if (!parsed.success) throw new TypeError(z.prettifyError(parsed.error));
  const table = parsed.data;
  const game = games[table.setup.game];
  const checked = game.parseOptions(table.setup.options);
  if (!checked.ok) throw new RangeError(`The options cannot be read: ${checked.reason}.`);
  return table.kind === "challenge" ? table : { ...table, match: rebuild(game, table.match) };
}

/** For lists of finished matches, which seldom need a position: replaying a long one takes milliseconds. */
export function replayOnDemand(rules: Rules, record: MatchRecord): Match {
  let match: Match | undefined;
  const replayed = (): Match => (match ??= replay(rules, record));
  return {
    ...record,
    get position() {
      return replayed().position;
    },
    get previous() {
      return replayed().previous;
    },
  };
}

/** A stored match as data, whether or not its moves are legal. */
export function parseMatchSnapshot(text: string): MatchSnapshot | undefined {
  try {
    return matchTable.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
