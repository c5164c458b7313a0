import { channelMention, messageLink, userMention } from "discord.js";
import { buttonId } from "../../../src/discord/button-id.js";
import {
  button,
  countdown,
  dotted,
  given,
  lines,
  type Optional,
  type Row,
  rowsOf,
} from "../../../src/discord/components.js";
import type { Scene } from "../../../src/kit/scene.js";
import type { PlayableGame } from "../../../src/kit/view.js";
import type { SharedWords } from "../../../src/locales/catalogue.js";
import { podiumOf } from "../rules/standings.js";
import { MAX_ENTRANTS, MIN_ENTRANTS, plannedRounds, type Tournament } from "../rules/tournament.js";
import { bracket, bracketPages } from "./bracket.js";
import { crossTable, crossTablePages } from "./cross-table.js";
import { writtenName } from "./names.js";
import type { Sheet } from "./sheet.js";

/** Discord's limit for all the text of a message. */
const MAX_TEXT = 4000;
const MEDALS = ["🥇", "🥈", "🥉"];

export interface Viewing {
  readonly tournament: Tournament;
  readonly words: SharedWords;
  /** Absent while its plug-in is not loaded. */
  readonly game: PlayableGame | undefined;
}

export interface Poster {
  readonly text: string;
  readonly rows: readonly Row[];
  readonly picture?: { readonly scene: Scene; readonly description: string } | undefined;
}

export function cardLink({ channelId, cardId, guildId }: Tournament): string {
  return cardId ? messageLink(channelId, cardId, guildId) : channelMention(channelId);
}

function gameName({ tournament, words, game }: Viewing): string {
  return game ? words.of(game).say("name") : tournament.game;
}

function heading(viewing: Viewing): string {
  const {
    tournament: { format, pace },
    words,
  } = viewing;
  const title = words.say("tournament-title", { game: gameName(viewing) });
  return dotted(title, words.say(`tournament-format-${format}`), words.say(`pace-${pace}`));
}

function statusOf({ tournament, words }: Viewing): string {
  const { stage, rounds } = tournament;
  const planned = rounds.length > 0 ? plannedRounds(tournament) : 0;
  return words.say("tournament-status", {
    stage,
    round: rounds.length,
    rounds: planned,
    least: MIN_ENTRANTS,
  });
}

function pagesOf(tournament: Tournament): number {
  return (tournament.format === "knockout" ? bracketPages : crossTablePages)(tournament);
}

/** `head` whole, and as much of `rest` as fits after it. */
function fitted(head: readonly Optional<string>[], rest: readonly string[], separator = "\n"): string {
  const textOf = (count: number): string =>
    lines(...head, count > 0 && given([...rest.slice(0, count), count < rest.length && "…"]).join(separator));
  let count = rest.length;
  while (count > 0 && textOf(count).length > MAX_TEXT) count--;
  return textOf(count);
}

function withSheet(
  viewing: Viewing,
  page: number,
  head: readonly Optional<string>[],
  rows: readonly Row[],
): Poster {
  const { tournament, words } = viewing;
  const title = dotted(gameName(viewing), statusOf(viewing));
  const sheet: Sheet = (tournament.format === "knockout" ? bracket : crossTable)(
    tournament,
    page,
    title,
    words,
  );
  const description = words.say("tournament-picture", { format: tournament.format, title });
  return { text: fitted(head, sheet.lines), rows, picture: { scene: sheet.scene, description } };
}

function podiumLines({ tournament, words }: Viewing): Optional<string>[] {
  if (tournament.stage !== "finished") return [];
  const podium = podiumOf(tournament);
  const medals = podium.flatMap((players, place) =>
    players.map((player) => `${MEDALS[place]} **${writtenName(tournament, player, words)}**`),
  );
  return [
    tournament.rounds.length < plannedRounds(tournament) && words.say("tournament-cut-short"),
    podium[0]?.length === 0 && words.say("tournament-no-champion"),
    ...medals,
  ];
}

function standingsRows({ tournament, words }: Viewing): Row[] {
  const id = buttonId("tournament-standings", tournament.id);
  return rowsOf(pagesOf(tournament) > 1 && button(words.say("button-tournament-all-standings"), id));
}

function signUpCard(viewing: Viewing): Poster {
  const { tournament, words } = viewing;
  const { id, organiser, startsAt, entrants, format, roundsAsked } = tournament;
  const head = [
    heading(viewing),
    organiser && words.say("tournament-organiser", { organiser: userMention(organiser) }),
    startsAt
      ? words.say("tournament-starts-at", { when: countdown(startsAt) })
      : words.say("tournament-starts-on-command"),
    roundsAsked !== undefined && words.say("tournament-rounds", { rounds: roundsAsked }),
    `-# ${words.say("tournament-rules", { format })}`,
    words.say("tournament-entrants", { count: entrants.length, limit: MAX_ENTRANTS[format] }),
  ];
  // The newest first, so that whoever presses Join sees their name however long the list.
  const names = entrants.map((_, player) => writtenName(tournament, player, words)).reverse();
  const rows = rowsOf(
    button(words.say("button-tournament-join"), buttonId("tournament-join", id), "green"),
    button(words.say("button-tournament-leave"), buttonId("tournament-leave", id)),
  );
  return { text: fitted(head, names, " · "), rows };
}

function playLines({ tournament, words, game }: Viewing, isBarred: boolean): Optional<string>[] {
  if (tournament.stage !== "playing") return [];
  const round = tournament.rounds.at(-1) ?? [];
  const boards = round.flatMap(({ venue, verdict }) =>
    venue && !verdict ? channelMention(venue.threadId) : [],
  );
  const resting = round.flatMap(({ players, verdict }) =>
    verdict?.by === "bye" && verdict.winner !== null ? (players[verdict.winner] ?? []) : [],
  );
  return [
    !game && words.say("tournament-game-missing"),
    isBarred && words.say("tournament-barred"),
    boards.length > 0 && words.say("tournament-live", { boards: boards.join(" ") }),
    // A bracket shows its own byes, of which it may have dozens.
    ...(tournament.format === "knockout" ? [] : resting).map((player) =>
      words.say("tournament-resting", { name: writtenName(tournament, player, words) }),
    ),
  ];
}

/** `isBarred`: Discord is refusing threads. */
export function cardOf(viewing: Viewing, isBarred = false): Poster {
  const { tournament, words } = viewing;
  if (tournament.stage === "sign-up") return signUpCard(viewing);
  const head = [
    heading(viewing),
    `**${statusOf(viewing)}**`,
    ...podiumLines(viewing),
    ...playLines(viewing, isBarred),
  ];
  if (tournament.rounds.length === 0) return { text: lines(...head), rows: [] };
  const rules =
    tournament.stage === "playing" && `-# ${words.say("tournament-rules", { format: tournament.format })}`;
  return withSheet(viewing, 0, [...head, rules], standingsRows(viewing));
}

export function endingOf(viewing: Viewing): Poster {
  const { tournament, words } = viewing;
  if (tournament.stage !== "finished") return cardOf(viewing);
  const text = lines(
    words.say("tournament-ended", { game: gameName(viewing) }),
    ...podiumLines(viewing),
    words.say("tournament-see-card", { link: cardLink(tournament) }),
  );
  return { ...withSheet(viewing, 0, [], standingsRows(viewing)), text };
}

/** A page that is no longer there gives the nearest one. */
export function standingsPage(viewing: Viewing, wanted: number): Poster {
  const { tournament, words } = viewing;
  if (tournament.rounds.length === 0) return { ...cardOf(viewing), rows: [] };
  const pages = pagesOf(tournament);
  const page = Math.max(0, Math.min(pages - 1, wanted));
  const turn = (key: string, to: number) =>
    pages > 1 &&
    button(
      words.say(key),
      buttonId("tournament-standings", tournament.id, to),
      "grey",
      to < 0 || to >= pages,
    );
  const head = [
    heading(viewing),
    dotted(`**${statusOf(viewing)}**`, pages > 1 && words.say("tournament-page", { page: page + 1, pages })),
    ...podiumLines(viewing),
  ];
  return withSheet(
    viewing,
    page,
    head,
    rowsOf(turn("button-previous", page - 1), turn("button-next", page + 1)),
  );
}
