import { SECOND } from "../../base/time.js";
import type { Move } from "../../engine/game.js";
import { hasRepeated } from "../../engine/history.js";
import { botLevelIn, hasMoved, otherSide, PASS } from "../../engine/match.js";
import { moveList } from "../../kit/move-list.js";
import { sideWords } from "../../kit/words.js";
import type { SharedWords } from "../../locales/catalogue.js";
import { banksOf, deadlineOf, isClaimable, isTimed } from "../../tables/clocks.js";
import { awaitsBot } from "../../tables/players.js";
import { restartSwapsSides } from "../../tables/seating.js";
import { changesRatings, type MatchTable } from "../../tables/table.js";
import { countdown, dotted, lines, type Optional } from "../components.js";
import { lineUp, opponentOf, playerOf, statusOf } from "../match-phrases.js";
import { ratingChangeText } from "../rating-phrases.js";

function repeatingMoves({ setup: { game }, match: { position } }: MatchTable): Move[] {
  if (!position.history || !hasRepeated(position.history)) return [];
  return game
    .moves(position)
    .filter((move) => game.outcome(game.play(position, move))?.reason === "repetition");
}

function isLostByForce(
  { setup: { game, options, position }, match, winnable }: MatchTable,
  side: string,
): boolean {
  const facesMaster = botLevelIn(match) === "master" && position === undefined && !winnable;
  return facesMaster && game.favours?.(options) === otherSide(game, side);
}

/** Shown on the first board that a person sees, which comes after the bot's move when the bot opens. */
function introduction(table: MatchTable, words: SharedWords): Optional<string>[] {
  const {
    setup: { game },
    match,
  } = table;
  const { turn } = match.position;
  const person = awaitsBot(table) ? otherSide(game, turn) : turn;
  const botOpened = botLevelIn(match) && table.step <= match.moves.length && !hasMoved(match, person);
  if (table.step > 0 && !botOpened) return [];
  const starter = playerOf(table, match.recent[0]?.turn ?? turn, words);
  return [
    table.sidesByLot && words.say("board-by-lot", { player: starter }),
    table.winnable && words.say("board-winnable"),
    isLostByForce(table, person) && words.say("board-lost-by-force"),
    `-# ${sideWords(words.of(game), person).howToPlay} ${words.say("board-tap-buttons")}`,
  ];
}

function clockLine(table: MatchTable, words: SharedWords): Optional<string> {
  if (!isTimed(table)) return undefined;
  const { turn } = table.match.position;
  const [player, waiting] = [playerOf(table, turn, words), opponentOf(table, turn, words)];
  if (isClaimable(table)) return words.say("board-claimable", { player, waiting });
  const when = countdown(deadlineOf(table));
  if (table.clock.rung === "warning") return words.say("board-warning", { player, when });
  return words.say(table.clock.forfeits ? "board-forfeits" : "board-deadline", { when });
}

/** As a chess clock shows it: `4:07`. */
function minutesAndSeconds(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function banksLine(table: MatchTable, words: SharedWords): Optional<string> {
  const { game } = table.setup;
  const banks = banksOf(table)?.map(
    (left, index) =>
      `${sideWords(words.of(game), game.sides[index] ?? "").name} \`${minutesAndSeconds(left)}\``,
  );
  return banks && `⏱️ ${dotted(...banks)}`;
}

/** Says so where the turn has not passed as usual. A game's own notices can give the reason. */
function turnLine({ setup: { game }, match }: MatchTable, words: SharedWords): Optional<string> {
  const { position, previous, moves } = match;
  if (!previous) return undefined;
  const side = sideWords(words.of(game), previous.turn).name;
  if (moves.at(-1) === PASS && game.moves(previous).length === 1) return words.say("board-passed", { side });
  return previous.turn === position.turn && words.say("board-moves-again", { side });
}

function liveNotices(table: MatchTable, words: SharedWords): Optional<string>[] {
  const {
    setup: { game },
    match,
    offer,
  } = table;
  const moves = repeatingMoves(table).map((move) => game.view.showMove(match.position, move, words.of(game)));
  const keepsSides = offer?.kind === "restart" && !restartSwapsSides(table);
  const parties = offer && {
    asker: playerOf(table, offer.by, words),
    other: opponentOf(table, offer.by, words),
  };
  return [
    turnLine(table, words),
    banksLine(table, words),
    clockLine(table, words),
    ...(game.view.notices?.(match.position, words.of(game)) ?? []),
    moves.length > 0 && words.say("board-repetition-ahead", { moves }),
    offer && words.say(keepsSides ? "offer-restart-same" : `offer-${offer.kind}`, parties),
    awaitsBot(table) && `*${words.say("board-thinking")}*`,
    ...introduction(table, words),
  ];
}

export function matchText(table: MatchTable, words: SharedWords, title: string | undefined): string {
  const { setup, match, terms, ratingChanges = [] } = table;
  const wasTooShort = terms.rated && match.outcome !== undefined && !changesRatings(table);
  const earlier = match.moves.length - match.recent.length;
  const lastMoves = dotted(
    ...moveList(setup.game, match.recent, match.moves.slice(earlier), words.of(setup.game), earlier),
  );
  return lines(
    dotted(
      title ?? `**${words.of(setup.game).say("name")}**`,
      terms.rated && !wasTooShort && words.say("board-rated"),
      table.assisted && words.say("board-assisted"),
    ),
    lineUp(table, words),
    statusOf(table, words),
    match.moves.length > 0 && `-# ${words.say("board-last-moves", { moves: lastMoves })}`,
    table.weakened && words.say("board-weakened"),
    ...(match.outcome ? [] : liveNotices(table, words)),
    wasTooShort && ratingChanges.length === 0 && words.say("board-hardly-begun"),
    ...ratingChanges.map((change) => ratingChangeText(change, words)),
    table.voided && words.say("board-voided"),
  );
}
