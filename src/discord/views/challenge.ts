import { TimestampStyles, time, userMention } from "discord.js";
import { gameOf } from "../../games/playable.js";
import { type Catalogue, gameWords } from "../../locales/index.js";
import { lapsesAt } from "../../tables/clocks.js";
import type { Challenge, Setup } from "../../tables/table.js";
import { tableButtonId } from "../custom-id.js";
import type { Message } from "../transport/message.js";
import { button, card, dotted, given, lines, rowsOf } from "./components.js";
import { sideWords } from "./phrases.js";

function optionLines({ game, options }: Setup, words: Catalogue): string[] {
  const values: Readonly<Record<string, unknown>> = { ...options };
  return given(
    gameOf(game).options.map(({ key, name }) => {
      const value = values[key];
      const shown =
        typeof value === "boolean" ? words.challenge[value ? "on" : "off"] : [value].flat().join(" ");
      return value !== undefined && `${gameWords(words, game).options[name]?.name}: ${shown}`;
    }),
  );
}

export function challengeMessage(challenge: Challenge, words: Catalogue): Message {
  const { setup, target, side } = challenge;
  const challenger = userMention(challenge.challenger);
  const { name } = gameWords(words, setup.game);
  const options = optionLines(setup, words);
  const text = lines(
    target
      ? words.challenge.named(challenger, userMention(target), name)
      : words.challenge.open(challenger, name),
    options.length > 0 && dotted(...options),
    side && words.challenge.side(challenger, sideWords(words, setup.game, side).name),
    setup.position && words.challenge.position(setup.position),
    `-# ${words.challenge.lapses(time(new Date(lapsesAt(challenge)), TimestampStyles.RelativeTime))}`,
  );
  const rows = rowsOf(
    button(words.buttons.accept, tableButtonId("accept", challenge), "green"),
    button(words.buttons.decline, tableButtonId("decline", challenge), "red"),
    button(words.buttons.withdraw, tableButtonId("withdraw", challenge)),
  );
  return { ...card(text, rows), pings: given([target]) };
}
