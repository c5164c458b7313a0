import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { readText, SAVE_AS_UTF8 } from "../base/text-file.js";
import { type Assignment, parseEnvText } from "./env-text.js";

export interface EnvFile {
  readonly name: string;
  readonly text: string;
  readonly assignments: readonly Assignment[];
  /** Why the file, or a part of it, could not be read: one sentence with the cure. */
  readonly problem?: string | undefined;
}

const MAX_KILOBYTES = 64;
/** Notepad adds `.txt`, and Explorer then hides it. */
const READ_NAMES = [".env", ".env.txt"];
/** `env`, `.env.example`, `.ENV`, `.env (1)`, `gato.env` and the like. */
const SIMILAR_NAME = /^[\s._]*env(?:$|[\s.(])|\.env(?:\.txt)?$/i;

/** The folder's `.env`, if it has one. */
export function findEnvFile(folder: string): EnvFile | undefined {
  for (const name of READ_NAMES) {
    const file = readEnvFile(folder, name);
    if (file) return file;
  }
  return undefined;
}

/** Every file that may have been meant as `.env`. */
export function similarEnvFiles(folder: string): EnvFile[] {
  try {
    const names = readdirSync(folder).filter((name) => SIMILAR_NAME.test(name));
    return names.flatMap((name) => readEnvFile(folder, name) ?? []);
  } catch {
    // A folder that cannot be listed offers no hints.
    return [];
  }
}

function readEnvFile(folder: string, name: string): EnvFile | undefined {
  const path = join(folder, name);
  const unread = (problem: string): EnvFile => ({ name, text: "", assignments: [], problem });
  let text: string;
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (stats.isDirectory()) return unread(`${name} is a folder: replace it with a copy of .env.example.`);
    if (stats.size > MAX_KILOBYTES * 1024) {
      return unread(`${name} is larger than ${MAX_KILOBYTES} KB: replace it with a copy of .env.example.`);
    }
    text = readText(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return unread(`${name} cannot be read (${code}): let the user who runs Gato read it.`);
  }
  if (text.startsWith("{\\rtf")) return unread(`${name} was saved as rich text: save it as plain text.`);

  const { assignments, unreadable } = parseEnvText(text);
  const fault = unreadable?.isGarbled
    ? `cannot be read as text: ${SAVE_AS_UTF8}`
    : "is not a setting: write it as NAME=value on one line (the token as DISCORD_TOKEN=value), or start it with #";
  // The line is never quoted: the likeliest thing on it is a token without its name.
  const problem = unreadable && `Line ${unreadable.line} of ${name} ${fault}.`;
  return { name, text, assignments, problem };
}
