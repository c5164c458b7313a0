import type { Clock } from "../../src/base/time.js";
import { readTableRef } from "../../src/discord/button-id.js";
import { lines } from "../../src/discord/components.js";
import { type Feature, hintBar, type RunningFeatures } from "../../src/discord/feature.js";
import { frameOf } from "../../src/discord/frames.js";
import { audienceOf, type Illustrator } from "../../src/discord/illustrator.js";
import type { Handled, Request } from "../../src/discord/request.js";
import type { Timekeeper } from "../../src/discord/timekeeper.js";
import { matchPressed, whereaboutsOf } from "../../src/discord/whereabouts.js";
import type { Judgement } from "../../src/engine/judgement.js";
import { present } from "../../src/engine/result.js";
import type { Hall } from "../../src/hall/hall.js";
import { mayUseHelp } from "../../src/tables/moves.js";
import { liveMatch, sideOfPlayer } from "../../src/tables/players.js";
import type { MatchTable } from "../../src/tables/table.js";
import { ratedMatchesOf } from "./rated-play.js";

interface Needs {
  readonly clock: Clock;
  readonly features: RunningFeatures;
  readonly hall: Hall;
  readonly illustrator: Illustrator;
  readonly timekeeper: Timekeeper;
}

function adviceKey({ proven, advantage }: Judgement): string {
  if (!proven) return "hint-guess";
  if (advantage === 0) return "hint-draws";
  return advantage > 0 ? "hint-wins" : "hint-loses";
}

async function giveHint(
  { features, hall, illustrator }: Needs,
  request: Request,
  table: MatchTable,
): Handled {
  const { actor, memberId, words } = request;
  const {
    id,
    step,
    setup: { game },
    match,
  } = table;
  const side = sideOfPlayer(table, memberId);
  const allowed = side.ok ? mayUseHelp(table, side.value) : side;
  if (!allowed.ok) return allowed;
  const bar = await hintBar(features, memberId, game, match.position);
  if (bar) return bar;
  const judged = await hall.judge(table, memberId);
  if (!judged.ok) return judged;

  // Marked only now, so that a hint that never came costs nothing, and before it is shown.
  const marked = await hall.act(table, { kind: "assist", by: actor, at: { id, step } });
  if (!marked.ok)
    return ["stale", "match-over", "no-match"].includes(marked.reason)
      ? { reason: "search-cancelled" }
      : marked;

  const move = present(judged.value.move, "a move in an unfinished game");
  const frame = {
    ...frameOf(game, match, words),
    better: move,
    caption: words.say("hint-caption", { move }),
  };
  const text = lines(words.say(adviceKey(judged.value), { move }), `-# ${words.say("hint-assisted")}`);
  return request.answer("private", await illustrator.illustrate({ game, frame, text }, audienceOf(request)));
}

export const hint: Feature<Needs> = {
  name: "hint",
  words: new URL("./words/", import.meta.url),
  define: (define) => [define.command("hint")],
  serve: (needs) => ({
    async barsHint(memberId, game) {
      const rated = () => ratedMatchesOf(needs.hall.tables(), memberId, game);
      await needs.timekeeper.dropDeleted(rated());
      return rated().length > 0 ? { reason: "hint-in-rated-play" } : undefined;
    },
    commands: {
      async hint(request) {
        const live = liveMatch((await whereaboutsOf(needs.hall, request, needs.clock())).table);
        return live.ok ? giveHint(needs, request, live.value) : live;
      },
    },
    buttons: {
      async hint(request, fields) {
        const pressed = await matchPressed(needs.hall, request, readTableRef(fields));
        return pressed.ok ? giveHint(needs, request, pressed.value) : pressed;
      },
    },
  }),
};
