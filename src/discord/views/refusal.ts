import { channelMention, userMention } from "discord.js";
import type { CommonFault } from "../../engine/game.js";
import type { Fault } from "../../engine/result.js";
import type { GameId } from "../../games/index.js";
import { gameOf } from "../../games/playable.js";
import { type Catalogue, gameWords } from "../../locales/index.js";
import type { Refusal } from "../../tables/refusal.js";
import type { Table } from "../../tables/table.js";
import { customId } from "../custom-id.js";
import type { Message } from "../transport/message.js";
import { claimButton } from "./board-controls.js";
import { type Button, button, given, type Optional, rowsOf, sentence } from "./components.js";
import { linkTo } from "./phrases.js";

export function faultSentence(id: GameId, fault: Fault, words: Catalogue): string {
  const own = gameWords(words, id);
  // The catalogues' types pair each reason with its facts; that pairing is lost once the game is any game.
  const facts = fault as never;
  const ownSentence = own.faults[fault.reason];
  if (ownSentence) return ownSentence(facts);
  const game = gameOf(id);
  return words.faults[fault.reason as CommonFault["reason"]](facts, own, game.formatPosition(game.setup()));
}

function showBoard(words: Catalogue): Button {
  return button(words.buttons.showBoard, customId("repost"));
}

/** `cures` and `offers` are what the member can do about it. */
export function busyMessage(
  table: Table,
  words: Catalogue,
  cures: readonly Optional<string>[],
  offers: readonly Optional<Button>[] = [],
): Message {
  const { refusals } = words;
  const { name } = gameWords(words, table.setup.game);
  const link = linkTo(table);
  const busy = table.kind === "match" ? refusals.matchHere(name) : refusals.challengeHere(name);
  const text = [given([busy, link && refusals.seeBoard(link)]).join(" "), ...given(cures)].join("\n");
  return sentence(text, rowsOf(...offers, showBoard(words)));
}

export function refusalMessage(refusal: Refusal, words: Catalogue): Message {
  const { refusals } = words;
  switch (refusal.reason) {
    case "not-your-turn": {
      const wait = refusals.notYourTurn(userMention(refusal.memberId));
      if (!refusal.claimable) return sentence(wait);
      return sentence(`${wait} ${refusals.mayClaim}`, rowsOf(claimButton(refusal.claimable, words)));
    }
    case "stale":
      return sentence(refusals.plain.stale, rowsOf(showBoard(words)));
    case "channel-busy":
      return busyMessage(refusal.table, words, [refusals.waitOrReset]);
    case "not-your-challenge":
      return sentence(refusals.notYourChallenge(userMention(refusal.target)));
    case "channel-not-allowed":
      return sentence(refusals.channelNotAllowed(refusal.channels.map(channelMention)));
    case "position-with-option":
      return sentence(
        refusals.positionWithOption(
          gameWords(words, refusal.game).options[refusal.option]?.name ?? refusal.option,
        ),
      );
    case "too-long":
      return sentence(refusals.tooLong(refusal.limit));
    case "too-many-matches":
      return sentence(refusals.tooManyMatches(refusal.limit));
    case "too-many-channels":
      return sentence(refusals.tooManyChannels(refusal.limit));
    case "bad-input":
      return sentence(faultSentence(refusal.game, refusal.fault, words));
    default:
      return sentence(refusals.plain[refusal.reason]);
  }
}
