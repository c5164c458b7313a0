import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { StartupError } from "../base/startup-error.js";

/** What would become part of a file's name, though its writer meant something else by it. */
const SLIPS: readonly (readonly [RegExp, string])[] = [
  [/\s#(\s|[^/\\]*$)/, "ends in a comment. Remove it"],
  [/^file:~[^/\\]/, "names another user's home folder. Write the path out"],
  [/^file::memory:/, "names no file. For a database in memory, set it to memory"],
  [/\?\w+=[^/\\]*$/, "has options after the file's name, and Gato takes none. Remove them"],
];

/** The path in a `file:` URL. A file that exists under exactly that name is always the one meant. */
export function pathIn(url: string): string {
  const path = url.startsWith("file://") ? fileURLToPath(url) : url.slice("file:".length);
  if (existsSync(path)) return path;
  const [, slip] = SLIPS.find(([pattern]) => pattern.test(url)) ?? [];
  if (slip) throw new StartupError(`DATABASE_URL ${slip}.`);
  return /^~[/\\]/.test(path) ? join(homedir(), path.slice(1)) : path;
}
