import { ComponentType } from "discord.js";
import { seatOf } from "../../engine/match.js";
import { gameOf } from "../../games/playable.js";
import type { Control, Controls } from "../../kit/view.js";
import type { Catalogue } from "../../locales/index.js";
import { isClaimable } from "../../tables/clocks.js";
import { undoLength } from "../../tables/moves.js";
import { botOwesMove, helpBan } from "../../tables/players.js";
import type { MatchTable } from "../../tables/table.js";
import { tableButtonId } from "../custom-id.js";
import { type Button, button, type Row, rowsOf } from "./components.js";

/** A select's value cannot be empty, so the way back needs one of its own. */
const NO_SELECTION = "-";

export function selectionIn(value: string): string | undefined {
  return value === NO_SELECTION ? undefined : value;
}

function buttonFor(table: MatchTable, control: Control, place: string): Button {
  const { label, tone } = control;
  switch (control.kind) {
    case "move":
      return button(label, tableButtonId("move", table, control.move), tone);
    case "select":
      return button(label, tableButtonId("select", table, control.selection ?? NO_SELECTION), tone);
    case "filler":
      return button(label, tableButtonId("filler", table, place), tone, true);
  }
}

export function moveRows(table: MatchTable, { rows, menu }: Controls): Row[] {
  const buttons = rows.flatMap((controls, row) =>
    rowsOf(...controls.map((control, column) => buttonFor(table, control, `${row}${column}`))),
  );
  if (!menu) return buttons;
  const select = {
    type: ComponentType.StringSelect,
    custom_id: tableButtonId("select", table),
    placeholder: menu.placeholder,
    options: menu.choices.map(({ label, selection }) => ({ label, value: selection ?? NO_SELECTION })),
  } as const;
  return [...buttons, { type: ComponentType.ActionRow, components: [select] }];
}

export function claimButton(table: MatchTable, words: Catalogue): Button {
  return button(words.buttons.claim, tableButtonId("claim", table), "green");
}

function drawButtons(table: MatchTable, { buttons }: Catalogue): Button[] {
  if (!gameOf(table.setup.game).hasDraws) return [];
  if (table.offer?.kind !== "draw") return [button(buttons.offerDraw, tableButtonId("draw", table))];
  return [
    button(buttons.acceptDraw, tableButtonId("draw-yes", table), "green"),
    button(buttons.declineDraw, tableButtonId("draw-no", table)),
  ];
}

function personMayFinish({ setup, match }: MatchTable): boolean {
  const game = gameOf(setup.game);
  const winner = game.foregoneWin?.(match.position)?.winner;
  return typeof winner === "string" && seatOf(game, match, winner).kind === "member";
}

/** The row under the moves. It never needs a second, which Discord's 40 components would not allow. */
export function matchRows(table: MatchTable, words: Catalogue, now: number): Row[] {
  const { buttons } = words;
  if (table.match.outcome) {
    return rowsOf(
      button(buttons.playAgain, tableButtonId(table.daily ? "daily" : "again", table), "green"),
      button(buttons.review, tableButtonId("review", table)),
    );
  }
  const resign = button(buttons.resign, tableButtonId("resign", table));
  // After a restart there may be no way to edit this message, except in answer to a press.
  if (botOwesMove(table)) return rowsOf(button(buttons.refresh, tableButtonId("refresh", table)), resign);
  const hasHelp = helpBan(table) === undefined;
  return rowsOf(
    personMayFinish(table) && button(buttons.finish, tableButtonId("finish", table), "blue"),
    isClaimable(table, now) && claimButton(table, words),
    hasHelp && button(buttons.hint, tableButtonId("hint", table)),
    hasHelp && button(buttons.undo, tableButtonId("undo", table), "grey", undoLength(table) === 0),
    ...drawButtons(table, words),
    resign,
  );
}
