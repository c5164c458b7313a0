import type { Clock } from "../../src/base/time.js";
import { readTableRef } from "../../src/discord/button-id.js";
import { lines, panel } from "../../src/discord/components.js";
import { type Feature, hintBar, type RunningFeatures } from "../../src/discord/feature.js";
import { frameOf } from "../../src/discord/frames.js";
import { audienceOf, type Illustrator } from "../../src/discord/illustrator.js";
import type { Reporter } from "../../src/discord/reporter.js";
import type { Handled, Request } from "../../src/discord/request.js";
import type { Timekeeper } from "../../src/discord/timekeeper.js";
import { matchPressed, whereaboutsOf } from "../../src/discord/whereabouts.js";
import { chanceOf, type Judgement } from "../../src/engine/judgement.js";
import { membersOf } from "../../src/engine/match.js";
import { present } from "../../src/engine/result.js";
import type { Hall } from "../../src/hall/hall.js";
import { moveNumber } from "../../src/kit/move-list.js";
import { mayUseHelp } from "../../src/tables/moves.js";
import { liveMatch, sideOfPlayer } from "../../src/tables/players.js";
import type { MatchTable } from "../../src/tables/table.js";
import { RatedPlay } from "./rated-play.js";
import { ShownHints } from "./shown-hints.js";

interface Needs {
  readonly clock: Clock;
  readonly features: RunningFeatures;
  readonly hall: Hall;
  readonly illustrator: Illustrator;
  readonly reporter: Reporter;
  readonly timekeeper: Timekeeper;
}

function adviceKey({ proven, advantage, chance }: Judgement): string {
  if (!proven) return chance === undefined ? "hint-guess" : "hint-judged";
  if (advantage === 0) return "hint-draws";
  return advantage > 0 ? "hint-wins" : "hint-loses";
}

async function giveHint(
  { features, hall, illustrator }: Needs,
  shown: ShownHints,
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
  const bar = await hintBar(features, memberId, game, match.position, table);
  if (bar) return bar;
  const judged = await hall.judge(table, memberId);
  if (!judged.ok) return judged;

  // Marked only now, so that a hint that never came costs nothing, and before it is shown.
  const marked = await hall.act(table, { kind: "assist", by: actor, at: { id, step } });
  if (!marked.ok)
    return ["stale", "match-over", "no-match"].includes(marked.reason)
      ? { reason: "search-cancelled" }
      : marked;

  const { turn } = match.position;
  const better = present(judged.value.move, "a move in an unfinished game");
  const move = game.view.showMove(match.position, better, words.of(game));
  const frame = {
    ...frameOf(game, match, words),
    better,
    caption: words.say("hint-caption", { move }),
  };
  const advice = words.say(adviceKey(judged.value), {
    move,
    percent: Math.round(100 * chanceOf(judged.value, turn)),
  });
  const text = lines(advice, `-# ${words.say("hint-assisted")}`);
  await request.answer("private", await illustrator.illustrate({ game, frame, text }, audienceOf(request)));

  const number = moveNumber(game, match.position, match.moves.length);
  shown.add({
    table,
    reply: request.reply,
    withoutBoard: panel(`-# ${words.say("hint-old", { number, move })}`),
  });
  // The match may have moved on while the hint was being sent.
  shown.changed({ place: table, after: await hall.read(table) });
  return undefined;
}

export const hint: Feature<Needs> = {
  name: "hint",
  words: new URL("./words/", import.meta.url),
  define: (define) => [define.command("hint")],
  serve(needs) {
    const { clock, hall, reporter, timekeeper } = needs;
    const rated = new RatedPlay(hall, clock);
    const shown = new ShownHints(clock, reporter);
    hall.subscribe(shown.changed);
    return {
      async barsHint(memberId, game, _position, table) {
        if (!rated.barOn(memberId, game, table)) return undefined;
        await timekeeper.dropDeleted(rated.matchesOf(memberId, game));
        return rated.barOn(memberId, game, table) && { reason: "hint-in-rated-play" };
      },
      barsBot(table) {
        const [memberId = ""] = membersOf(table.match);
        const bar = rated.barOn(memberId, table.setup.game, table);
        if (!bar) return undefined;
        // If the rated match's thread is gone, the next try will find the bar lifted.
        reporter.background(timekeeper.dropDeleted(rated.matchesOf(memberId, table.setup.game)));
        return bar === "any" ? { reason: "bot-in-rated-play" } : { reason: "bot-follows-rated-play" };
      },
      chore: async () => shown.retireOlderThan(),
      stop: () => shown.retireOlderThan(Number.NEGATIVE_INFINITY),
      commands: {
        async hint(request) {
          const live = liveMatch((await whereaboutsOf(hall, request, clock())).table);
          return live.ok ? giveHint(needs, shown, request, live.value) : live;
        },
      },
      buttons: {
        async hint(request, fields) {
          const pressed = await matchPressed(hall, request, readTableRef(fields));
          return pressed.ok ? giveHint(needs, shown, request, pressed.value) : pressed;
        },
      },
    };
  },
};
