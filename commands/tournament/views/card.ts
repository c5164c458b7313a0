import { channelMention, messageLink, TimestampStyles, time, userMention } from "discord.js";
import { MINUTE } from "../../../src/base/time.js";
import { buttonId } from "../../../src/discord/button-id.js";
import {
  type Button,
  button,
  countdown,
  dotted,
  given,
  lines,
  type Optional,
  type Row,
  rowsOf,
} from "../../../src/discord/components.js";
import { playersRoleButton } from "../../../src/discord/players-role.js";
import type { Scene } from "../../../src/kit/scene.js";
import type { PlayableGame } from "../../../src/kit/view.js";
import type { SharedWords } from "../../../src/locales/catalogue.js";
import { repeatAfter } from "../rules/nights.js";
import { podiumOf } from "../rules/standings.js";
import { takesLateEntrants } from "../rules/steps.js";
import { isWonByForce, setupOf } from "../rules/tables.js";
import {
  MAX_ENTRANTS,
  MIN_ENTRANTS,
  MOST_EMPTY_NIGHTS,
  MOST_STALLED_DAYS,
  plannedRounds,
  type Stall,
  type Tournament,
} from "../rules/tournament.js";
import { bracket, bracketPages } from "./bracket.js";
import { crossTable, crossTablePages } from "./cross-table.js";
import { drawable, escaped, writtenName } from "./names.js";
import type { Sheet } from "./sheet.js";

/** Discord's limit for all the text of a message. */
const MAX_TEXT = 4000;
const MEDALS = ["🥇", "🥈", "🥉"];
/** Medals can be shared, by a whole field if every game was drawn. */
const MOST_MEDALS_SHOWN = 8;
/** In pixels, beside the round in a picture's title. */
const NAME_ROOM = 320;

export interface Viewing {
  readonly tournament: Tournament;
  readonly words: SharedWords;
  /** Absent while its plug-in is not loaded. */
  readonly game: PlayableGame | undefined;
  /** The server has a `players-role`. */
  readonly offersRole?: boolean;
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

export function heading(viewing: Viewing): string {
  const {
    tournament: { name, format, pace },
    words,
  } = viewing;
  const game = gameName(viewing);
  const title = name ? dotted(`🏆 **${escaped(name)}**`, game) : words.say("tournament-title", { game });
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
  const title = dotted(drawable(tournament.name ?? "", NAME_ROOM) ?? gameName(viewing), statusOf(viewing));
  const sheet: Sheet = (tournament.format === "knockout" ? bracket : crossTable)(
    tournament,
    page,
    title,
    words,
  );
  const description = words.say("tournament-picture", { format: tournament.format, title });
  return { text: fitted(head, sheet.lines), rows, picture: { scene: sheet.scene, description } };
}

export function medalsOf({ tournament, words }: Viewing, most = MOST_MEDALS_SHOWN): string[] {
  const medals = podiumOf(tournament).flatMap((players, place) =>
    players.map((player) => `${MEDALS[place]} **${writtenName(tournament, player, words)}**`),
  );
  if (medals.length === 0) return [words.say("tournament-no-champion")];
  return medals.length > most ? [...medals.slice(0, most), "…"] : medals;
}

/** How it ended, once it has. */
function outcomeLines(viewing: Viewing): Optional<string>[] {
  const { tournament, words } = viewing;
  const { givenUp, stage, rounds } = tournament;
  if (givenUp) return [words.say("tournament-given-up", { why: givenUp, days: MOST_STALLED_DAYS })];
  if (stage !== "finished") return [];
  return [
    rounds.length < plannedRounds(tournament) && words.say("tournament-cut-short"),
    ...medalsOf(viewing),
  ];
}

function rulesLine({ tournament: { format }, words, game }: Viewing): string {
  return `-# ${words.say("tournament-rules", { format, race: game !== undefined && isWonByForce(setupOf(game)) })}`;
}

export function stallLine({ cause }: Stall, words: SharedWords): string {
  return words.say(
    { game: "tournament-game-missing", threads: "tournament-barred", host: "tournament-host-silent" }[cause],
  );
}

function joinButton({ tournament, words }: Viewing): Button {
  return button(words.say("button-tournament-join"), buttonId("tournament-join", tournament.id), "green");
}

function standingsRows(viewing: Viewing): Row[] {
  const { tournament, words } = viewing;
  const id = buttonId("tournament-standings", tournament.id);
  return rowsOf(
    takesLateEntrants(tournament) && joinButton(viewing),
    pagesOf(tournament) > 1 && button(words.say("button-tournament-all-standings"), id),
  );
}

function signUpCard(viewing: Viewing): Poster {
  const { tournament, words } = viewing;
  const { id, organiser, startsAt, repeat, entrants, format, roundsAsked } = tournament;
  const head = [
    heading(viewing),
    organiser && words.say("tournament-organiser", { organiser: userMention(organiser) }),
    startsAt
      ? words.say("tournament-starts-at", {
          date: time(new Date(startsAt), TimestampStyles.FullDateShortTime),
          when: countdown(startsAt),
        })
      : words.say("tournament-starts-on-command"),
    repeat && `🔁 ${words.say("tournament-every", { every: repeat.every })}`,
    roundsAsked !== undefined && words.say("tournament-rounds", { rounds: roundsAsked }),
    rulesLine(viewing),
    words.say("tournament-entrants", { count: entrants.length, limit: MAX_ENTRANTS[format] }),
  ];
  // The newest first, so that whoever presses Join sees their name however long the list.
  const names = entrants.map((_, player) => writtenName(tournament, player, words)).reverse();
  const rows = rowsOf(
    joinButton(viewing),
    button(words.say("button-tournament-leave"), buttonId("tournament-leave", id)),
    viewing.offersRole && playersRoleButton(words),
  );
  return { text: fitted(head, names, " · "), rows };
}

function playLines({ tournament, words }: Viewing, threadsAt: number | undefined): Optional<string>[] {
  if (tournament.stage !== "playing") return [];
  const round = tournament.rounds.at(-1) ?? [];
  const boards = round.flatMap(({ venue, verdict }) =>
    venue && !verdict ? channelMention(venue.threadId) : [],
  );
  const resting = round.flatMap(({ players, verdict }) =>
    verdict?.by === "bye" && verdict.winner !== null ? (players[verdict.winner] ?? []) : [],
  );
  return [
    tournament.stall && stallLine(tournament.stall, words),
    // Rounded, or each look would work out a slightly different time, and edit the card for it.
    threadsAt !== undefined &&
      words.say("tournament-rate-limited", { when: countdown(Math.ceil(threadsAt / MINUTE) * MINUTE) }),
    takesLateEntrants(tournament) && words.say("tournament-late-entry"),
    boards.length > 0 && words.say("tournament-live", { boards: boards.join(" ") }),
    // A bracket shows its own byes, of which it may have dozens.
    ...(tournament.format === "knockout" ? [] : resting).map((player) =>
      words.say("tournament-resting", { name: writtenName(tournament, player, words) }),
    ),
  ];
}

/** `threadsAt`: when Discord will let more threads be opened, if it has asked Gato to wait. */
export function cardOf(viewing: Viewing, threadsAt?: number): Poster {
  const { tournament } = viewing;
  if (tournament.stage === "sign-up") return signUpCard(viewing);
  const head = [
    heading(viewing),
    `**${statusOf(viewing)}**`,
    ...outcomeLines(viewing),
    ...playLines(viewing, threadsAt),
  ];
  if (tournament.rounds.length === 0) return { text: lines(...head), rows: [] };
  const rules = tournament.stage === "playing" && rulesLine(viewing);
  return withSheet(viewing, 0, [...head, rules], standingsRows(viewing));
}

export function endingOf(viewing: Viewing): Poster {
  const { tournament, words } = viewing;
  const { name, stage, repeat, givenUp } = tournament;
  const stops =
    repeat &&
    !givenUp &&
    !repeatAfter(tournament) &&
    words.say("tournament-repeat-stops", { nights: MOST_EMPTY_NIGHTS });
  if (stage !== "finished")
    return {
      text: lines(heading(viewing), `**${statusOf(viewing)}**`, ...outcomeLines(viewing), stops),
      rows: [],
    };
  const text = lines(
    name
      ? words.say("tournament-named-ended", { name: escaped(name) })
      : words.say("tournament-ended", { game: gameName(viewing) }),
    ...outcomeLines(viewing),
    words.say("tournament-see-card", { link: cardLink(tournament) }),
    stops,
  );
  return { ...withSheet(viewing, 0, [], standingsRows(viewing)), text };
}

export function pageRows(
  page: number,
  pages: number,
  idFor: (page: number) => string,
  words: SharedWords,
): Row[] {
  const turn = (key: string, to: number): Button =>
    button(words.say(key), idFor(to), "grey", to < 0 || to >= pages);
  return pages > 1 ? rowsOf(turn("button-previous", page - 1), turn("button-next", page + 1)) : [];
}

/** A page that is no longer there gives the nearest one. */
export function standingsPage(viewing: Viewing, wanted: number): Poster {
  const { tournament, words } = viewing;
  if (tournament.rounds.length === 0) return { ...cardOf(viewing), rows: [] };
  const pages = pagesOf(tournament);
  const page = Math.max(0, Math.min(pages - 1, wanted));
  const head = [
    heading(viewing),
    dotted(`**${statusOf(viewing)}**`, pages > 1 && words.say("tournament-page", { page: page + 1, pages })),
    ...outcomeLines(viewing),
  ];
  return withSheet(
    viewing,
    page,
    head,
    pageRows(page, pages, (to) => buttonId("tournament-standings", tournament.id, to), words),
  );
}
