import { MessageFlags } from "discord.js";
import { selectionIn } from "../../src/discord/board/match-buttons.js";
import { readTableRef, type TableRef, tableButtonId } from "../../src/discord/button-id.js";
import { button, rowsOf, sentence } from "../../src/discord/components.js";
import type { ButtonHandler } from "../../src/discord/feature.js";
import { questionAbout } from "../../src/discord/host-check.js";
import { refusalMessage } from "../../src/discord/refusal-message.js";
import {
  type AnyRefusal,
  chosenIn,
  type Handled,
  type Request,
  refusalIn,
} from "../../src/discord/request.js";
import { matchPressed, placeOf, refusalAt } from "../../src/discord/whereabouts.js";
import { botLevelIn } from "../../src/engine/match.js";
import type { ActionBody, TableVersion } from "../../src/tables/action.js";
import { offerBan } from "../../src/tables/offers.js";
import { isAt, membersAt, onOwnTurn, sideOfPlayer } from "../../src/tables/players.js";
import { isLive, type MatchTable, OFFER_KINDS, type Table } from "../../src/tables/table.js";
import type { Parts } from "../parts.js";

export type ButtonNeeds = Pick<Parts, "actAndShow" | "askHost" | "boards" | "hall" | "reporter">;

/** A restart begins a new match, so a host bot has its say. */
export async function hostsBarOnRestart(
  { askHost }: ButtonNeeds,
  { memberId }: Request,
  table: Table | undefined,
): Handled {
  if (table?.kind !== "match" || !isAt(table, memberId) || offerBan(table, "restart")) return undefined;
  return askHost(questionAbout({ ...table, tag: undefined }, membersAt(table)));
}

/** The buttons of a live board. */
export function boardButtons(needs: ButtonNeeds): Record<string, ButtonHandler> {
  const { actAndShow, boards, hall, reporter } = needs;

  /** The board may be behind because an edit was lost. A refused press on it is the moment to mend that. */
  async function mend(request: Request, ref: TableRef): Promise<void> {
    const table = await hall.read(placeOf(request, ref));
    if (table?.kind === "match" && table.id === ref.id) await boards.refresh(table);
  }

  function refused(request: Request, ref: TableRef, refusal: AnyRefusal): AnyRefusal {
    if (["stale", "match-over", "no-offer"].includes(refusal.reason)) reporter.background(mend(request, ref));
    return refusalAt(ref, refusal);
  }

  async function act(
    request: Request,
    ref: TableRef,
    body: ActionBody,
    at: TableVersion = { id: ref.id, step: ref.step },
  ): Handled {
    // A button can also sit under a private refusal, which is a classic message and must not become the board.
    const flags = request.interaction.message?.flags ?? 0;
    const isUnderRefusal =
      (flags & (MessageFlags.Ephemeral | MessageFlags.IsComponentsV2)) === MessageFlags.Ephemeral;
    const acted = await actAndShow(request, isUnderRefusal ? "post" : "update", placeOf(request, ref), {
      ...body,
      at,
    });
    return acted.ok ? undefined : refused(request, ref, acted);
  }

  const doing =
    (body: ActionBody): ButtonHandler =>
    (request, fields) =>
      act(request, readTableRef(fields), body);

  const looking =
    (handle: (request: Request, table: MatchTable, ref: TableRef) => Handled): ButtonHandler =>
    async (request, fields) => {
      const ref = readTableRef(fields);
      request.reply.plan("update");
      const pressed = await matchPressed(hall, request, ref);
      if (!pressed.ok) return refused(request, ref, pressed);
      const side = sideOfPlayer(pressed.value, request.memberId);
      return side.ok ? handle(request, pressed.value, ref) : side;
    };

  return {
    move(request, fields) {
      const ref = readTableRef(fields);
      return act(request, ref, { kind: "move", text: ref.argument });
    },
    undo: doing({ kind: "undo" }),
    finish: doing({ kind: "finish" }),
    claim: doing({ kind: "claim" }),
    takeback: doing({ kind: "offer", offer: "takeback" }),
    ...Object.fromEntries(
      OFFER_KINDS.flatMap((offer) => [
        [`${offer}-yes`, doing({ kind: "answer", offer, agrees: true })],
        [`${offer}-no`, doing({ kind: "answer", offer, agrees: false })],
      ]),
    ),
    "restart-yes": looking(
      async (request, table, ref) =>
        (await hostsBarOnRestart(needs, request, table)) ??
        act(request, ref, { kind: "answer", offer: "restart", agrees: true }),
    ),
    refresh(request, fields) {
      const ref = readTableRef(fields);
      return act(request, ref, { kind: "resume" }, { id: ref.id });
    },
    repost: async (request) =>
      refusalIn(await actAndShow(request, "post", request.place, { kind: "resume" })),

    // Picking a piece or a row is not a move: it only redraws the controls.
    select: looking(async (request, table, ref) => {
      const turn = onOwnTurn(table, request.memberId);
      if (!turn.ok) return turn;
      return void (await boards.select(
        request,
        table,
        selectionIn(chosenIn(request)?.join() ?? ref.argument),
      ));
    }),

    draw: looking(async (request, table, ref) => {
      const mustJudge = botLevelIn(table.match) !== undefined && table.offer?.kind !== "draw";
      const judged = mustJudge ? await hall.judge(table, request.memberId) : undefined;
      if (judged && !judged.ok) return judged;
      return act(request, ref, { kind: "offer", offer: "draw", judgement: judged?.value });
    }),

    "ask-resign": looking(async (request, table) => {
      const { words } = request;
      await boards.acknowledge(request, table);
      const rows = rowsOf(
        button(words.say("button-play-on"), tableButtonId("play-on", table)),
        button(words.say("button-resign"), tableButtonId("resign-yes", table), "red"),
      );
      return request.answer(
        "private",
        sentence(words.say("resign-question", { rated: table.terms.rated }), rows),
      );
    }),
    async "play-on"(request, fields) {
      const { reply, words } = request;
      const ref = readTableRef(fields);
      reply.plan("update");
      const table = await hall.read(placeOf(request, ref));
      const goesOn = table?.id === ref.id && isLive(table);
      return request.answer("update", sentence(words.say(goesOn ? "resign-not" : "refusal-match-over")));
    },
    async "resign-yes"(request, fields) {
      const { actor, reply, words } = request;
      const ref = readTableRef(fields);
      reply.plan("update");
      const resigned = await hall.act(placeOf(request, ref), {
        kind: "resign",
        by: actor,
        at: { id: ref.id },
      });
      if (resigned.ok) return request.answer("update", sentence(words.say("resign-done")));
      const isVoid = ["match-over", "stale", "no-match"].includes(resigned.reason);
      return isVoid ? request.answer("update", refusalMessage({ reason: "match-over" }, words)) : resigned;
    },
  };
}
