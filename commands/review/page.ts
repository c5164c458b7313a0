import { tableButtonId } from "../../src/discord/button-id.js";
import { type Button, button, lines, type Row, rowsOf } from "../../src/discord/components.js";
import { framesOf } from "../../src/discord/frames.js";
import type { Illustrated } from "../../src/discord/illustrator.js";
import { lineUp, statusOf } from "../../src/discord/match-phrases.js";
import { CLEAR_LEAD, chanceOf, type Judgement, type Mistake } from "../../src/engine/judgement.js";
import { otherSide } from "../../src/engine/match.js";
import { present } from "../../src/engine/result.js";
import { moveNumber } from "../../src/kit/move-list.js";
import type { Frame, PlayableGame } from "../../src/kit/view.js";
import { sideWords } from "../../src/kit/words.js";
import type { SharedWords } from "../../src/locales/catalogue.js";
import type { MatchTable } from "../../src/tables/table.js";
import { gradeOf, hasChances, type Judgements, type Mistakes, mistakesOf, turningPoint } from "./course.js";
import { withGraph } from "./graph.js";

const MISTAKES_LISTED = 10;

function percentOf(judgement: Judgement, side: string): number {
  return Math.round(100 * chanceOf(judgement, side));
}

/** `numbers` are those of the moves that were mistakes. */
function summaryOf(numbers: readonly number[], judgements: Judgements, words: SharedWords): string {
  if (numbers.length > MISTAKES_LISTED) return words.say("review-many-mistakes", { count: numbers.length });
  if (numbers.length > 0) return words.say("review-mistakes", { numbers: [...new Set(numbers)] });
  return judgements.every((judgement) => judgement?.proven)
    ? words.say("review-no-mistakes")
    : words.say("review-no-mistakes-found");
}

function talliesOf(
  game: PlayableGame,
  mistakes: Mistakes,
  judgements: Judgements,
  words: SharedWords,
): string[] {
  return game.sides.map((side) => {
    const grades = [...mistakes].flatMap(([page, mistake]) =>
      judgements[page - 1]?.turn === side ? gradeOf(mistake) : [],
    );
    const count = (grade: string): number => grades.filter((each) => each === grade).length;
    return words.say("review-tally", {
      side: sideWords(words.of(game), side).name,
      blunders: count("blunder"),
      mistakes: count("mistake"),
      inaccuracies: count("inaccuracy"),
    });
  });
}

function blameOf(
  { cost, grade }: Mistake,
  better: string,
  before: Judgement,
  after: Judgement,
  words: SharedWords,
): string {
  if (cost !== "unproven") return words.say(`review-threw-${cost}`, { better });
  if (!grade) return words.say("review-doubtful", { better });
  const [from, to] = [percentOf(before, before.turn), percentOf(after, before.turn)];
  return words.say("review-graded", { grade, better, from, to });
}

/** Who stands better, and whether that is proven or only judged. */
function standingOf(game: PlayableGame, judgement: Judgement, words: SharedWords): string {
  const { proven, advantage, chance, turn } = judgement;
  const ahead = advantage >= 0 ? turn : otherSide(game, turn);
  const { name: side, wins } = sideWords(words.of(game), ahead);
  if (proven)
    return advantage === 0 ? words.say("review-proven-draw") : words.say("review-proven-win", { wins });
  if (chance !== undefined) return words.say("review-chance", { side, percent: percentOf(judgement, ahead) });
  return Math.abs(advantage) < CLEAR_LEAD
    ? words.say("review-seems-level")
    : words.say("review-seems-ahead", { side });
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
  /** Page 0 is the opening and page n the nth move. Without one, it opens where the match turned. */
  readonly page: number | undefined;
  /** Why not every position is judged, if that is so. It takes the place of the summary. */
  readonly unfinished: string | undefined;
  readonly viewer: string;
}

export function reviewPage(
  table: MatchTable,
  judgements: Judgements,
  { page: wanted, unfinished, viewer }: Wanted,
  words: SharedWords,
): Illustrated {
  const { game } = table.setup;
  const { moves } = table.match;
  const own = words.of(game);
  const mistakes = mistakesOf(moves, judgements, game.hasDraws);
  const frames = framesOf(table, words, viewer);
  const page = wanted !== undefined && frames[wanted] ? wanted : unfinished ? 0 : turningPoint(mistakes);
  const numberOf = (at: number): number =>
    moveNumber(game, present(frames[at - 1], "the frame before a move").position, at - 1);
  const isGraded = hasChances(judgements);
  const summary = isGraded
    ? talliesOf(game, mistakes, judgements, words)
    : [summaryOf([...mistakes.keys()].map(numberOf), judgements, words)];

  const after = present(frames[page], "the page's frame");
  const [before, move, mistake] = [frames[page - 1], moves[page - 1], mistakes.get(page)];
  const [earlier, judgement] = [judgements[page - 1], judgements[page]];
  const better = before && mistake && game.view.showMove(before.position, mistake.better, own);
  // A mistake is drawn on the board as it stood before it, where the better move could still be played.
  const frame: Frame =
    before && better
      ? {
          ...before,
          mistake: move,
          better: mistake.better,
          caption: words.say("review-better-caption", { better }),
        }
      : after;
  const text = lines(
    `**${words.say("review-title", { game: own.say("name") })}**`,
    lineUp(table, words),
    ...(unfinished ? [unfinished] : summary).map((line) => `-# ${line}`),
    before && move
      ? words.say("review-played", {
          number: numberOf(page),
          total: numberOf(moves.length),
          side: sideWords(own, before.position.turn).name,
          move: game.view.showMove(before.position, move, own),
        })
      : words.say("review-opening"),
    better && earlier && judgement && blameOf(mistake, better, earlier, judgement, words),
    after.outcome ? statusOf(table, words) : judgement && standingOf(game, judgement, words),
  );
  const names = game.sides.map((side) => sideWords(own, side).name);
  const course = { judgements, mistakes, page, side: game.sides[0], names };
  const scene = isGraded ? withGraph(game.view.picture(frame), course) : undefined;
  return { game, frame, scene, text, rows: navigation(table, page, [...mistakes.keys()], words) };
}
