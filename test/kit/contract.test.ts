import { expect, test } from "vitest";
import { checksFor } from "../../src/kit/contract/index.js";
import { trialOf } from "../../src/kit/contract/trial.js";
import { defineGame, figure } from "../../src/kit/index.js";
import { Catalogue } from "../../src/locales/catalogue.js";
import { COUNTDOWN } from "./countdown.js";

function checkAll(game) {
  const trial = trialOf(game, [new Catalogue().in("en").of(game)]);
  for (const check of checksFor(game)) check.run(trial);
}

const { play, moves, outcome, words } = COUNTDOWN;
const counter = { calls: 0 };
const purple = figure("purple", 10, (pen) => pen.oval(0, 0, 1, 1, { fill: "purple" }));

test.each([
  [/changes the position that it was given/, { play: (position) => Object.assign(position, { turn: "o" }) }],
  [/play\(\) must return \{ rows, turn \}/, { play: () => undefined }],
  [
    /In "KKKK x": oops/,
    {
      moves: () => {
        throw new Error("oops");
      },
    },
  ],
  [/lists no move, yet outcome\(\) gives no result/, { moves: () => [] }],
  [/over before its first move/, { start: ".... x" }],
  [/opening must have x to move/, { start: "KKKK o" }],
  [
    /came out differently/,
    { play: (position, move) => ({ ...play(position, move), luck: counter.calls++ }) },
  ],
  [/still going after 400 moves/, { repeats: false, outcome: () => undefined }],
  [
    /outcome\(\) gave \{"winner":"nobody"/,
    { outcome: (position) => outcome(position) && { winner: "nobody" } },
  ],
  [/"hasDraws" is false/, { hasDraws: false, outcome: () => undefined }],
  [/moves\(\) lists "take 1"/, { moves: () => ["take 1"] }],
  [/lists take-1 twice/, { moves: (position) => [...moves(position), "take-1"] }],
  [/Typing TAKE-1 does not give/, { parseMove: () => ({ ok: false, reason: "unreadable-move" }) }],
  [/into a move that moves\(\) does not list/, { parseMove: (_, text) => ({ ok: true, value: text }) }],
  [
    /list all that a cell can hold/,
    {
      symbols: "K",
      play: (position, move) => ({ ...play(position, move), rows: [position.rows[0].replace("K", "z")] }),
    },
  ],
  [
    /Add "fault-odd"/,
    { parseMove: (_, text) => (text.startsWith("take") ? undefined : { ok: false, reason: "odd" }) },
  ],
  [/need "rules"/, { words: { en: "name = A\nsummary = B" } }],
  [/"summary" has 101 characters/, { words: { en: { ...words.en, summary: "a".repeat(101) } } }],
  [/controls\(\) does not offer the move take-1/, { controls: () => ({ rows: [] }) }],
  [
    /"take-1" is for take-2/,
    { suggestions: (position) => moves(position).map((move) => ({ move, label: "take-1" })) },
  ],
  [
    /come back after a move that was called irreversible/,
    { isIrreversible: () => true, play: ({ rows, turn }) => ({ rows, turn: turn === "x" ? "o" : "x" }) },
  ],
  [/canWin\(\) says no, yet . went on to win/, { canWin: () => false }],
  [/must throw a RangeError/, { isLegal: (_, move) => move.startsWith("take") || move === "a1" }],
  [/Typing T does not give the move take-1, in en/, { showMove: () => "t" }],
  [/whole numbers that never fall/, { moveNumber: ({ rows }) => rows[0].split("K").length }],
  [/https address/, { matchLink: () => "here" }],
  [
    /"setup" makes it a whole Game, which must also have .*bot/,
    { setup: () => ({ rows: ["K"], turn: "x" }) },
  ],
  [/describe\(\) says the same/, { describe: () => "Stones." }],
  [/no colour "purple"/, { picture: () => ({ backdrop: purple, stamps: [], cuts: [] }) }],
  [/chose take-3, which is not a legal move/, { bot: { choose: () => "take-3" } }],
  [
    /names one winner before/,
    { bot: { solve: ({ turn }) => ({ solved: true, winner: turn, move: "take-1", nodes: 1 }) } },
  ],
])("the checks say %s", (complaint, flaw) => {
  expect(() => checkAll(defineGame({ ...COUNTDOWN, ...flaw }))).toThrow(complaint);
});
