import { userMention } from "discord.js";
import { termsLine } from "../../src/discord/board/challenge-message.js";
import { tableButtonId } from "../../src/discord/button-id.js";
import { BUTTONS_IN_A_ROW, button, dotted, lines, type Row, rowsOf } from "../../src/discord/components.js";
import type { Request } from "../../src/discord/request.js";
import { sideWords } from "../../src/kit/words.js";
import type { Challenge } from "../../src/tables/table.js";
import type { Lobby } from "./lobby.js";

export interface WaitingList {
  /** Absent when nobody is waiting. */
  readonly text: string | undefined;
  readonly rows: Row[];
  readonly names: string[];
}

function entry(challenge: Challenge, number: number, { words }: Request): string {
  const { setup, side } = challenge;
  const own = words.of(setup.game);
  const challenger = userMention(challenge.challenger);
  return `${number}. ${dotted(
    challenger,
    own.say("name"),
    termsLine(challenge, words),
    challenge.occasion && words.say("waiting-series"),
    side && words.say("challenge-side", { challenger, side: sideWords(own, side).name }),
    setup.position && words.say("challenge-position", { position: setup.position }),
  )}`;
}

/**
 * The server's open challenges with a button each, the oldest first and the reader's own last. Another member's
 * tagged one is taken only on its card, beside whatever the host bot has said about it.
 */
export async function waitingList(lobby: Lobby, request: Request): Promise<WaitingList> {
  const { memberId, place, words } = request;
  const all = (await lobby.in(place.guildId)).map(({ challenge }) => challenge);
  const others = all.filter(({ challenger, tag }) => challenger !== memberId && tag === undefined);
  const listed = [
    ...others.slice(0, BUTTONS_IN_A_ROW),
    ...all.filter(({ challenger }) => challenger === memberId),
  ];
  const buttons = listed.map((challenge, index) =>
    challenge.challenger === memberId
      ? button(`${words.say("button-withdraw")} ${index + 1}`, tableButtonId("withdraw", challenge))
      : button(`${words.say("button-accept")} ${index + 1}`, tableButtonId("accept", challenge), "green"),
  );
  const text = lines(
    `**${words.say("waiting-title")}**`,
    ...listed.map((challenge, index) => entry(challenge, index + 1, request)),
    others.length > BUTTONS_IN_A_ROW &&
      `-# ${words.say("matches-more", { count: others.length - BUTTONS_IN_A_ROW })}`,
  );
  return {
    text: listed.length > 0 ? text : undefined,
    rows: rowsOf(...buttons),
    names: listed.map(({ challenger }) => challenger),
  };
}
