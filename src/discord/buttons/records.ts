import { isGameId } from "../../games/index.js";
import { showRules } from "../flows/help.js";
import { showLeaderboard } from "../flows/leaderboard.js";
import { showAnimation, showReview } from "../flows/review.js";
import { respond } from "../respond.js";
import { sentence } from "../views/components.js";
import { type ButtonHandler, recordButton } from "./press.js";

/** The page shows its reader's own rank, so anyone else who turns it gets a copy of their own. */
const ranks: ButtonHandler = (request, [readerId, game, page]) =>
  showLeaderboard(
    request,
    readerId === request.memberId ? "update" : "private",
    isGameId(game) ? game : undefined,
    Math.max(0, Number(page) || 0),
  );

const erase: ButtonHandler = async (request) => {
  request.reply.plan("update");
  await request.services.store.records.erase(request.memberId);
  return respond(request, "update", sentence(request.words.settings.erased));
};

const keep: ButtonHandler = (request) => respond(request, "update", sentence(request.words.settings.kept));

const rules: ButtonHandler = async (request, [game]) =>
  isGameId(game) ? showRules(request, game) : { reason: "outdated" };

export const recordButtons = {
  review: recordButton((request, table) => showReview(request, table, "private")),
  page: recordButton((request, table, ref) =>
    showReview(request, table, "update", Number.parseInt(ref.argument, 10)),
  ),
  gif: recordButton(showAnimation),
  ranks,
  erase,
  keep,
  rules,
};
