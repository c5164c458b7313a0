import { StartupError } from "../base/startup-error.js";
import type { AttachOptions, HostClient } from "./types.js";

/** Whether a value will do, and what would. Many hosts have no compiler to tell them. */
export type Rule = readonly [fits: (value: unknown) => boolean, wanted: string];
type Fault = new (message: string) => Error;

export const isWhole = (value: unknown): boolean => Number.isInteger(value) && Number(value) > 0;
export const isText = (value: unknown): value is string => typeof value === "string";
const isList = (value: unknown): boolean => Array.isArray(value) && value.every(isText);
const hasMethods = (value: unknown, ...names: string[]): boolean =>
  names.every((name) => typeof Reflect.get(Object(value), name) === "function");

export const SWITCH: Rule = [(value) => typeof value === "boolean", "true or false"];
export const FUNCTION: Rule = [(value) => typeof value === "function", "a function"];
export const ID: Rule = [(value) => isText(value) && /^\d{1,20}$/.test(value), "a Discord id, as text"];

export function oneOf(values: readonly unknown[]): Rule {
  return [
    (value) => values.includes(value),
    `one of ${values.map((each) => JSON.stringify(each)).join(", ")}`,
  ];
}

const RULES: Record<keyof AttachOptions, Rule> = {
  database: [isText, '"file:<path>", "postgres://…" or "memory"'],
  prefix: [
    (value) => isText(value) && /^[a-z\d_-]{0,16}$/.test(value),
    'up to 16 lower-case letters, digits, - and _, such as "gato-"',
  ],
  commands: [isList, 'a list of names, such as ["move", "board"]'],
  allow: FUNCTION,
  games: [isList, 'a list of ids, such as ["tic-tac-toe"]'],
  plugins: [isList, 'a list of paths or package names, such as ["./hexapawn.js"]'],
  words: [isText, "the path of a folder"],
  register: SWITCH,
  operator: [
    (value) =>
      typeof value === "object" &&
      Object.entries(value ?? {}).every(
        ([name, text = ""]) => /^(?:privacyUrl|contact)$/.test(name) && isText(text) && text.length <= 300,
      ),
    "{ privacyUrl, contact }, each of at most 300 characters",
  ],
  keepDays: [isWhole, "a whole number of days, from 1"],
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

export function checkValue(
  what: string,
  value: unknown,
  [fits, wanted]: Rule,
  Fault: Fault = TypeError,
): void {
  if (value === null || !fits(value)) throw new Fault(`${what} must be ${wanted}.`);
}

/** Every option may be left out. */
export function checkFields(
  owner: string,
  given: object,
  rules: Readonly<Record<string, Rule>>,
  Fault: Fault = TypeError,
): void {
  checkValue(`${owner}'s options`, given, [(value) => typeof value === "object", "an object"], Fault);
  for (const [name, value] of Object.entries(given)) {
    const rule = Object.hasOwn(rules, name) && rules[name];
    if (!rule) throw new Fault(`${owner} has no option "${name}". It has ${Object.keys(rules).join(", ")}.`);
    if (value !== undefined) checkValue(`${owner}'s option ${name}`, value, rule, Fault);
  }
}

export function checkArguments(client: HostClient, options: AttachOptions): void {
  checkClient(client);
  checkFields("attach", options, RULES, StartupError);
}
