import { SECOND } from "../../base/time.js";
import { within } from "../../base/within.js";
import { gameWords } from "../../locales/index.js";
import type { MatchTable } from "../../tables/table.js";
import type { Handled, Request } from "../request.js";
import { respond } from "../respond.js";
import type { Message } from "../transport/message.js";
import type { Manner } from "../transport/reply.js";
import { card } from "../views/components.js";
import { framesOf } from "../views/frames.js";
import { reviewPage } from "../views/review.js";

/** Answers with `work` if it is ready within a second, and otherwise with `meanwhile` until it is. */
async function answerWhenReady(
  request: Request,
  manner: Manner,
  meanwhile: string,
  work: Promise<Message>,
): Handled {
  const quick = await within(SECOND, work);
  if (quick) return respond(request, manner, quick.value);
  await respond(request, manner, card(meanwhile));
  const message = await work;
  await request.reply.revise(message).catch((error) => request.services.reporter.failed("discord", error));
  return undefined;
}

async function pageMessage(
  { services, words, memberId }: Request,
  table: MatchTable,
  page?: number,
): Promise<Message> {
  const judged = await services.analyst.review(table);
  if (!judged.ok) return card(words.refusals.plain[judged.reason]);
  return services.painter.illustrate(reviewPage(table, judged.value, page, words), [memberId], words);
}

export function showReview(request: Request, table: MatchTable, manner: Manner, page?: number): Handled {
  return answerWhenReady(request, manner, request.words.review.working, pageMessage(request, table, page));
}

async function animationMessage({ services, words }: Request, table: MatchTable): Promise<Message> {
  const { game } = table.setup;
  const job = { kind: "animate", game, frames: framesOf(table, words) } as const;
  const drawn = await services.pool.forMatch(table.id, (run) => run(job));
  if (!drawn.ok) return card(words.refusals.plain[drawn.reason]);
  const description = words.review.animation(gameWords(words, game).name, table.match.moves.length);
  return card(description, [], { name: `${game}.gif`, type: "image/gif", data: drawn.value, description });
}

export function showAnimation(request: Request, table: MatchTable): Handled {
  return answerWhenReady(request, "private", request.words.review.drawing, animationMessage(request, table));
}
