import { channelMention } from "discord.js";
import { buttonId } from "../../../src/discord/button-id.js";
import { button } from "../../../src/discord/components.js";
import type { BoardExtras } from "../../../src/discord/feature.js";
import { playerOf } from "../../../src/discord/match-phrases.js";
import { membersOf } from "../../../src/engine/match.js";
import type { SharedWords } from "../../../src/locales/catalogue.js";
import { isLive, type MatchTable, type Table } from "../../../src/tables/table.js";
import { absentFrom, byPlay, DECIDER } from "../rules/pairing.js";
import { type Fixture, fixtureOf, resultOf, sideOf } from "../rules/tables.js";
import {
  type Corner,
  GAMES_PER_PAIRING,
  otherCorner,
  pairingAt,
  type Tournament,
} from "../rules/tournament.js";

/** What is at stake, and at the end who has won the pairing. `tournament` may not have counted this game yet. */
function noteOn(
  table: MatchTable,
  fixture: Fixture,
  tournament: Tournament | undefined,
  words: SharedWords,
): string {
  const { earlier, favoured, channelId } = fixture;
  const named = (corner: Corner | null | undefined): string =>
    corner === null || corner === undefined
      ? ""
      : playerOf(table, sideOf(table.setup, fixture, corner), words);
  const decided = (by: string, winner: Corner | null): string =>
    words.say("tournament-verdict", { by, player: named(winner) });

  const pairing = tournament && pairingAt(tournament, fixture);
  if (pairing?.verdict?.by === "forfeit" && pairing.games.length === earlier.length)
    return decided("withdrawal", pairing.verdict.winner);
  const games = isLive(table) ? earlier : [...earlier, resultOf(table)];
  const [absent, alsoAbsent] = isLive(table) ? [] : absentFrom({ ...pairing, games });
  if (absent !== undefined)
    return decided(alsoAbsent === undefined ? "forfeit" : "nobody", otherCorner(absent));
  const result = byPlay(games, favoured);
  if (result) return decided(result.by, result.winner);

  const last = games.at(-1);
  if (!last) return words.say("tournament-first-game", { channel: channelMention(channelId) });
  if (games.length === DECIDER) return words.say("tournament-decider", { player: named(favoured) });
  if (games.length === GAMES_PER_PAIRING) return words.say("tournament-play-off");
  const how = last.winner === null ? "drawn" : last.isRace ? "race" : "won";
  return words.say("tournament-second-game", { how, player: named(last.winner), moves: last.moves });
}

/** What a board says of its pairing. Only a finished game reads its tournament, through `find`. */
export async function boardExtras(
  table: Table,
  words: SharedWords,
  find: (fixture: Fixture) => Promise<Tournament | undefined>,
): Promise<BoardExtras> {
  const fixture = fixtureOf(table);
  if (!fixture || table.kind !== "match") return {};
  const { earlier, round, tournamentId } = fixture;
  const tournament = isLive(table) ? undefined : await find(fixture);
  const isPlayOff = earlier.length >= GAMES_PER_PAIRING;
  const number = earlier.length + 1 - (isPlayOff ? GAMES_PER_PAIRING : 0);
  const facts = { game: words.of(table.setup.game).say("name"), round: round + 1, number };
  return {
    title: words.say(isPlayOff ? "tournament-play-off-board" : "tournament-board", facts),
    event: tournament?.name,
    lines: [noteOn(table, fixture, tournament, words)],
    endButtons: [
      button(words.say("button-tournament-standings"), buttonId("tournament-standings", tournamentId)),
    ],
    // Spectators may never have seen the players. A paused board is a new message, where names leave a badge.
    names: isLive(table) && table.clock.paused ? [] : membersOf(table.match),
    pings: fixture.isFirstInThread ? membersOf(table.match) : [],
  };
}
