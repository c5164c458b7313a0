import { type Clock, SECOND } from "../../src/base/time.js";
import { within } from "../../src/base/within.js";
import { readTableRef, type TableRef } from "../../src/discord/button-id.js";
import { panel } from "../../src/discord/components.js";
import {
  type ButtonHandler,
  type Feature,
  hintBar,
  type RunningFeatures,
} from "../../src/discord/feature.js";
import { audienceOf, type Illustrator } from "../../src/discord/illustrator.js";
import { lengthOf } from "../../src/discord/match-phrases.js";
import type { Reporter } from "../../src/discord/reporter.js";
import type { Handled, Request } from "../../src/discord/request.js";
import type { DiscordApi } from "../../src/discord/transport/api.js";
import type { Message } from "../../src/discord/transport/message.js";
import type { Manner } from "../../src/discord/transport/reply.js";
import { membersOf, positionsOf, sidesOf } from "../../src/engine/match.js";
import { foldText } from "../../src/engine/notation.js";
import type { Preferences } from "../../src/hall/preferences.js";
import type { FinishedMatch, Records } from "../../src/hall/records.js";
import type { Search } from "../../src/hall/search.js";
import { isPrivate, type MatchTable } from "../../src/tables/table.js";
import { Analyst } from "./analyst.js";
import { Animator } from "./animator.js";
import { Names } from "./names.js";
import { reviewPage } from "./page.js";
import { isLabelOf, labelOf, opponentIn } from "./recent.js";

const RECENT_MATCHES = 25;
/** In milliseconds. A small game is analysed within it, and its review then comes whole, in one message. */
const QUICK_ANALYSIS = 300;
const PROGRESS_EVERY = 2 * SECOND;

/** A match is open to its players, and to the server or private channel in which it was on show. */
function mayOpen({ memberId, place }: Request, table: MatchTable): boolean {
  if (membersOf(table.match).includes(memberId)) return true;
  return !isPrivate(table) && (table.guildId ? table.guildId === place.guildId : table.key === place.key);
}

/** The side from which the board is seen: the reader's own, or else that of the first person who played. */
function sideOf({ memberId }: Request, { setup: { game }, match }: MatchTable): string {
  return [memberId, ...membersOf(match)].flatMap((id) => sidesOf(game, match, id))[0] ?? game.sides[0];
}

interface Needs {
  readonly api: DiscordApi;
  readonly clock: Clock;
  readonly features: RunningFeatures;
  readonly illustrator: Illustrator;
  readonly preferences: Preferences;
  readonly records: Records;
  readonly reporter: Reporter;
  readonly search: Search;
}

export const review: Feature<Needs> = {
  name: "review",
  words: new URL("./words/", import.meta.url),
  define: (define) => [
    {
      ...define.command("review"),
      options: [{ ...define.text("command-review-match"), autocomplete: true }],
    },
  ],

  serve({ api, clock, features, illustrator, preferences, records, reporter, search }) {
    const analyst = new Analyst(search);
    const animator = new Animator(search);
    const names = new Names(api, reporter);
    /** A member's latest request about a match, while its analysis runs. No other may fill its page in. */
    const readers = new Map<string, Request>();

    async function revise({ reply }: Request, message: Message): Handled {
      return void (await reply.revise(message).catch((error) => reporter.failed("discord", error)));
    }

    /** A review shows the best moves, so it is barred wherever a hint is. */
    async function barOn({ memberId }: Request, table: MatchTable): Handled {
      const {
        setup: { game },
        match,
      } = table;
      const [opening = match.position] = positionsOf(game, { ...match, moves: [] });
      return (
        (await hintBar(features, memberId, game, opening, table)) ??
        hintBar(features, memberId, game, match.position, table)
      );
    }

    async function showReview(request: Request, table: MatchTable, manner: Manner, page?: number): Handled {
      const { words, memberId, reply } = request;
      const bar = await barOn(request, table);
      if (bar) return bar;
      const analysis = analyst.analyse(table, memberId);
      if (!analysis.ok) return analysis;
      const { judgements, finished } = analysis.value;
      const pageSaying = (unfinished: string | undefined): Promise<Message> =>
        illustrator.illustrate(
          reviewPage(table, judgements, { page, unfinished, viewer: sideOf(request, table) }, words),
          audienceOf(request),
        );
      const trouble = finished.then((fault) => fault && words.say(`refusal-${fault.reason}`));
      const progress = (): string =>
        words.say("review-working", {
          percent: Math.floor((100 * judgements.filter(Boolean).length) / judgements.length),
        });

      const reader = `${memberId} ${table.id}`;
      readers.set(reader, request);
      try {
        reply.plan(manner);
        let ended = await within(page === undefined ? QUICK_ANALYSIS : 0, trouble);
        let shown = ended ? ended.value : progress();
        await request.answer(manner, await pageSaying(shown));
        while (!ended && readers.get(reader) === request) {
          ended = await within(PROGRESS_EVERY, trouble);
          const state = ended ? ended.value : progress();
          const message = state === shown ? undefined : await pageSaying(state);
          if (message && readers.get(reader) === request) await revise(request, message);
          shown = state;
        }
        return undefined;
      } finally {
        if (readers.get(reader) === request) readers.delete(reader);
      }
    }

    async function animation(request: Request, table: MatchTable): Promise<Message> {
      const { memberId, place, words } = request;
      const { game } = table.setup;
      const { theme } = await preferences.server(place.guildId);
      const drawn = await animator.gifOf(table, { memberId, words, theme, viewer: sideOf(request, table) });
      if (!drawn.ok) return panel(words.say(`refusal-${drawn.reason}`));
      const description = words.say("review-animation", {
        game: words.of(game).say("name"),
        moves: lengthOf(game, table.match.moves.length),
      });
      return panel(description, [], {
        name: `${game.id}.gif`,
        type: "image/gif",
        data: drawn.value,
        description,
      });
    }

    async function showAnimation(request: Request, table: MatchTable): Handled {
      const work = animation(request, table);
      const quick = await request.reply.soon(work);
      await request.answer("private", quick?.value ?? panel(request.words.say("review-drawing")));
      return quick ? undefined : revise(request, await work);
    }

    /** The member's recent matches that go by what they typed, newest first. */
    async function listed(
      request: Request,
      typed: string,
    ): Promise<{ finished: FinishedMatch; name: string }[]> {
      const recent = await records.recentMatches(request.memberId, RECENT_MATCHES);
      await request.reply.soon(
        names.learn(recent.flatMap(({ table }) => opponentIn(table, request.memberId) ?? [])),
      );
      return recent
        .map((finished) => ({ finished, name: labelOf(finished, request, names, clock()) }))
        .filter(
          ({ finished, name }) => isLabelOf(finished, typed) || foldText(name).includes(foldText(typed)),
        );
    }

    /** By its id, or else the first that the list would have shown. */
    async function ownMatch(request: Request, typed: string): Promise<MatchTable | undefined> {
      const table = /^[\w-]+$/.test(typed) ? await records.match(typed) : undefined;
      if (table && membersOf(table.match).includes(request.memberId)) return table;
      return (await listed(request, typed))[0]?.finished.table;
    }

    /** A button under a finished match, which works however long ago that was. */
    const onRecord =
      (handle: (request: Request, table: MatchTable, ref: TableRef) => Handled): ButtonHandler =>
      async (request, fields) => {
        const ref = readTableRef(fields);
        const table = await records.match(ref.id);
        return table && mayOpen(request, table) ? handle(request, table, ref) : { reason: "unknown-match" };
      };

    return {
      commands: {
        async review(request) {
          const typed = request.options.text("match");
          const table =
            typed === undefined
              ? (await records.recentMatches(request.memberId, 1))[0]?.table
              : await ownMatch(request, typed);
          if (table) return showReview(request, table, "private");
          return { reason: typed === undefined ? "nothing-to-review" : "unknown-match" };
        },
      },
      suggestions: {
        review: async (request) =>
          (await listed(request, request.options.text("match") ?? "")).map(({ finished, name }) => ({
            name,
            value: finished.table.id,
          })),
      },
      pagers: ["page"],
      buttons: {
        review: onRecord((request, table) => showReview(request, table, "private")),
        page: onRecord((request, table, ref) =>
          showReview(request, table, "update", Number.parseInt(ref.argument, 10)),
        ),
        gif: onRecord(showAnimation),
      },
    };
  },
};
