import { CLEAR_LEAD, type Judgement, type Mistake, mistakeIn } from "../../engine/judgement.js";
import { otherSide } from "../../engine/match.js";
import { present } from "../../engine/result.js";
import type { GameId } from "../../games/index.js";
import { gameOf } from "../../games/playable.js";
import type { Frame } from "../../kit/view.js";
import { type Catalogue, gameWords } from "../../locales/index.js";
import type { MatchTable } from "../../tables/table.js";
import { tableButtonId } from "../custom-id.js";
import type { Illustrated } from "../painter.js";
import { type Button, button, lines, type Row, rowsOf } from "./components.js";
import { framesOf } from "./frames.js";
import { lineUp, sideWords, statusOf } from "./phrases.js";

const MISTAKES_LISTED = 10;

/** By the number of the move, from 1. */
function mistakesOf({ match }: MatchTable, judgements: readonly Judgement[]): Map<number, Mistake> {
  const mistakes = new Map<number, Mistake>();
  match.moves.forEach((move, index) => {
    const [before, after] = judgements.slice(index, index + 2);
    const mistake = before && after && mistakeIn(move, before, after);
    if (mistake) mistakes.set(index + 1, mistake);
  });
  return mistakes;
}

function summaryOf(
  turns: readonly number[],
  judgements: readonly Judgement[],
  { review }: Catalogue,
): string {
  if (turns.length > MISTAKES_LISTED) return review.manyMistakes(turns.length);
  if (turns.length > 0) return review.mistakes(turns.map(String));
  return judgements.every(({ proven }) => proven) ? review.noMistakes : review.noMistakesFound;
}

function verdictOf(game: GameId, turn: string, { proven, advantage }: Judgement, words: Catalogue): string {
  const { review } = words;
  if (Math.abs(advantage) < CLEAR_LEAD) return proven ? review.provenDraw : review.seemsLevel;
  const leader = sideWords(words, game, advantage > 0 ? turn : otherSide(gameOf(game), turn));
  return proven ? review.provenWin(leader.wins) : review.seemsAhead(leader.name);
}

function navigation(
  table: MatchTable,
  page: number,
  turns: readonly number[],
  { buttons }: Catalogue,
): Row[] {
  const last = table.match.moves.length;
  // The name keeps ids apart when two buttons lead to one page.
  const toPage = (name: "first" | "previous" | "next" | "last" | "nextMistake", target: number): Button =>
    button(buttons[name], tableButtonId("page", table, `${target}:${name}`), "grey", target === page);
  return [
    ...rowsOf(
      toPage("first", 0),
      toPage("previous", Math.max(0, page - 1)),
      toPage("next", Math.min(last, page + 1)),
      toPage("last", last),
    ),
    ...rowsOf(
      toPage("nextMistake", turns.find((turn) => turn > page) ?? turns[0] ?? page),
      button(buttons.gif, tableButtonId("gif", table), "blue"),
    ),
  ];
}

/** Page 0 is the opening and page n the nth move. Without a page, it opens at the first mistake. */
export function reviewPage(
  table: MatchTable,
  judgements: readonly Judgement[],
  wanted: number | undefined,
  words: Catalogue,
): Illustrated {
  const { review } = words;
  const { game } = table.setup;
  const { moves } = table.match;
  const mistakes = mistakesOf(table, judgements);
  const turns = [...mistakes.keys()];
  const page = wanted !== undefined && judgements[wanted] ? wanted : (turns[0] ?? 0);
  const frames = framesOf(table, words);
  const after = present(frames[page], "the page's frame");
  const before = frames[page - 1];
  const move = moves[page - 1];
  const mistake = mistakes.get(page);
  const blame = { win: review.threwWin, draw: review.threwDraw, unproven: review.doubtful };
  // A mistake is drawn on the board as it stood before it, where the better move could still be played.
  const frame: Frame =
    before && mistake
      ? { ...before, mistake: move, better: mistake.better, caption: review.betterCaption(mistake.better) }
      : after;
  const text = lines(
    `**${review.title(gameWords(words, game).name)}**`,
    lineUp(table, words),
    `-# ${summaryOf(turns, judgements, words)}`,
    before && move
      ? review.played(page, moves.length, sideWords(words, game, before.position.turn).name, move)
      : review.opening,
    mistake && blame[mistake.cost](mistake.better),
    after.outcome
      ? statusOf(table, words)
      : verdictOf(game, after.position.turn, present(judgements[page], "the page's judgement"), words),
  );
  return { game, frame, text, rows: navigation(table, page, turns, words) };
}
