import { userMention } from "discord.js";
import type { Fault } from "../engine/result.js";
import type { PlayableGame } from "../kit/view.js";
import type { Facts } from "../kit/words.js";
import type { SharedWords } from "../locales/catalogue.js";
import type { Table } from "../tables/table.js";
import { buttonId, tableButtonId } from "./button-id.js";
import { type Button, button, given, lines, type Optional, rowsOf, sentence } from "./components.js";
import type { AnyRefusal } from "./request.js";
import type { Message } from "./transport/message.js";

export function faultSentence(game: PlayableGame, fault: Fault, words: SharedWords): string {
  const own = words.of(game);
  const key = own.has(`fault-${fault.reason}`) ? `fault-${fault.reason}` : "fault-unreadable-move";
  const example = game.formatPosition(game.setup());
  return own.say(key, { typing: own.say("typing"), example, ...(fault as unknown as Facts) });
}

function showBoard(words: SharedWords): Button {
  return button(words.say("button-show-board"), buttonId("repost"));
}

/** `cures` and `offers` are what the member can do about it. */
export function busyMessage(
  table: Table,
  words: SharedWords,
  cures: readonly Optional<string>[],
  offers: readonly Optional<Button>[] = [],
  link?: string,
): Message {
  const game = words.of(table.setup.game).say("name");
  const busy = words.say(table.kind === "match" ? "refusal-match-here" : "refusal-challenge-here", { game });
  const where = given([busy, link && words.say("refusal-see-board", { link })]).join(" ");
  return sentence(lines(where, ...cures), rowsOf(...offers, showBoard(words)));
}

export function refusalMessage(refusal: AnyRefusal, words: SharedWords): Message {
  if ("fault" in refusal) return sentence(faultSentence(refusal.game, refusal.fault, words));
  if ("table" in refusal) return busyMessage(refusal.table, words, [words.say("refusal-wait-or-reset")]);
  const text = words.say(`refusal-${refusal.reason}`, {
    member: "memberId" in refusal ? userMention(refusal.memberId) : undefined,
    limit: "limit" in refusal ? refusal.limit : undefined,
    ...("facts" in refusal ? refusal.facts : {}),
  });
  if ("claimable" in refusal && refusal.claimable) {
    const claim = button(words.say("button-claim"), tableButtonId("claim", refusal.claimable), "green");
    return sentence(`${text} ${words.say("refusal-may-claim")}`, rowsOf(claim));
  }
  return sentence(text, rowsOf(["stale", "outdated"].includes(refusal.reason) && showBoard(words)));
}
