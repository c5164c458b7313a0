import { channelMention } from "discord.js";
import { buttonId } from "../../../src/discord/button-id.js";
import { button } from "../../../src/discord/components.js";
import type { BoardExtras } from "../../../src/discord/feature.js";
import { playerOf } from "../../../src/discord/match-phrases.js";
import { membersOf } from "../../../src/engine/match.js";
import type { SharedWords } from "../../../src/locales/catalogue.js";
import { isLive, type Table } from "../../../src/tables/table.js";
import { fixtureOf, resultOf, sideOf } from "../rules/tables.js";
import { type Corner, GAMES_PER_PAIRING, otherCorner } from "../rules/tournament.js";
import { absentFrom, byPlay } from "../rules/verdict.js";

/** What a board says of its pairing: what is at stake, and at the end who has won it. */
export function boardExtras(table: Table, words: SharedWords): BoardExtras {
  const fixture = fixtureOf(table);
  if (!fixture || table.kind !== "match") return {};
  const { earlier, round, favoured, channelId, tournamentId } = fixture;
  const { game } = table.setup;
  const named = (corner: Corner | null | undefined): string =>
    corner === null || corner === undefined
      ? ""
      : playerOf(table, sideOf(game, corner, earlier.length), words);

  const note = (): string => {
    const games = isLive(table) ? earlier : [...earlier, resultOf(table, earlier.length)];
    const [first] = earlier;
    if (!first) return words.say("tournament-first-game", { channel: channelMention(channelId) });
    if (games.length < GAMES_PER_PAIRING) {
      const facts = { drawn: first.winner === null, player: named(first.winner), moves: first.moves };
      return words.say("tournament-second-game", facts);
    }
    const [absent, alsoAbsent] = absentFrom(games);
    if (alsoAbsent !== undefined) return words.say("tournament-verdict", { by: "nobody", player: "" });
    const { by, winner } =
      absent === undefined ? byPlay(games, favoured) : { by: "forfeit", winner: otherCorner(absent) };
    return words.say("tournament-verdict", { by, player: named(winner) });
  };

  const facts = { game: words.of(game).say("name"), round: round + 1, number: earlier.length + 1 };
  return {
    title: words.say("tournament-board", facts),
    lines: [note()],
    endButtons: [
      button(words.say("button-tournament-standings"), buttonId("tournament-standings", tournamentId)),
    ],
    // Spectators may never have seen the players. A paused board is a new message, where names leave a badge.
    names: isLive(table) && table.clock.paused ? [] : membersOf(table.match),
    pings: fixture.isFirstInThread ? membersOf(table.match) : [],
  };
}
