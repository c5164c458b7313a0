import { resolve } from "node:path";
import { StartupError } from "../base/startup-error.js";
import { checkCommands } from "../discord/transport/command-limits.js";
import { builtInGames, commandDefinitions, type Offering } from "../gato.js";
import { hosted } from "../kit/hosting.js";
import { loadPlugins } from "../kit/plugins.js";
import type { Games } from "../kit/view.js";

/** What a host asks for, by name and path. */
export interface Wishes {
  readonly games?: readonly string[] | undefined;
  readonly commands?: readonly string[] | undefined;
  readonly plugins?: readonly string[] | undefined;
  readonly words?: string | undefined;
  readonly prefix?: string | undefined;
}

/** Paths are read from `folder`. Throws a `StartupError` for whatever cannot be offered in Discord. */
export async function loadOffering(
  wishes: Wishes,
  folder: string,
): Promise<Offering & { readonly games: Games }> {
  const known = [...builtInGames.keys()];
  const { games: wanted = known, prefix, words } = wishes;
  const builtIn = known.filter((id) => wanted.includes(id));
  const plugins = await loadPlugins(wishes.plugins ?? [], folder, builtIn);
  const games = new Map([
    ...[...builtInGames].filter(([id]) => builtIn.includes(id)),
    ...(await hosted(plugins)).map((game) => [game.id, game] as const),
  ]);
  const unknown = wanted.find((id) => !games.has(id));
  if (unknown !== undefined || games.size === 0) {
    const cause = unknown === undefined ? "No game is on offer" : `There is no game "${unknown}"`;
    throw new StartupError(`${cause}. Choose games from ${known.join(", ")}.`);
  }
  const pluginUrls = plugins.map(({ url }) => url);
  const offering = {
    games,
    pluginUrls,
    prefix,
    words: words === undefined ? undefined : resolve(folder, words),
  };
  const definitions = commandDefinitions(false, offering);
  checkCommands(definitions);
  const names = definitions.map(({ name }) => name.slice(prefix?.length));
  const stray = wishes.commands?.find((name) => !names.includes(name));
  if (stray !== undefined)
    throw new StartupError(`There is no command "${stray}". Choose commands from ${names.join(", ")}.`);
  return { ...offering, commands: wishes.commands };
}
