import { StartupError } from "../base/startup-error.js";
import { type EnvFile, similarEnvFiles } from "./env-file.js";
import type { Assignment } from "./env-text.js";
import { BOT_TOKEN } from "./secrets.js";
import { SETTING_NAMES } from "./setting-rules.js";
import { isPlaceholder } from "./token.js";

/** A name this long is a token that was pasted before the equals sign. */
const SHORTEST_TOKEN = 57;
const OR_PLAY = "or run `gato playground` to play without Discord";

/**
 * Says why there is no token. Throws if someone seems to have tried to give one, since they expect the
 * real bot and not the playground.
 */
export function explainMissingToken(file: EnvFile | undefined, folder: string): string {
  const misnamed = file?.assignments.find(mayHoldToken);
  if (file && misnamed) {
    throw new StartupError(
      `DISCORD_TOKEN is not set, but line ${misnamed.line} of ${file.name} seems to hold a token under another name: rename it to DISCORD_TOKEN, ${OR_PLAY}.`,
    );
  }
  const misplaced = similarEnvFiles(folder).find(
    ({ name, text, assignments }) =>
      name !== file?.name && (BOT_TOKEN.test(text) || assignments.some(setsToken)),
  );
  if (misplaced) {
    throw new StartupError(
      `The token is in "${misplaced.name}", which is not read: move it to a file named .env, ${OR_PLAY}.`,
    );
  }

  if (!file) return `DISCORD_TOKEN is not set, and there is no .env in ${folder}`;
  if (/^[ \t]*[#;/]+[ \t]*DISCORD_TOKEN[ \t]*=[ \t]*\S/im.test(file.text) || BOT_TOKEN.test(file.text)) {
    return `DISCORD_TOKEN is commented out with a # in ${file.name}`;
  }
  return `DISCORD_TOKEN has no value in ${file.name}`;
}

function mayHoldToken({ name, value }: Assignment): boolean {
  if (BOT_TOKEN.test(value) || name.length >= SHORTEST_TOKEN) return true;
  return value !== "" && !SETTING_NAMES.some((known) => known === name) && /TOK|DISCORD|SECRET/.test(name);
}

function setsToken({ name, value }: Assignment): boolean {
  return name === "DISCORD_TOKEN" && value !== "" && !isPlaceholder(value);
}
