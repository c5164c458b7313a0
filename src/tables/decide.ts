import { sidesOf } from "../engine/match.js";
import { accept, refuse } from "../engine/result.js";
import type { Action, Decided, MatchAction, Transition } from "./action.js";
import { answerChallenge } from "./challenges.js";
import { alarmsOf, isTimed, isTooLate, occupiesPlace, rewound, waitingFrom } from "./clocks.js";
import { claimWin, lostBy, takeForegoneWin, timedOut, walkover } from "./endings.js";
import { mayUseHelp, playBotsMove, playMove, takeBack } from "./moves.js";
import { answerOffer, makeOffer } from "./offers.js";
import { awaitsBot, liveMatch, sideOfPlayer } from "./players.js";
import type { Refusal } from "./refusal.js";
import type { Moment } from "./seating.js";
import { clear, start } from "./starting.js";
import { isLive, type MatchTable, type Table } from "./table.js";

/** The one check that an action was meant for the table as it now stands. Of several causes, the most telling. */
export function staleness(
  table: Table | undefined,
  { by, at }: Pick<Action, "by" | "at">,
): Refusal | undefined {
  if (!at) return undefined;
  if (table?.id !== at.id) return { reason: table ? "stale" : "no-match" };
  if (table.kind === "challenge" || at.step === undefined || at.step === table.step) return undefined;
  if (!isLive(table)) return { reason: "match-over" };
  return by.kind === "member" && !sideOfPlayer(table, by.id).ok
    ? { reason: "bystander" }
    : { reason: "stale" };
}

function holding(table: MatchTable): Transition {
  return { table, ended: isLive(table) ? undefined : table };
}

/** Of several alarms that are past due, only the latest rings. */
function ring(table: Table | undefined, now: number): Transition {
  const alarm = table && alarmsOf(table).findLast(({ at }) => at <= now);
  if (!alarm) return { table };
  if (table.kind === "challenge") return { table: undefined };
  if (alarm.kind === "forfeit") return holding(timedOut(table));
  if (alarm.kind === "expiry") return { table: undefined, ended: walkover(table) };
  return { table: { ...table, clock: { ...table.clock, rung: alarm.kind } } };
}

function playOn(table: MatchTable, action: Action & MatchAction, when: Moment): Decided<MatchTable> {
  const { now } = when;
  const { by, madeAt, shownAt } = action;
  const timing = { now, madeAt, shownAt };
  if (action.kind === "start-clock")
    return accept(table.clock.paused ? { ...table, clock: waitingFrom(table.clock, now) } : table);
  if (action.kind === "rewind-clock")
    return accept(isTimed(table) ? { ...table, clock: rewound(table, now) } : table);
  if (by.kind !== "member") {
    const isBotsMove = by.kind === "bot" && action.kind === "move" && awaitsBot(table);
    if (!isBotsMove) return refuse({ reason: "bystander" });
    return accept(playBotsMove(table, action.text, action.weakened ?? false, now));
  }
  const seated = sideOfPlayer(table, by.id);
  if (!seated.ok) return seated;
  const side = seated.value;
  if (side === table.match.position.turn && isTooLate(table, timing)) return accept(timedOut(table));
  switch (action.kind) {
    case "move":
      return playMove(table, side, action.text, timing);
    case "undo":
    case "assist": {
      const allowed = mayUseHelp(table, side, now);
      if (!allowed.ok) return allowed;
      if (action.kind === "undo") return takeBack(table, side, timing);
      return accept(table.assisted ? table : { ...table, assisted: true });
    }
    case "resign":
      return accept(lostBy(table, side, "resignation"));
    case "finish":
      return takeForegoneWin(table, sidesOf(table.setup.game, table.match, by.id));
    case "claim":
      return claimWin(table, side, now);
    case "offer":
      return makeOffer(table, side, action, when);
    case "answer":
      return answerOffer(table, side, action, when);
  }
}

/** Whether an action is allowed, and what it changes. One that changes nothing gives the same table back. */
export function decide(table: Table | undefined, action: Action, when: Moment): Decided {
  const { by } = action;
  const stale = staleness(table, action);
  if (action.kind === "accept" || action.kind === "decline" || action.kind === "withdraw") {
    if (by.kind !== "member") return refuse({ reason: "bystander" });
    return answerChallenge(stale ? undefined : table, by.id, action, when);
  }
  if (stale) return refuse(stale);
  switch (action.kind) {
    case "start":
      return start(table, action, when);
    case "open":
      if (table && !action.at && occupiesPlace(table, when.now))
        return refuse({ reason: "channel-busy", table });
      return accept({ table: action.table });
    case "clear":
      return clear(table, by);
    case "resume": {
      const hasLapsed = table?.kind === "challenge" && !occupiesPlace(table, when.now);
      return table && !hasLapsed ? accept({ table }) : refuse({ reason: "no-match" });
    }
    case "alarm":
      return accept(ring(table, when.now));
    default: {
      const live = liveMatch(table);
      const played = live.ok ? playOn(live.value, action as Action & MatchAction, when) : live;
      return played.ok ? accept(holding(played.value)) : played;
    }
  }
}
