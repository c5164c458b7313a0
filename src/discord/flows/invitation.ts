import { DEFAULT_LEVEL } from "../../engine/game.js";
import { accept, type Result, refuse } from "../../engine/result.js";
import { isGameId } from "../../games/index.js";
import { gameOf } from "../../games/playable.js";
import type { Refusal } from "../../tables/refusal.js";
import type { Invitation, Rival } from "../../tables/seating.js";
import { readSetup } from "../../tables/setup.js";
import { type Action, customId } from "../custom-id.js";

/** A button that starts a game later. Position text would not fit in its id, so the message shows it. */
export function invitationId(action: Action, { setup, rival, side }: Invitation): string {
  const level = rival?.kind === "bot" ? rival.level : "";
  const memberId = rival?.kind === "member" ? rival.id : "";
  return customId(action, setup.game, level, memberId, side ?? "", JSON.stringify(setup.options));
}

function optionsIn(json: string): Record<string, unknown> | undefined {
  try {
    return { ...JSON.parse(json) };
  } catch {
    return undefined;
  }
}

export function readInvitation(fields: readonly string[], messageText: string): Result<Invitation, Refusal> {
  const [game, levelName, memberId, side, ...rest] = fields;
  const options = optionsIn(rest.join(":"));
  if (!isGameId(game) || !options) return refuse({ reason: "outdated" });
  const position = /`([^`]+ [a-z]+)`$/.exec(messageText)?.[1];
  const setup = readSetup(game, options, position);
  if (!setup.ok) return setup;
  const level = gameOf(game).bot.levels.find((known) => known === levelName) ?? DEFAULT_LEVEL;
  const member: Rival | undefined = memberId ? { kind: "member", id: memberId } : undefined;
  return accept({
    setup: setup.value,
    side: side || undefined,
    rival: levelName ? { kind: "bot", level } : member,
  });
}
