import { accept, refuse } from "../engine/result.js";
import type { ChallengeAction, Decided } from "./action.js";
import { occupiesPlace } from "./clocks.js";
import { type Moment, seatChallenge } from "./seating.js";
import type { Table } from "./table.js";

export function answerChallenge(
  table: Table | undefined,
  memberId: string,
  action: ChallengeAction,
  when: Moment,
): Decided {
  if (table?.kind !== "challenge" || !occupiesPlace(table, when.now))
    return refuse({ reason: "challenge-closed" });
  const { challenger, target } = table;
  if (action.kind === "withdraw") {
    return memberId === challenger ? accept({ table: undefined }) : refuse({ reason: "not-challenger" });
  }
  if (memberId === challenger) return refuse({ reason: "own-challenge" });
  if (target !== undefined && target !== memberId)
    return refuse({ reason: "not-your-challenge", memberId: target });
  if (action.kind === "accept")
    return accept({ table: seatChallenge(table, memberId, action.idleMinutes, when) });
  return target === undefined ? refuse({ reason: "open-challenge" }) : accept({ table: undefined });
}
