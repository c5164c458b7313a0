import { escapeMarkdown } from "discord.js";
import { SECOND } from "../base/time.js";
import { within } from "../base/within.js";
import type { MatchQuestion } from "../hall/event-types.js";
import { whereOf } from "../hall/events.js";
import type { Place, Setup } from "../tables/table.js";
import { clipped } from "./components.js";
import type { Reporter } from "./reporter.js";
import type { AnyRefusal } from "./request.js";

/** Leaves time to refuse within Discord's three seconds. */
const PATIENCE = 1.5 * SECOND;
/** Escaping can double it, and a message takes 2,000 characters. */
const MAX_SENTENCE = 900;

/** Asks the bot that Gato runs in whether a match may begin, and gives its refusal. */
export type AskHost = (question: MatchQuestion) => Promise<AnyRefusal | undefined>;

export function questionAbout(
  match: Place & { readonly setup: Pick<Setup, "game">; readonly tag?: string | undefined },
  players: readonly string[],
): MatchQuestion {
  return {
    game: match.setup.game.id,
    ...whereOf(match),
    players: [...new Set(players)],
    tag: match.tag ?? null,
  };
}

/** Markdown, links, mentions and timestamps all stay as they were typed. */
function asText(sentence: string): string {
  const everything = { heading: true, bulletedList: true, numberedList: true, maskedLink: true };
  return escapeMarkdown(clipped(sentence, MAX_SENTENCE), everything).replace(/[<>@]|^-#/gm, "\\$&");
}

export function hostCheck(
  allow: ((question: MatchQuestion) => unknown) | undefined,
  reporter: Reporter,
): AskHost {
  return async (question) => {
    if (!allow) return undefined;
    try {
      const answer = await within(PATIENCE, Promise.resolve(allow(question)));
      if (!answer) throw new Error(`allow gave no answer within ${PATIENCE} ms.`);
      const { value } = answer;
      if (value === true) return undefined;
      if (value === false) return { reason: "not-allowed" };
      if (typeof value === "string" && value.trim())
        return { reason: "by-host", facts: { sentence: asText(value) } };
      throw new TypeError("allow must give true, or a sentence that says why not.");
    } catch (error) {
      reporter.failed("host", error);
      return { reason: "host-silent" };
    }
  };
}
