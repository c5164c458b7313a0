import { z } from "zod";
import { LEVELS, type Rules } from "../engine/game.js";
import { type Match, type MatchRecord, replay } from "../engine/match.js";
import type { Games } from "../kit/view.js";
import {
  type Challenge,
  type MatchTable,
  type Occasion,
  OFFER_KINDS,
  PACES,
  RATING_REASONS,
  type Setup,
  type Table,
  type Terms,
  type TurnClock,
} from "../tables/table.js";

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
    game: z.string(),
    options,
    position: z.string().optional(),
  } satisfies Fields<Setup>),
  language: z.string(),
  terms: z.object({
    pace: z.enum(PACES),
    rated: z.boolean(),
    tallied: z.boolean(),
    help: z.boolean(),
    binding: z.boolean(),
  } satisfies Fields<Terms>),
  clock: z.object({
    since: z.number(),
    allowed: z.number(),
    increment: z.number().optional(),
    banks: z.tuple([z.number(), z.number()]).optional(),
    firstMove: z.number().optional(),
    forfeits: z.boolean(),
    paused: z.boolean().optional(),
    rung: z.enum(["nudge", "warning", "due", "overdue"]).optional(),
  } satisfies Fields<TurnClock>),
  tag: z.string().optional(),
  occasion: z
    .object({ feature: z.string(), data: z.unknown() } satisfies Fields<Occasion>)
    .transform(({ feature, data }) => ({ feature, data }))
    .optional(),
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
  alternates: z.boolean().optional(),
  weakened: z.boolean().optional(),
  offer: z.object({ kind: z.enum(OFFER_KINDS), by: z.string() }).optional(),
  ratingChanges: z
    .array(
      z.object({
        memberId: z.string(),
        before: z.number(),
        after: z.number(),
        provisional: z.boolean().optional(),
        opponentsNeeded: z.number().optional(),
        reason: z.enum(RATING_REASONS).optional(),
      }),
    )
    .optional(),
  voided: z.boolean().optional(),
} satisfies Fields<MatchTable>);

const snapshot = z.discriminatedUnion("kind", [challenge, matchTable]);

/** A match table as data: its game is an id, and its moves are not replayed. */
export type MatchSnapshot = z.infer<typeof matchTable>;

/** The table is sound, for all that can be known without its game. */
export class MissingGame extends Error {
  constructor(readonly game: string) {
    super(`The game ${game} is not loaded.`);
  }
}

export function toSnapshot(table: Table): string {
  const setup = { ...table.setup, game: table.setup.game.id };
  if (table.kind === "challenge") return JSON.stringify({ ...table, setup });
  return JSON.stringify({
    ...table,
    setup,
    match: { ...table.match, position: undefined, previous: undefined, recent: undefined },
  });
}

/** Throws, with the reason, unless the text is a table that this version can play. */
export function fromSnapshot(text: string, games: Games, rebuild: typeof replay = replay): Table {
  const parsed = snapshot.safeParse(JSON.parse(text));
  if (!parsed.success)
    throw new TypeError(
      parsed.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`).join("; "),
    );
  const table = parsed.data;
  const game = games.get(table.setup.game);
  if (!game) throw new MissingGame(table.setup.game);
  const checked = game.parseOptions(table.setup.options);
  if (!checked.ok) throw new RangeError(`The options cannot be read: ${checked.reason}.`);
  const setup = { ...table.setup, game };
  return table.kind === "challenge"
    ? { ...table, setup }
    : { ...table, setup, match: rebuild(game, table.match) };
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
    get recent() {
      return replayed().recent;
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

const tagged = z.object(common).pick({ guildId: true, tag: true });

/** What a host needs to know of a table that cannot be played, as far as it can still be read. */
export function tagIn(text: string): z.infer<typeof tagged> {
  try {
    return tagged.parse(JSON.parse(text));
  } catch {
    return {};
  }
}
