import { StartupError } from "../base/startup-error.js";
import type { AttachOptions, HostClient } from "./types.js";

const isText = (value: unknown): value is string => typeof value === "string";
const isList = (value: unknown): boolean => Array.isArray(value) && value.every(isText);
const hasMethods = (value: unknown, ...names: string[]): boolean =>
  names.every((name) => typeof Reflect.get(Object(value), name) === "function");

/** For each option, whether a value will do, and what would. Many hosts have no compiler to tell them. */
const RULES: Record<keyof AttachOptions, readonly [fits: (value: unknown) => boolean, wanted: string]> = {
  database: [isText, '"file:<path>", "postgres://…" or "memory"'],
  prefix: [
    (value) => isText(value) && /^[a-z\d_-]{0,16}$/.test(value),
    'up to 16 lower-case letters, digits, - and _, such as "gato-"',
  ],
  games: [isList, 'a list of ids, such as ["tic-tac-toe"]'],
  plugins: [isList, 'a list of paths or package names, such as ["./hexapawn.js"]'],
  words: [isText, "the path of a folder"],
  register: [(value) => typeof value === "boolean", "true or false"],
  operator: [
    (value) =>
      typeof value === "object" &&
      Object.entries(value ?? {}).every(
        ([name, text = ""]) => /^(?:privacyUrl|contact)$/.test(name) && isText(text) && text.length <= 300,
      ),
    "{ privacyUrl, contact }, each of at most 300 characters",
  ],
  keepDays: [(value) => Number.isInteger(value) && Number(value) > 0, "a whole number of days, from 1"],
  logger: [
    (value) => hasMethods(value, "debug", "info", "warn", "error"),
    "an object with debug, info, warn and error, as pino's is",
  ],
};

function checkClient(client: HostClient): void {
  const wanted = "a Client of discord.js 14.13 or later";
  if (!hasMethods(client?.ws, "on", "off"))
    throw new StartupError(`attach needs ${wanted} as its first argument.`);
  // A client shows its version only in the user agent that it sends.
  const agent = String(Reflect.get(Object(client.options), "rest")?.userAgentAppendix);
  const [version, major, minor] = /(?<=discord\.js\/)(\d+)\.(\d+)[\w.-]*/.exec(agent) ?? [];
  if (!isText(client.rest?.options?.api) || (major === "14" && Number(minor) < 13)) {
    throw new StartupError(
      `attach needs ${wanted}, and this is ${version ?? "an older one"}: run npm install discord.js@14.`,
    );
  }
}

export function checkArguments(client: HostClient, options: AttachOptions): void {
  checkClient(client);
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(RULES, name)) {
      throw new StartupError(`attach has no option "${name}". It has ${Object.keys(RULES).join(", ")}.`);
    }
    const [fits, wanted] = RULES[name as keyof AttachOptions];
    if (value !== undefined && (value === null || !fits(value))) {
      throw new StartupError(`attach's option ${name} must be ${wanted}.`);
    }
  }
}
