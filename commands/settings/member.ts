import type { Handled, Request } from "../../src/discord/request.js";
import type { MemberSettings, Preferences } from "../../src/hall/preferences.js";
import { showSummary } from "./summary.js";

export async function memberSettings(preferences: Preferences, request: Request): Handled {
  const {
    memberId,
    words,
    options: { values },
  } = request;
  const old = await preferences.member(memberId);
  const next = {
    ...old,
    textBoards: values.boards === undefined ? old.textBoards : values.boards === "text",
    turnPings: values.pings === undefined ? old.turnPings : values.pings === true,
  };
  const linesOf = ({ textBoards, turnPings }: MemberSettings): string[] => [
    words.say("settings-boards", { asText: textBoards }),
    words.say("settings-pings", { on: turnPings }),
  ];
  const summary = { title: words.say("settings-mine"), before: linesOf(old), after: linesOf(next) };
  // Saved even if it seems the same: another process may have changed it since this one last looked.
  if (Object.keys(values).length > 0) await preferences.saveMember(memberId, next);
  return showSummary(request, summary);
}
