import { LEVELS } from "../../src/engine/game.js";
import { pick, type Random } from "../../src/engine/random.js";
import { GAME_IDS } from "../../src/games/index.js";
import { gameOf } from "../../src/games/playable.js";
import type { Channel, Member } from "../../src/playground/stand-in/index.js";
import { withMove } from "../../src/tables/moves.js";
import { botOwesMove } from "../../src/tables/players.js";
import { type Rival, seatMatch } from "../../src/tables/seating.js";
import type { MatchTable } from "../../src/tables/table.js";

const BETWEEN_PEOPLE_SHARE = 0.4;
const MASTER_SHARE = 0.1;
const MOST_MOVES = 20;
/** Longer than the benchmark, so that no reminders go out. */
const IDLE_MINUTES = 120;

function drawRival(guest: Member, random: Random): Rival {
  const lot = random();
  if (lot < BETWEEN_PEOPLE_SHARE) return { kind: "member", id: guest.id };
  return { kind: "bot", level: lot < 1 - MASTER_SHARE ? pick(LEVELS.slice(0, -1), random) : "master" };
}

/** Any of the games, up to 20 random moves in, with a member to move. */
export function matchUnderWay(channel: Channel, host: Member, guest: Member, random: Random): MatchTable {
  const now = Date.now();
  const place = { key: channel.id, guildId: channel.server?.id };
  const setup = { game: pick(GAME_IDS, random), options: {} };
  const game = gameOf(setup.game);
  const rival = drawRival(guest, random);
  const asking = { place, memberId: host.id, language: "en", idleMinutes: IDLE_MINUTES } as const;
  const side = rival.kind === "bot" ? game.sides[0] : undefined;
  let table = seatMatch(asking, { setup, rival, side }, rival, now);
  let kept = table;
  for (let left = Math.floor(random() * (MOST_MOVES + 1)); left > 0; left--) {
    table = withMove(table, pick(game.moves(table.match.position), random), now);
    if (table.match.outcome) break;
    const isBotsTurn: boolean = botOwesMove(table);
    if (!isBotsTurn) kept = table;
  }
  return kept;
}
