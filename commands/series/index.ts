import { dotted } from "../../src/discord/components.js";
import type { BoardExtras, Feature } from "../../src/discord/feature.js";
import { playerOf } from "../../src/discord/match-phrases.js";
import type { Hall } from "../../src/hall/hall.js";
import type { SharedWords } from "../../src/locales/catalogue.js";
import { type Moment, swapped } from "../../src/tables/seating.js";
import { changesRatings, isLive, type MatchTable, type Table } from "../../src/tables/table.js";
import { occasionFor, rivalsAt, SERIES, scoreAfter, scoreOf } from "./score.js";

/** Whoever runs out of time has probably left. Whoever gives up a rated game at once must not get the other side. */
function goesOn(ended: MatchTable): boolean {
  const { games = 0, played } = scoreAfter(ended);
  const wasDodged = ended.terms.rated && !changesRatings(ended);
  return played < games && !wasDodged && ended.match.outcome?.reason !== "timeout";
}

/** The second game of a pair has the first one's opening. */
function sequel(ended: MatchTable, when: Moment): Table | undefined {
  if (!goesOn(ended)) return undefined;
  const score = scoreAfter(ended);
  const endsPair = score.played % 2 === 1;
  const next = swapped(ended, when, endsPair ? ended.match.opening : undefined);
  return { ...next, alternates: endsPair, occasion: occasionFor(score) };
}

function halves(points: number): string {
  return String(points).replace(/^0?\.5|\.5/, "½");
}

async function boardExtras(hall: Hall, table: Table, words: SharedWords): Promise<BoardExtras> {
  const { games, played } = scoreOf(table);
  if (table.kind === "challenge")
    return { lines: [games !== undefined && words.say("series-offered", { games })] };
  const { points } = scoreAfter(table);
  const [one, other] = rivalsAt(table).map((side) => playerOf(table, side, words));
  const score = `${one} **${points.map(halves).join("–")}** ${other}`;
  if (games === undefined) return { lines: [words.say("series-running", { score })] };
  const isCutShort = played + 1 < games;
  // A `/reset` resigns too, but leaves no next game.
  if (isLive(table) || (goesOn(table) && (await hall.read(table)))) {
    return {
      lines: [dotted(words.say("series-game", { number: played + 1, games }), score)],
      endButtons: [],
    };
  }
  if (isCutShort) return { lines: [dotted(words.say("series-broken-off"), score)] };
  const winner = points[0] > points[1] ? one : other;
  const result = points[0] === points[1] ? words.say("series-drawn") : words.say("series-won", { winner });
  return { lines: [dotted(result, score)] };
}

/** Games in pairs with sides swapped, and the running score of rematches. */
export const series: Feature<{ readonly hall: Hall }> = {
  name: SERIES,
  words: new URL("./words/", import.meta.url),
  serve: ({ hall }) => ({ boardExtras: (table, words) => boardExtras(hall, table, words), sequel }),
};
