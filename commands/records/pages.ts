import { button, lines, rowsOf, sentence } from "../../src/discord/components.js";
import type { Message } from "../../src/discord/transport/message.js";
import type { SharedWords } from "../../src/locales/catalogue.js";

export interface Paging {
  /** From 0. */
  readonly page: number;
  readonly pages: number;
  idOf(page: number): string;
}

export function pageMessage(text: string, { page, pages, idOf }: Paging, words: SharedWords): Message {
  if (pages <= 1) return sentence(text);
  return sentence(
    lines(text, `-# ${words.say("leaderboard-page", { page: page + 1, pages })}`),
    rowsOf(
      button(words.say("button-previous"), idOf(page - 1), "grey", page <= 0),
      button(words.say("button-next"), idOf(page + 1), "grey", page >= pages - 1),
    ),
  );
}
