import { existsSync } from "node:fs";
import { isIP } from "node:net";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { unquote } from "./env-text.js";
import { withoutBotPrefix } from "./token.js";

/** Its message continues "NAME on line 3 of .env …". It never quotes the value, which may be a misplaced secret. */
export class Complaint extends Error {}

export interface Surroundings {
  /** Where Gato was started. */
  readonly folder: string;
  warn(remark: string): void;
}

/** Reads one setting, or throws a `Complaint`. */
export type Rule<Value> = (text: string, surroundings: Surroundings) => Value;

const MAX_SHARDS = 100_000;
const MAX_DAYS = 36_500;
const MAX_SHOWN_LENGTH = 300;
const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;

function demand(holds: unknown, complaint: string): asserts holds {
  if (!holds) throw new Complaint(complaint);
}

function matching(pattern: RegExp, complaint: string): (text: string) => string {
  return (text) => {
    demand(pattern.test(text), complaint);
    return text;
  };
}

function wholeNumber(least: number, most: number, complaint: string): Rule<number> {
  return (text) => {
    demand(/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most, complaint);
    return Number(text);
  };
}

function webAddress(text: string, example: string): string {
  const isWeb = /^https?:\/\/\S+$/i.test(text) && URL.canParse(text);
  demand(isWeb, `must be an http or https address, such as ${example}`);
  return text;
}

const UNEXPANDED = "holds a variable that nothing has filled in: write its value out";

/** Only a shell expands `~` and variables, and most settings come through none. */
function path(text: string, { folder, warn }: Surroundings): string {
  const isSpecial = /^~|\$[{A-Za-z_]|%[A-Za-z_]{3,}%|\s#/.test(text);
  if (!isSpecial) return text;
  if (existsSync(resolve(folder, text))) {
    warn(`is taken to the letter, since ${resolve(folder, text)} exists`);
    return resolve(folder, text);
  }
  demand(!/\$[{A-Za-z_]|%[A-Za-z_]{3,}%/.test(text), UNEXPANDED);
  demand(!/\s#/.test(text), "has a # that may begin a comment: take the comment off, or rename the file");
  demand(/^~(?:$|[\\/])/.test(text), "begins with another user's ~: write the whole path");
  return join(homedir(), text.slice(1));
}

function databaseUrl(text: string, surroundings: Surroundings): string {
  demand(
    /^(?:memory|file:.+|postgres(?:ql)?:\/\/.*)$/.test(text),
    "must be file:<path>, postgres://… or memory",
  );
  if (/^file:(?!\/\/(?!~))/.test(text))
    return `file:${path(text.replace(/^file:(?:\/\/)?/, ""), surroundings)}`;
  demand(!/\$\{/.test(text), UNEXPANDED);
  return text;
}

function shardIds(text: string): number[] {
  demand(/^\d+(?:\s*,\s*\d+)*$/.test(text), "must be shard numbers with commas between them, such as 0,1");
  const ids = text.split(",").map(Number);
  demand(new Set(ids).size === ids.length, "names a shard twice: list each one once");
  return ids.sort((a, b) => a - b);
}

function shown(text: string): string {
  demand(
    text.length <= MAX_SHOWN_LENGTH,
    `is shown in /help, so it may have at most ${MAX_SHOWN_LENGTH} characters`,
  );
  return text;
}

const port = wholeNumber(0, 65_535, "must be a port number up to 65535, such as 3000");

/** What the playground needs, too. */
export const commonRules = {
  PORT: port,
  METRICS_PORT: port,
  METRICS_HOST(text: string) {
    const isName = /^[a-z\d](?:[a-z\d.-]*[a-z\d])?$/i.test(text);
    demand(isIP(text) || isName, "must be an address without a port, such as 127.0.0.1 or 0.0.0.0");
    return text;
  },
  LOG_LEVEL(text: string) {
    const level = LOG_LEVELS.find((each) => each === text.toLowerCase());
    demand(level, `must be one of ${LOG_LEVELS.join(", ")}`);
    return level;
  },
  GATO_PLUGINS: (text: string, surroundings: Surroundings) =>
    text.split(",").flatMap((each) => (unquote(each) === "" ? [] : path(unquote(each), surroundings))),
  GATO_WORDS: path,
  GATO_PRIVACY_URL: (text: string) => shown(webAddress(text, "https://example.com/privacy")),
  GATO_CONTACT: shown,
} satisfies Record<string, Rule<unknown>>;

export const botRules = {
  DISCORD_TOKEN: withoutBotPrefix,
  DISCORD_TOKEN_FILE: path,
  DISCORD_GUILD_ID: matching(
    /^\d{1,20}$/,
    "must be a server's id: turn on Developer Mode in Discord, then use Copy Server ID",
  ),
  DISCORD_API_URL(text: string) {
    const url = webAddress(text, "https://discord.com/api").replace(/\/+$/, "");
    demand(
      !/[?#]/.test(url),
      "must be an http or https address with no query, such as https://discord.com/api",
    );
    demand(!/\/v\d+$/.test(url), "must not end in a version: take off the /v10");
    return url;
  },
  DATABASE_URL: databaseUrl,
  GATO_KEEP_DAYS: wholeNumber(
    1,
    MAX_DAYS,
    `must be a whole number of days from 1 to ${MAX_DAYS}: leave it out to keep matches for ever`,
  ),
  SHARD_COUNT: wholeNumber(1, MAX_SHARDS, `must be a whole number from 1 to ${MAX_SHARDS}`),
  SHARD_IDS: shardIds,
  NODE_ENV: (text: string) => text.toLowerCase(),
} satisfies Record<string, Rule<unknown>>;

export type SettingName = keyof typeof commonRules | keyof typeof botRules;

export const SETTING_NAMES = Object.keys({ ...botRules, ...commonRules }) as SettingName[];
