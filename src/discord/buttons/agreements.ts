import { userMention } from "discord.js";
import type { Catalogue } from "../../locales/index.js";
import {
  acceptChallenge,
  declineChallenge,
  openChallenge,
  withdrawChallenge,
} from "../../tables/challenges.js";
import { declineOffer, mayAnswerOffer } from "../../tables/offers.js";
import type { Verdict } from "../../tables/refusal.js";
import { restart } from "../../tables/starting.js";
import type { Table } from "../../tables/table.js";
import { readTableRef, type TableRef } from "../custom-id.js";
import { hostOf } from "../flows/start.js";
import { change, perform } from "../perform.js";
import { respond } from "../respond.js";
import { card } from "../views/components.js";
import { type ButtonHandler, sameLiveMatch } from "./press.js";

/** A button that turns something down, and leaves a note in place of its message. */
function turnDown(
  decide: (table: Table | undefined, ref: TableRef, memberId: string, now: number) => Verdict,
  note: (words: Catalogue, member: string) => string,
): ButtonHandler {
  return async (request, fields) => {
    const { memberId, place, language, services } = request;
    const ref = readTableRef(fields);
    const changed = await change(request, place, "update", (table, now) => decide(table, ref, memberId, now));
    if (!changed.ok) return changed;
    const words = await services.painter.publicWords(changed.value.before ?? { ...place, language });
    return respond(request, "update", card(note(words, userMention(memberId))));
  };
}

const accept: ButtonHandler = (request, fields) =>
  perform(request, request.place, "update", async (table, now) => {
    const open = openChallenge(table, readTableRef(fields).id, now);
    return open.ok
      ? acceptChallenge(open.value, request.memberId, (await hostOf(request)).idleMinutes, now)
      : open;
  });

const agreeToRestart: ButtonHandler = (request, fields) =>
  perform(request, request.place, "update", async (table, now) => {
    const live = sameLiveMatch(table, readTableRef(fields));
    const offered = live.ok ? mayAnswerOffer(live.value, request.memberId, "restart") : live;
    return offered.ok ? restart(offered.value, await hostOf(request), now) : offered;
  });

export const agreementButtons = {
  accept,
  decline: turnDown(
    (table, ref, memberId, now) => {
      const open = openChallenge(table, ref.id, now);
      return open.ok ? declineChallenge(open.value, memberId) : open;
    },
    (words, member) => words.challenge.declined(member),
  ),
  withdraw: turnDown(
    (table, ref, memberId, now) => {
      const open = openChallenge(table, ref.id, now);
      return open.ok ? withdrawChallenge(open.value, memberId) : open;
    },
    (words, member) => words.challenge.withdrawn(member),
  ),
  "restart-yes": agreeToRestart,
  "restart-no": turnDown(
    (table, ref, memberId) => {
      const live = sameLiveMatch(table, ref);
      return live.ok ? declineOffer(live.value, memberId, "restart") : live;
    },
    (words, member) => words.notes.restartDeclined(member),
  ),
};
