import { tableButtonId } from "../../src/discord/button-id.js";
import { type Button, button, lines, type Row, rowsOf } from "../../src/discord/components.js";
import { framesOf } from "../../src/discord/frames.js";
import type { Illustrated } from "../../src/discord/illustrator.js";
import { lineUp, statusOf } from "../../src/discord/match-phrases.js";
import { CLEAR_LEAD, type Judgement, type Mistake, mistakeIn } from "../../src/engine/judgement.js";
import { otherSide } from "../../src/engine/match.js";
import { present } from "../../src/engine/result.js";
import type { Frame, PlayableGame } from "../../src/kit/view.js";
import { sideWords } from "../../src/kit/words.js";
import type { SharedWords } from "../../src/locales/catalogue.js";
import type { MatchTable } from "../../src/tables/table.js";
import type { Judgements } from "./analyst.js";

const MISTAKES_LISTED = 10;

/** By the number of the move, from 1. */
function mistakesOf({ setup, match }: MatchTable, judgements: Judgements): Map<number, Mistake> {
  const mistakes = new Map<number, Mistake>();
  match.moves.forEach((move, index) => {
    const [before, after] = judgements.slice(index, index + 2);
    const mistake = before && after && mistakeIn(move, before, after, setup.game.hasDraws);
    if (mistake) mistakes.set(index + 1, mistake);
  });
  return mistakes;
}

function summaryOf(turns: readonly number[], judgements: Judgements, words: SharedWords): string {
  if (turns.length > MISTAKES_LISTED) return words.say("review-many-mistakes", { count: turns.length });
  if (turns.length > 0) return words.say("review-mistakes", { numbers: turns });
  return judgements.every((judgement) => judgement?.proven)
    ? words.say("review-no-mistakes")
    : words.say("review-no-mistakes-found");
}

function verdictOf(
  game: PlayableGame,
  turn: string,
  { proven, advantage }: Judgement,
  words: SharedWords,
): string {
  if (Math.abs(advantage) < CLEAR_LEAD)
    return proven ? words.say("review-proven-draw") : words.say("review-seems-level");
  const leader = sideWords(words.of(game), advantage > 0 ? turn : otherSide(game, turn));
  return proven
    ? words.say("review-proven-win", { wins: leader.wins })
    : words.say("review-seems-ahead", { side: leader.name });
}

function navigation(table: MatchTable, page: number, turns: readonly number[], words: SharedWords): Row[] {
  const last = table.match.moves.length;
  // The name keeps ids apart when two buttons lead to one page.
  const toPage = (name: "first" | "previous" | "next" | "last" | "next-mistake", target: number): Button =>
    button(
      words.say(`button-${name}`),
      tableButtonId("page", table, `${target}:${name}`),
      "grey",
      target === page,
    );
  return [
    ...rowsOf(
      toPage("first", 0),
      toPage("previous", Math.max(0, page - 1)),
      toPage("next", Math.min(last, page + 1)),
      toPage("last", last),
    ),
    ...rowsOf(
      toPage("next-mistake", turns.find((turn) => turn > page) ?? turns[0] ?? page),
      button(words.say("button-gif"), tableButtonId("gif", table), "blue"),
    ),
  ];
}

interface Wanted {
  /** Page 0 is the opening and page n the nth move. Without one, it opens at the first mistake. */
  readonly page: number | undefined;
  /** Why not every position is judged, if that is so. It takes the place of the summary. */
  readonly unfinished: string | undefined;
}

export function reviewPage(
  table: MatchTable,
  judgements: Judgements,
  { page: wanted, unfinished }: Wanted,
  words: SharedWords,
): Illustrated {
  const { game } = table.setup;
  const { moves } = table.match;
  const mistakes = mistakesOf(table, judgements);
  const turns = [...mistakes.keys()];
  const frames = framesOf(table, words);
  const firstPage = unfinished ? 0 : (turns[0] ?? 0);
  const page = wanted !== undefined && frames[wanted] ? wanted : firstPage;
  const judgement = judgements[page];
  const after = present(frames[page], "the page's frame");
  const before = frames[page - 1];
  const move = moves[page - 1];
  const mistake = mistakes.get(page);
  const blame = { win: "review-threw-win", draw: "review-threw-draw", unproven: "review-doubtful" };
  // A mistake is drawn on the board as it stood before it, where the better move could still be played.
  const frame: Frame =
    before && mistake
      ? {
          ...before,
          mistake: move,
          better: mistake.better,
          caption: words.say("review-better-caption", { better: mistake.better }),
        }
      : after;
  const text = lines(
    `**${words.say("review-title", { game: words.of(game).say("name") })}**`,
    lineUp(table, words),
    `-# ${unfinished ?? summaryOf(turns, judgements, words)}`,
    before && move
      ? words.say("review-played", {
          number: page,
          total: moves.length,
          side: sideWords(words.of(game), before.position.turn).name,
          move,
        })
      : words.say("review-opening"),
    mistake && words.say(blame[mistake.cost], { better: mistake.better }),
    after.outcome
      ? statusOf(table, words)
      : judgement && verdictOf(game, after.position.turn, judgement, words),
  );
  return { game, frame, text, rows: navigation(table, page, turns, words) };
}
