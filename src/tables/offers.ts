import { CLEAR_LEAD, type Judgement } from "../engine/judgement.js";
import { isBetweenPeople } from "../engine/match.js";
import { accept, refuse } from "../engine/result.js";
import { decided } from "./endings.js";
import { sideOfPlayer } from "./players.js";
import type { Verdict } from "./refusal.js";
import type { MatchTable } from "./table.js";

type OfferKind = NonNullable<MatchTable["offer"]>["kind"];

/** An offer leaves the idle clock alone, or a player could stall for ever by making them. */
export function makeOffer(table: MatchTable, memberId: string, kind: OfferKind): Verdict<MatchTable> {
  const side = sideOfPlayer(table, memberId);
  if (!side.ok) return side;
  if (table.offer?.kind === kind && table.offer.by === side.value) return refuse({ reason: "own-offer" });
  return accept({ ...table, offer: { kind, by: side.value } });
}

export function mayAnswerOffer(table: MatchTable, memberId: string, kind: OfferKind): Verdict<MatchTable> {
  const side = sideOfPlayer(table, memberId);
  if (!side.ok) return side;
  if (table.offer?.kind !== kind) return refuse({ reason: "no-offer" });
  return table.offer.by === side.value ? refuse({ reason: "own-offer" }) : accept(table);
}

export function declineOffer(table: MatchTable, memberId: string, kind: OfferKind): Verdict<MatchTable> {
  const allowed = mayAnswerOffer(table, memberId, kind);
  return allowed.ok ? accept({ ...table, offer: undefined }) : allowed;
}

export function acceptDraw(table: MatchTable, memberId: string): Verdict<MatchTable> {
  const allowed = mayAnswerOffer(table, memberId, "draw");
  return allowed.ok ? decided(table, null, "agreement") : allowed;
}

/** For a match without the bot. Two offers that cross are an agreement, and so is one to yourself. */
export function offerDraw(table: MatchTable, memberId: string): Verdict<MatchTable> {
  const offered = makeOffer(table, memberId, "draw");
  const isAgreed = table.offer?.kind === "draw" || !isBetweenPeople(table.match);
  return offered.ok && isAgreed ? decided(table, null, "agreement") : offered;
}

/** `judgement` is of the member's turn. The bot agrees when it provably cannot win, or seems well behind. */
export function botAnswersDraw(table: MatchTable, { proven, advantage }: Judgement): Verdict<MatchTable> {
  const agrees = advantage >= (proven ? 0 : CLEAR_LEAD);
  return agrees ? decided(table, null, "agreement") : refuse({ reason: "draw-declined" });
}
