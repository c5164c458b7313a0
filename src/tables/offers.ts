import { agreesToDraw, type Judgement } from "../engine/judgement.js";
import { botLevelIn, isBetweenPeople } from "../engine/match.js";
import { accept, refuse } from "../engine/result.js";
import type { Decided } from "./action.js";
import { drawnByAgreement } from "./endings.js";
import { takeBack, undoLength } from "./moves.js";
import type { Refusal } from "./refusal.js";
import { type Moment, restarted } from "./seating.js";
import { changesRatings, type MatchTable, type OfferKind } from "./table.js";

/** Why nobody can offer this at the table, if that is so. */
export function offerBan(table: MatchTable, kind: OfferKind): Refusal | undefined {
  if (kind === "draw") return table.setup.game.hasDraws ? undefined : { reason: "no-draws" };
  if (kind === "takeback") {
    return table.terms.help && isBetweenPeople(table.match) ? undefined : { reason: "no-help-here" };
  }
  if (table.terms.binding) return { reason: "binding" };
  return changesRatings(table) ? { reason: "rated-restart" } : undefined;
}

function granted(table: MatchTable, kind: OfferKind, asker: string, when: Moment): Decided<MatchTable> {
  if (kind === "draw") return accept(drawnByAgreement(table));
  return kind === "takeback" ? takeBack(table, asker, when) : accept(restarted(table, when));
}

/**
 * One offer stands at a time. It leaves the clock alone, or a player could stall for ever by making them.
 * Two that cross are an agreement, and nobody's agreement is needed where no other person plays.
 */
export function makeOffer(
  table: MatchTable,
  side: string,
  { offer: kind, judgement }: { readonly offer: OfferKind; readonly judgement?: Judgement | undefined },
  when: Moment,
): Decided<MatchTable> {
  const ban = offerBan(table, kind);
  if (ban) return refuse(ban);
  const theirs = table.offer?.by === side ? undefined : table.offer;
  if (theirs?.kind === kind) return granted(table, kind, theirs.by, when);
  if (!isBetweenPeople(table.match)) {
    const isDeclined = kind === "draw" && botLevelIn(table.match) && !(judgement && agreesToDraw(judgement));
    return isDeclined ? refuse({ reason: "draw-declined" }) : granted(table, kind, side, when);
  }
  if (theirs) return refuse({ reason: "offer-waiting" });
  if (table.offer?.kind === kind) return refuse({ reason: "own-offer" });
  if (kind === "takeback" && undoLength(table, side) === 0) return refuse({ reason: "nothing-to-undo" });
  return accept({ ...table, offer: { kind, by: side } });
}

export function answerOffer(
  table: MatchTable,
  side: string,
  { offer: kind, agrees }: { readonly offer: OfferKind; readonly agrees: boolean },
  when: Moment,
): Decided<MatchTable> {
  if (table.offer?.kind !== kind) return refuse({ reason: "no-offer" });
  if (table.offer.by === side) return refuse({ reason: "own-offer" });
  if (!agrees) return accept({ ...table, offer: undefined });
  const ban = offerBan(table, kind);
  return ban ? refuse(ban) : granted(table, kind, table.offer.by, when);
}
