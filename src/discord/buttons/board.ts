import { botLevelIn } from "../../engine/match.js";
import { claimWin, resign, takeForegoneWin } from "../../tables/endings.js";
import { playMove, undo } from "../../tables/moves.js";
import { acceptDraw, botAnswersDraw, declineOffer, offerDraw } from "../../tables/offers.js";
import { onOwnTurn } from "../../tables/players.js";
import { readTableRef } from "../custom-id.js";
import { giveHint } from "../flows/hint.js";
import { repost } from "../flows/repost.js";
import { perform } from "../perform.js";
import { selectionIn } from "../views/board-controls.js";
import { type ButtonHandler, boardButton, currentMatch, matchButton, placeOf, sameMatch } from "./press.js";

/** Picking a piece or a row is not a move: it only redraws the controls. */
const select = matchButton(async (request, table, ref) => {
  const { interaction, memberId, reply, services } = request;
  const turn = onOwnTurn(table, memberId, services.clock());
  if (!turn.ok) return turn;
  const value =
    interaction.data && "values" in interaction.data ? interaction.data.values.join() : ref.argument;
  reply.plan("update");
  await services.boards.show(request, "update", { before: table, after: table }, selectionIn(value));
  return undefined;
});

const draw = matchButton(async (request, table, ref) => {
  request.reply.plan("update");
  const judged = botLevelIn(table.match) && (await request.services.analyst.judge(table));
  if (judged && !judged.ok) return judged;
  return perform(request, table, "update", (latest) => {
    const current = currentMatch(request, latest, ref);
    if (!current.ok) return current;
    return judged ? botAnswersDraw(current.value, judged.value) : offerDraw(current.value, request.memberId);
  });
});

const refresh: ButtonHandler = (request, fields) => {
  const ref = readTableRef(fields);
  return perform(request, placeOf(request, ref), "update", (table) => sameMatch(table, ref));
};

export const boardButtons = {
  move: boardButton(({ table, memberId, argument, now }) => playMove(table, memberId, argument, now)),
  undo: boardButton(({ table, memberId, now }) => undo(table, memberId, now)),
  resign: boardButton(({ table, memberId }) => resign(table, memberId)),
  finish: boardButton(({ table, memberId }) => takeForegoneWin(table, memberId)),
  claim: boardButton(({ table, memberId, now }) => claimWin(table, memberId, now)),
  "draw-yes": boardButton(({ table, memberId }) => acceptDraw(table, memberId)),
  "draw-no": boardButton(({ table, memberId }) => declineOffer(table, memberId, "draw")),
  hint: matchButton(giveHint),
  select,
  draw,
  refresh,
  repost,
};
