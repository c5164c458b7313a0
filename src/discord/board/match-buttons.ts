import { ComponentType } from "discord.js";
import { LEVELS, type Level } from "../../engine/game.js";
import { botLevelIn, seatOf } from "../../engine/match.js";
import type { Control, Controls } from "../../kit/view.js";
import type { SharedWords } from "../../locales/catalogue.js";
import { isClaimable } from "../../tables/clocks.js";
import { mayUndo } from "../../tables/moves.js";
import { offerBan } from "../../tables/offers.js";
import { awaitsBot, helpBan } from "../../tables/players.js";
import type { MatchTable } from "../../tables/table.js";
import { tableButtonId } from "../button-id.js";
import {
  BUTTONS_IN_A_ROW,
  type Button,
  button,
  given,
  linkButton,
  type Optional,
  type Row,
  rowsOf,
} from "../components.js";
import { rulesButton } from "../game-choice.js";
import { finishedMatchOf } from "../match-phrases.js";

/** A select's value cannot be empty, so the way back needs one of its own. */
const NO_SELECTION = "-";
/** Discord's 40 components, less the text and the picture. A row counts as one itself. */
const ROOM_FOR_CONTROLS = 38;

/** Discord refuses a whole message whose link is longer than 512 characters. */
const LINK = /^https:\/\/\S{1,504}$/;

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

function moveRows(table: MatchTable, { rows, menu }: Controls): Row[] {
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

function isPerson({ setup, match }: MatchTable, side: string | null | undefined): boolean {
  return typeof side === "string" && seatOf(setup.game, match, side).kind === "member";
}

/** The buttons that come and go. They stand last, so that the others stay where the thumb expects them. */
function prompts(table: MatchTable, words: SharedWords): Button[] {
  const { offer, setup, match } = table;
  const isDraw = offer?.kind === "draw";
  return given([
    offer &&
      button(
        words.say(isDraw ? "button-accept-draw" : "button-agree"),
        tableButtonId(`${offer.kind}-yes`, table),
        "green",
      ),
    offer &&
      button(
        words.say(isDraw ? "button-decline-draw" : "button-decline"),
        tableButtonId(`${offer.kind}-no`, table),
      ),
    isClaimable(table) && button(words.say("button-claim"), tableButtonId("claim", table), "green"),
    isPerson(table, setup.game.foregoneWin?.(match.position)?.winner) &&
      button(words.say("button-finish"), tableButtonId("finish", table), "blue"),
  ]);
}

/** Where they do not all fit, the last ones go. */
function standing(table: MatchTable, words: SharedWords): Button[] {
  const { setup, match } = table;
  const resign = button(words.say("button-resign"), tableButtonId("ask-resign", table));
  // After a restart there may be no way to edit this message, except in answer to a press.
  if (awaitsBot(table)) return [button(words.say("button-refresh"), tableButtonId("refresh", table)), resign];
  const hasHelp = helpBan(table) === undefined;
  return given([
    hasHelp && button(words.say("button-hint"), tableButtonId("hint", table)),
    hasHelp &&
      button(
        words.say("button-undo"),
        tableButtonId("undo", table),
        "grey",
        !mayUndo(table, match.position.turn),
      ),
    !offerBan(table, "takeback") &&
      button(
        words.say("button-take-back"),
        tableButtonId("takeback", table),
        "grey",
        match.moves.length === 0,
      ),
    !offerBan(table, "draw") &&
      button(
        words.say("button-offer-draw"),
        tableButtonId("draw", table),
        "grey",
        table.offer?.kind === "draw",
      ),
    resign,
    rulesButton(setup.game, setup.options, words),
  ]);
}

export function liveRows(table: MatchTable, controls: Controls, words: SharedWords): Row[] {
  const moves = moveRows(table, controls);
  const [usual, passing] = [standing(table, words), prompts(table, words)];
  const rows = [...moves, ...rowsOf(...usual), ...rowsOf(...passing)];
  if (rows.reduce((count, row) => count + 1 + row.components.length, 0) <= ROOM_FOR_CONTROLS) return rows;
  return [...moves, ...rowsOf(...usual.slice(0, BUTTONS_IN_A_ROW - passing.length), ...passing)];
}

function levelAfterWin(table: MatchTable): Level | undefined {
  const beaten = isPerson(table, table.match.outcome?.winner) ? botLevelIn(table.match) : undefined;
  if (!beaten) return undefined;
  // `classic` is off the ladder, and plays between `easy` and `medium`.
  const next = LEVELS[beaten === "classic" ? 1 : LEVELS.indexOf(beaten) + 1];
  return next && table.setup.game.bot.levels.includes(next) ? next : undefined;
}

/** A game's own file of the match, and its link to another site. */
function takeawayRows(table: MatchTable, words: SharedWords): Row[] {
  const { game } = table.setup;
  const own = words.of(game);
  const finished = game.view.matchLink && finishedMatchOf(table);
  const url = finished && game.view.matchLink?.(finished);
  return rowsOf(
    game.view.matchFile && button(own.say("match-file"), tableButtonId("file", table)),
    url !== undefined && LINK.test(url) && linkButton(own.say("match-link"), url),
  );
}

export function endRows(table: MatchTable, words: SharedWords, own: readonly Button[] | undefined): Row[] {
  const level = levelAfterWin(table);
  const onward: readonly Optional<Button>[] = own ?? [
    button(words.say("button-play-again"), tableButtonId("again", table), "green"),
    level &&
      button(
        words.say("button-next-level", { level: words.say(`level-${level}`) }),
        tableButtonId("again", table, level),
        "blue",
      ),
  ];
  const review = button(words.say("button-review"), tableButtonId("review", table));
  return [...rowsOf(...onward, review), ...takeawayRows(table, words)];
}
