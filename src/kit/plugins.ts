import { existsSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { isAbsolute, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { StartupError } from "../base/startup-error.js";
import { within } from "../base/within.js";
import { guarded } from "./guard.js";
import { MAX_GAMES } from "./limits.js";
import type { PlayableGame } from "./view.js";

const LOADING_SECONDS = 10;

export interface Plugin {
  /** The module, for a worker to hand to `importPlugin`. */
  readonly url: string;
  readonly game: PlayableGame;
}

function importTarget(entry: unknown): string | undefined {
  if (typeof entry === "string") return entry;
  const conditions = Object.entries(entry ?? {}).filter(([name]) =>
    [".", "node", "import", "default"].includes(name),
  );
  return conditions.map(([, target]) => importTarget(target)).find(Boolean);
}

/** Node 20 resolves from a given folder only as `require` does, which misses a package that is for `import` alone. */
function packageEntry(name: string, baseFolder: string): string {
  const require = createRequire(join(baseFolder, "index.js"));
  try {
    return require.resolve(name);
  } catch {
    const folders = (require.resolve.paths(name) ?? []).map((modules) => join(modules, name));
    const folder = folders.find((each) => existsSync(join(each, "package.json")));
    const target =
      folder && importTarget(JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).exports);
    if (folder && target) return join(folder, target);
    throw new Error(
      `There is no such file or package in ${baseFolder}. Correct the name, or install it there.`,
    );
  }
}

/** `specifier` is a file, a package's folder or a package's name. */
export function pluginUrl(specifier: string, baseFolder: string): string {
  const base = resolve(baseFolder);
  const name = specifier.startsWith("file:") ? fileURLToPath(specifier) : specifier;
  const path = resolve(base, name);
  const found = statSync(path, { throwIfNoEntry: false });
  if (found?.isFile()) return pathToFileURL(path).href;
  const isPath = name.startsWith(".") || isAbsolute(name);
  if (isPath && !found) throw new Error(`There is no file at ${path}. Correct the path.`);
  return pathToFileURL(packageEntry(isPath ? path : name, base)).href;
}

/** TypeScript goes through jiti, which is loaded only then. Gato's own is run from source only under tsx. */
export async function importPlugin(url: string): Promise<{ readonly default?: unknown }> {
  const isGatosOwn = url.startsWith(new URL("../", import.meta.url).href);
  if (isGatosOwn || !/\.[cm]?ts$/.test(url)) return import(url);
  const { createJiti } = await import("jiti");
  return createJiti(url, { fsCache: false, interopDefault: false }).import(url);
}

/** CommonJS that was compiled from a module keeps its default export one level further down. */
export function gameIn(module: { readonly default?: unknown }): PlayableGame {
  const exported = module.default as
    | (Partial<PlayableGame> & { default?: Partial<PlayableGame> })
    | undefined;
  const game = exported?.default ?? exported;
  if (game?.id && game.view && game.bot && game.setup) return game as PlayableGame;
  if (game?.moves) {
    throw new TypeError(
      "It exports rules, not a game. Wrap them: export default defineGame({ id, words, ...rules })",
    );
  }
  throw new TypeError("It exports no game. End the file with: export default defineGame({ … })");
}

export function causeOf(error: unknown): string {
  const [line = ""] = (error instanceof Error ? error.message : String(error)).split("\n");
  if (/Cannot find (?:package|module) 'gato-bot/.test(line)) {
    return "It imports gato-bot, which Node cannot find from its folder. Move it into the project that has gato-bot.";
  }
  // jiti gives the place of a syntax error on the next line.
  if (line.startsWith("ParseError")) return (error as Error).message.replace(/\s+/g, " ");
  return error instanceof SyntaxError
    ? `SyntaxError: ${line}. Run the file with node to see the line.`
    : line;
}

async function load(specifier: string, baseFolder: string): Promise<Plugin> {
  const url = pluginUrl(specifier, baseFolder);
  const loaded = await within(LOADING_SECONDS * 1000, importPlugin(url));
  if (!loaded)
    throw new Error(
      `It was still loading after ${LOADING_SECONDS} seconds. Look for an await that never ends.`,
    );
  const game = gameIn(loaded.value);
  // An opening that cannot be played would otherwise come to light in somebody's first match.
  const safe = guarded(game);
  safe.moves(safe.setup());
  return { url, game };
}

/** Imports and so runs each plug-in. `takenIds` are those of the games that are on offer already. */
export async function loadPlugins(
  specifiers: readonly string[],
  baseFolder: string,
  takenIds: readonly string[] = [],
): Promise<Plugin[]> {
  const total = takenIds.length + specifiers.length;
  if (total > MAX_GAMES) {
    throw new StartupError(
      `The plug-ins make ${total} games, and Gato's menus have room for ${MAX_GAMES}. Leave some out.`,
    );
  }
  const plugins: Plugin[] = [];
  for (const specifier of specifiers) {
    const failure = (cause: string): StartupError =>
      new StartupError(`The plug-in ${specifier} cannot be loaded. ${cause}`);
    const plugin = await load(specifier, baseFolder).catch((error: unknown) => {
      throw failure(causeOf(error));
    });
    const { id } = plugin.game;
    if (takenIds.includes(id) || plugins.some(({ game }) => game.id === id)) {
      throw failure(`Another game has the id "${id}". Give it an id of its own, or list it only once.`);
    }
    plugins.push(plugin);
  }
  return plugins;
}
