import { lines, type Optional, sentence } from "../../src/discord/components.js";
import type { Handled, Request } from "../../src/discord/request.js";

export interface Summary {
  readonly title: string;
  /** A line for each setting, in the same order in both. */
  readonly before: readonly string[];
  readonly after: readonly string[];
  readonly notes?: readonly Optional<string>[];
}

function hasChanged({ before, after }: Summary): boolean {
  return after.some((line, index) => line !== before[index]);
}

/** Lists the settings, and says which of them the request changed, if it asked for anything. */
export function showSummary(request: Request, summary: Summary): Handled {
  const { options, words } = request;
  const { title, before, after, notes = [] } = summary;
  const text = lines(
    Object.keys(options.values).length > 0 &&
      words.say(hasChanged(summary) ? "settings-saved" : "settings-unchanged"),
    `**${title}**`,
    ...after.map(
      (line, index) =>
        `- ${line === before[index] ? line : words.say("settings-changed", { setting: line })}`,
    ),
    ...notes,
  );
  return request.answer("private", sentence(text));
}
