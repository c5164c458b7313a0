import { describe, expect, test } from "vitest";
import { DAY, MINUTE, SECOND } from "../../src/base/time.js";
import { boardsAfter, newBoard, versionOf, withNewer } from "../../src/discord/board/board.js";
import { plan, planAfterAnswer } from "../../src/discord/board/plan.js";
import { SYSTEM } from "../../src/tables/action.js";
import { ANA, BEN, member, Sitting } from "../tables/support.js";

const at = (messageId, more = {}) => ({ channelId: "1", messageId, mayEdit: true, mayPost: true, ...more });
const gist = (steps) =>
  steps.map(({ kind, ping, isUrgent, address, via }) =>
    [kind, ping, isUrgent && "urgent", (address ?? via)?.messageId].filter(Boolean).join(" "),
  );

/** The steps for a change to a table that message 5 shows. `was` and `is` alter its board before and after. */
function stepsFor(change, { was = {}, is = () => ({}) } = {}) {
  const { before } = change;
  const boards = new Map();
  if (before)
    boards.set(before.id, { ...newBoard(before), address: at("5"), version: versionOf(before), ...was });
  const boardOf = (table) => boards.get(table.id) ?? newBoard(table);
  for (const board of boardsAfter(change, boardOf)) boards.set(board.table.id, { ...board, ...is(board) });
  return gist(plan(change, boardOf));
}

const duel = (pace = "normal") => new Sitting().duel({ pace, rated: false }, "a1");
const after = (sitting, ...steps) => steps.map((step) => step(sitting)).at(-1);
const waits = (time) => (sitting) => sitting.pass(time);
const system = (kind) => (sitting) => sitting.act(SYSTEM, kind);
const asks = (sitting) => sitting.act(sitting.mover, { kind: "offer", offer: "draw" });
const refuses = (sitting) => sitting.act(sitting.waiter, { kind: "answer", offer: "draw", agrees: false });
const answered = { is: ({ table }) => ({ address: at("5"), version: versionOf(table) }) };

function withSequel() {
  const change = duel().act(ANA, "resign");
  return { ...change, after: { ...change.before, id: "next" } };
}

test.each([
  ["a new table is posted", new Sitting().start(), {}, ["post"]],
  ["a move is an edit", duel().move("b1"), {}, ["edit"]],
  ["a move that its answer has shown needs nothing", duel().move("b1"), answered, []],
  ["a board with no message is posted", duel().move("b1"), { was: { address: at(undefined) } }, ["post"]],
  ["a challenge whose answer notified nobody is called", new Sitting().start(), answered, ["call turn"]],
  ["a cleared match becomes a note", duel().act(member("cleo", true), "clear"), {}, ["note 5"]],
  ["a match that a reset resigns shows its result", duel().act(BEN, "clear"), {}, ["edit"]],
  ["a sequel is posted by the ways of the game before", withSequel(), {}, ["edit", "post 5"]],
  ["a table that moves out leaves nothing to show", duel().act(SYSTEM, "move-out"), {}, []],
  ["a silent player is called", duel().pass(MINUTE), {}, ["call turn"]],
  ["one who was pinged is not", duel().pass(MINUTE), { was: { pinged: ["turn"] } }, []],
  [
    "nor is one on a private board",
    duel().pass(MINUTE),
    { was: { address: at("5", { privateIn: "en" }) } },
    [],
  ],
  [
    "nor one who has moved since",
    duel().pass(MINUTE),
    { is: () => ({ table: duel().move("b1").after }) },
    ["edit"],
  ],
  ["a clock that is due shows nothing yet", duel().pass(10 * MINUTE), {}, []],
  [
    "one that is overdue calls whoever it is",
    after(duel(), waits(10 * MINUTE), system("time-up")),
    { was: { pinged: ["turn"] } },
    ["call turn urgent"],
  ],
  ["so does a warning", duel("slow").pass(DAY - MINUTE), { was: { pinged: ["turn"] } }, ["call turn urgent"]],
  ["a loss on time is an edit", after(duel("fast"), waits(33 * SECOND), system("time-up")), {}, ["edit"]],
  [
    "an outage calls even a player who was pinged",
    after(duel("fast"), system("rewind-clock")),
    { was: { pinged: ["turn"] } },
    ["call turn"],
  ],
  ["an offer is an edit", after(duel(), asks), {}, ["edit"]],
  ["in slow play it calls", after(duel("slow"), asks), { was: { pinged: ["turn"] } }, ["call offer"]],
  ["once a move", after(duel("slow"), asks), { was: { pinged: ["offer"] } }, ["edit"]],
  ["and so does its refusal", after(duel("slow"), asks, refuses), {}, ["call refusal"]],
])("%s", (_, change, board, steps) => {
  expect(stepsFor(change, board)).toEqual(steps);
});

describe("after an answer", () => {
  test.each([
    ["to a press on the board, that stays", at("5"), at("5"), { isPress: true }, ["adopt 5"]],
    ["to a command, the old board becomes a note", at("5"), at("6"), {}, ["adopt 6", "note 5"]],
    ["that is the first, there is no old one", at(undefined), at("6"), {}, ["adopt 6"]],
    [
      "to a press on an older copy, the lower one stays",
      at("10"),
      at("9"),
      { isPress: true },
      ["note 9", "edit"],
    ],
    ["that only one member sees, the public board stays", at("5"), at("6", { privateIn: "en" }), {}, []],
    ["that shows a finished match again, both stay", at("5"), at("6"), { keepsOld: true }, ["adopt 6"]],
  ])("%s", (_, old, sent, how, steps) => {
    expect(gist(planAfterAnswer({ ...newBoard(duel().table), address: old }, sent, how))).toEqual(steps);
  });
});

test("a table that was read before a change does not put the board back", () => {
  const { before, after } = duel().move("b1");
  expect([withNewer(newBoard(after), before).table, withNewer(newBoard(before), after).table]).toEqual([
    after,
    after,
  ]);
});
