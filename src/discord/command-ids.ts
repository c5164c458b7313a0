import { ApplicationCommandType, type REST } from "discord.js";
import { type Clock, MINUTE } from "../base/time.js";
import type { Catalogue } from "../locales/catalogue.js";
import { commandsIn, type Scope } from "./transport/command-survey.js";

const LOOK_EVERY = 10 * MINUTE;

/**
 * Gives a chore that tells the catalogue the ids with which sentences mention commands. It looks again while any
 * is missing, since they may be registered later: by another shard's process, or after a rate limit.
 */
export function commandIdFinder(
  rest: REST,
  scope: Scope,
  wanted: readonly string[],
  { catalogue, clock }: { readonly catalogue: Catalogue; readonly clock: Clock },
): () => Promise<void> {
  let lookAt = Number.NEGATIVE_INFINITY;
  return async () => {
    if (clock() < lookAt || wanted.every((name) => catalogue.commandIds.has(name))) return;
    lookAt = clock() + LOOK_EVERY;
    // Without an id a sentence spells the command out, so a failure costs little.
    const commands = await commandsIn((route, query) => rest.get(route, { query }), scope).catch(() => []);
    for (const { type, name, id } of commands) {
      if (type === ApplicationCommandType.ChatInput) catalogue.commandIds.set(name, id);
    }
  };
}
