import { accept, refuse } from "../engine/result.js";
import { hasExpired } from "./clocks.js";
import type { Verdict } from "./refusal.js";
import { seatMatch } from "./seating.js";
import type { Challenge, MatchTable, Table } from "./table.js";

export function openChallenge(table: Table | undefined, id: string, now: number): Verdict<Challenge> {
  const isOpen = table?.kind === "challenge" && table.id === id && !hasExpired(table, now);
  return isOpen ? accept(table) : refuse({ reason: "challenge-closed" });
}

function mayAnswer(challenge: Challenge, memberId: string): Verdict<undefined> {
  if (memberId === challenge.challenger) return refuse({ reason: "own-challenge" });
  const { target = memberId } = challenge;
  return target === memberId ? accept(undefined) : refuse({ reason: "not-your-challenge", target });
}

export function acceptChallenge(
  challenge: Challenge,
  memberId: string,
  idleMinutes: number,
  now: number,
): Verdict<MatchTable> {
  const allowed = mayAnswer(challenge, memberId);
  if (!allowed.ok) return allowed;
  const { challenger, language, setup, side } = challenge;
  const rival = { kind: "member", id: memberId } as const;
  const host = { place: challenge, memberId: challenger, language, idleMinutes };
  return accept(seatMatch(host, { setup, rival, side }, rival, now));
}

export const declineChallenge = mayAnswer;

export function withdrawChallenge(challenge: Challenge, memberId: string): Verdict<undefined> {
  return memberId === challenge.challenger ? accept(undefined) : refuse({ reason: "not-challenger" });
}
