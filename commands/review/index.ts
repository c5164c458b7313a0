import type { Clock } from "../../src/base/time.js";
import { readTableRef, type TableRef } from "../../src/discord/button-id.js";
import { panel } from "../../src/discord/components.js";
import type { ButtonHandler, Feature } from "../../src/discord/feature.js";
import { framesOf } from "../../src/discord/frames.js";
import { audienceOf, type Illustrator } from "../../src/discord/illustrator.js";
import type { Reporter } from "../../src/discord/reporter.js";
import type { Handled, Request } from "../../src/discord/request.js";
import type { Message } from "../../src/discord/transport/message.js";
import type { Manner } from "../../src/discord/transport/reply.js";
import { membersOf } from "../../src/engine/match.js";
import { foldText } from "../../src/engine/notation.js";
import type { Hall } from "../../src/hall/hall.js";
import type { Preferences } from "../../src/hall/preferences.js";
import type { Records } from "../../src/hall/records.js";
import type { Search } from "../../src/hall/search.js";
import { isLive, type MatchTable } from "../../src/tables/table.js";
import { Analyst } from "./analyst.js";
import { reviewPage } from "./page.js";
import { labelOf } from "./recent.js";

const RECENT_MATCHES = 25;

interface Needs {
  readonly clock: Clock;
  readonly hall: Hall;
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

  serve({ clock, hall, illustrator, preferences, records, reporter, search }) {
    const analyst = new Analyst(search);

    /** Answers with `work` if it is ready soon, and otherwise with `meanwhile` until it is. */
    async function answerWhenReady(
      request: Request,
      manner: Manner,
      meanwhile: string,
      work: Promise<Message>,
    ): Handled {
      const quick = await request.reply.soon(work);
      if (quick) return request.answer(manner, quick.value);
      await request.answer(manner, panel(meanwhile));
      return void (await request.reply
        .revise(await work)
        .catch((error) => reporter.failed("discord", error)));
    }

    function showReview(request: Request, table: MatchTable, manner: Manner, page?: number): Handled {
      const { words, memberId } = request;
      const work = analyst
        .review(table, memberId)
        .then((judged) =>
          judged.ok
            ? illustrator.illustrate(reviewPage(table, judged.value, page, words), audienceOf(request))
            : panel(words.say(`refusal-${judged.reason}`)),
        );
      return answerWhenReady(request, manner, words.say("review-working"), work);
    }

    async function animation({ memberId, place, words }: Request, table: MatchTable): Promise<Message> {
      const { game } = table.setup;
      const { theme } = await preferences.server(place.guildId);
      const drawn = await search.run(
        { kind: "animate", game: game.id, frames: framesOf(table, words), theme },
        { memberId },
      );
      if (!drawn.ok) return panel(words.say(`refusal-${drawn.reason}`));
      const description = words.say("review-animation", {
        game: words.of(game).say("name"),
        moves: table.match.moves.length,
      });
      return panel(description, [], {
        name: `${game.id}.gif`,
        type: "image/gif",
        data: drawn.value,
        description,
      });
    }

    /** The match that has just ended in this channel, or else the member's own latest. */
    async function latestMatch({ place, memberId }: Request): Promise<MatchTable | undefined> {
      const here = await hall.read(place);
      if (here?.kind === "match" && !isLive(here)) return here;
      return (await records.recentMatches(memberId, 1))[0]?.table;
    }

    /** A button under a finished match, which works however long ago that was. */
    const onRecord =
      (handle: (request: Request, table: MatchTable, ref: TableRef) => Handled): ButtonHandler =>
      async (request, fields) => {
        const ref = readTableRef(fields);
        const table = await records.match(ref.id);
        return table ? handle(request, table, ref) : { reason: "unknown-match" };
      };

    return {
      commands: {
        async review(request) {
          const id = request.options.text("match");
          if (id === undefined) {
            const latest = await latestMatch(request);
            return latest ? showReview(request, latest, "private") : { reason: "nothing-to-review" };
          }
          const table = /^[\w-]+$/.test(id) ? await records.match(id) : undefined;
          const isOwn = table && membersOf(table.match).includes(request.memberId);
          return isOwn ? showReview(request, table, "private") : { reason: "unknown-match" };
        },
      },
      suggestions: {
        async review(request) {
          const typed = foldText(request.options.text("match") ?? "");
          return (await records.recentMatches(request.memberId, RECENT_MATCHES))
            .map((finished) => ({ name: labelOf(finished, request, clock()), value: finished.table.id }))
            .filter(({ name }) => foldText(name).includes(typed));
        },
      },
      buttons: {
        review: onRecord((request, table) => showReview(request, table, "private")),
        page: onRecord((request, table, ref) =>
          showReview(request, table, "update", Number.parseInt(ref.argument, 10)),
        ),
        gif: onRecord((request, table) =>
          answerWhenReady(request, "private", request.words.say("review-drawing"), animation(request, table)),
        ),
      },
    };
  },
};
