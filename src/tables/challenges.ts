import { accept, refuse } from "../engine/result.js";
import type { ChallengeDeed, Verdict } from "./action.js";
import { occupiesPlace } from "./clocks.js";
import { type Occurrence, seatChallenge } from "./seating.js";
import type { Table } from "./table.js";

export function answerChallenge(
  table: Table | undefined,
  memberId: string,
  deed: ChallengeDeed,
  when: Occurrence,
): Verdict {
  if (table?.kind !== "challenge" || !occupiesPlace(table, when.now))
    return refuse({ reason: "challenge-closed" });
  const { challenger, target } = table;
  if (deed.kind === "withdraw") {
    return memberId === challenger ? accept({ table: undefined }) : refuse({ reason: "not-challenger" });
  }
  if (memberId === challenger) return refuse({ reason: "own-challenge" });
  if (target !== undefined && target !== memberId)
    return refuse({ reason: "not-your-challenge", memberId: target });
  if (deed.kind === "accept")
    return accept({ table: seatChallenge(table, memberId, deed.idleMinutes, when) });
  return target === undefined ? refuse({ reason: "open-challenge" }) : accept({ table: undefined });
}
