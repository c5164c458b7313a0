import { statSync } from "node:fs";
import { isGarbled, readText, SAVE_AS_UTF8 } from "../base/text-file.js";
import { parseEnvText, unquote } from "./env-text.js";
import { BOT_TOKEN } from "./secrets.js";
import { Complaint } from "./setting-rules.js";
import { withoutBotPrefix } from "./token.js";

const MAX_BYTES = 4096;

/** The token in a file of its own, as Docker's and systemd's secrets give it. Throws a `Complaint`. */
export function readTokenFile(path: string): string {
  if (BOT_TOKEN.test(path)) throw new Complaint("holds a token, not a path: rename it to DISCORD_TOKEN");
  let text: string;
  try {
    if (statSync(path).size > MAX_BYTES && statSync(path).isFile()) {
      throw new Complaint("names a file too large to be a token: put the token alone in it");
    }
    text = readText(path);
  } catch (error) {
    if (error instanceof Complaint) throw error;
    const { code } = error as NodeJS.ErrnoException;
    const cure = code === "EACCES" ? "let the user who runs Gato read it" : "correct the path";
    throw new Complaint(`names a file that cannot be read (${code}): ${cure}`);
  }
  const assigned = parseEnvText(text).assignments.findLast(({ name }) => name === "DISCORD_TOKEN");
  const token = withoutBotPrefix(assigned?.value ?? unquote(text));
  if (token === "") throw new Complaint("names an empty file: put the token in it");
  if (isGarbled(token)) {
    const line = text.split("\n").findIndex(isGarbled) + 1;
    throw new Complaint(`names ${path}, whose line ${line} cannot be read as text: ${SAVE_AS_UTF8}`);
  }
  return token;
}
