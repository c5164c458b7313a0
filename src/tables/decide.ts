import { sidesOf } from "../engine/match.js";
import { accept, refuse } from "../engine/result.js";
import type { Action, ClockAction, Decided, MatchAction, Transition } from "./action.js";
import { answerChallenge } from "./challenges.js";
import { alarmsOf, extended, isTimed, isTooLate, occupiesPlace, rewound, waitingFrom } from "./clocks.js";
import { claimWin, lostBy, takeForegoneWin, timedOut, walkover } from "./endings.js";
import { mayUseHelp, playBotsMove, playMove, takeBack } from "./moves.js";
import { answerOffer, makeOffer } from "./offers.js";
import { awaitsBot, liveMatch, sideOfPlayer } from "./players.js";
import type { Refusal } from "./refusal.js";
import type { Moment } from "./seating.js";
import { clear, start } from "./starting.js";
import { isLive, type MatchTable, type Table } from "./table.js";

/** Why an action was not meant for the table as it now stands. Of several causes, it gives the one that helps most. */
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
  if (alarm.kind === "expiry") return { table: undefined, ended: walkover(table) };
  return { table: { ...table, clock: { ...table.clock, rung: alarm.kind } } };
}

function setClock(table: MatchTable, { kind, shownAt }: Action & ClockAction, now: number): Transition {
  const { clock } = table;
  if (kind === "start-clock")
    return { table: clock.paused ? { ...table, clock: waitingFrom(clock, now) } : table };
  if (!isTimed(table)) return { table };
  if (kind === "rewind-clock") return { table: { ...table, clock: rewound(table, now) } };
  if (kind === "pause-clock")
    return ring({ ...table, clock: { ...clock, paused: true, rung: undefined } }, now);
  if (clock.rung !== "due") return { table };
  const longer = extended(table, { now, shownAt });
  if (longer) return { table: { ...table, clock: longer } };
  return clock.forfeits
    ? holding(timedOut(table))
    : ring({ ...table, clock: { ...clock, rung: "overdue" } }, now);
}

function playOn(table: MatchTable, action: Action & MatchAction, when: Moment): Decided<MatchTable> {
  const { now } = when;
  const { by, madeAt, shownAt } = action;
  const timing = { now, madeAt, shownAt };
  if (by.kind !== "member") {
    const isBotsMove = by.kind === "bot" && action.kind === "move" && awaitsBot(table);
    if (!isBotsMove) return refuse({ reason: "bystander" });
    return accept(playBotsMove(table, action.text, action.weakened ?? false, now));
  }
  const seated = sideOfPlayer(table, by.id);
  if (!seated.ok) return seated;
  const side = seated.value;
  // Whether the match is lost is not decided here, since the player may have tried in time and not been heard.
  const isLate = action.kind !== "resign" && side === table.match.position.turn && isTooLate(table, timing);
  if (isLate) return refuse({ reason: "out-of-time" });
  switch (action.kind) {
    case "move":
      return playMove(table, side, action.text, timing);
    case "undo":
    case "assist": {
      const allowed = mayUseHelp(table, side);
      if (!allowed.ok) return allowed;
      if (action.kind === "undo") return takeBack(table, side, timing);
      return accept(table.assisted ? table : { ...table, assisted: true });
    }
    case "resign":
      return accept(lostBy(table, side, "resignation"));
    case "finish":
      return takeForegoneWin(table, sidesOf(table.setup.game, table.match, by.id));
    case "claim":
      return claimWin(table, side);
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
    case "move-out":
      return accept({ table: undefined });
    case "resume": {
      const hasLapsed = table?.kind === "challenge" && !occupiesPlace(table, when.now);
      return table && !hasLapsed ? accept({ table }) : refuse({ reason: "no-match" });
    }
    case "alarm":
      return accept(ring(table, when.now));
    case "pause-clock":
    case "start-clock":
    case "rewind-clock":
    case "time-up": {
      const live = liveMatch(table);
      return live.ok ? accept(setClock(live.value, action, when.now)) : live;
    }
    default: {
      const live = liveMatch(table);
      const played = live.ok ? playOn(live.value, action as Action & MatchAction, when) : live;
      return played.ok ? accept(holding(played.value)) : played;
    }
  }
}
