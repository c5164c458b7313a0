import { userMention } from "discord.js";
import { optionWords, sideWords } from "../../kit/words.js";
import type { SharedWords } from "../../locales/catalogue.js";
import { deadlineOf } from "../../tables/clocks.js";
import type { Challenge, Setup } from "../../tables/table.js";
import { tableButtonId } from "../button-id.js";
import { button, countdown, dotted, given, lines, type Optional, panel, rowsOf } from "../components.js";
import type { Message } from "../transport/message.js";

function optionLines({ game, options }: Setup, words: SharedWords): string[] {
  const values: Readonly<Record<string, unknown>> = { ...options };
  return given(
    game.options.map(({ key, name }) => {
      const value = values[key];
      const shown =
        typeof value === "boolean"
          ? words.say(value ? "challenge-on" : "challenge-off")
          : [value].flat().join(" ");
      return value !== undefined && `${optionWords(words.of(game), name).title}: ${shown}`;
    }),
  );
}

export function termsLine({ setup, terms }: Challenge, words: SharedWords): string {
  return dotted(
    words.say(terms.rated ? "challenge-rated" : "challenge-casual"),
    words.say(`pace-${terms.pace}`),
    ...optionLines(setup, words),
  );
}

export function challengeMessage(
  challenge: Challenge,
  words: SharedWords,
  more: readonly Optional<string>[],
): Message {
  const { setup, target, side } = challenge;
  const challenger = userMention(challenge.challenger);
  const own = words.of(setup.game);
  const game = own.say("name");
  const text = lines(
    target
      ? words.say("challenge-named", { challenger, target: userMention(target), game })
      : words.say("challenge-open", { challenger, game }),
    termsLine(challenge, words),
    side && words.say("challenge-side", { challenger, side: sideWords(own, side).name }),
    setup.position && words.say("challenge-position", { position: setup.position }),
    ...more,
    `-# ${words.say("challenge-lapses", { when: countdown(deadlineOf(challenge)) })}`,
  );
  const rows = rowsOf(
    button(words.say("button-accept"), tableButtonId("accept", challenge), "green"),
    target !== undefined && button(words.say("button-decline"), tableButtonId("decline", challenge), "red"),
    button(words.say("button-withdraw"), tableButtonId("withdraw", challenge)),
  );
  return panel(text, rows);
}
