import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { LevelWithSilent } from "pino";
import type { Shards } from "../base/shards.js";
import { StartupError } from "../base/startup-error.js";
import { type EnvFile, findEnvFile } from "./env-file.js";
import { unquote } from "./env-text.js";
import { explainMissingToken } from "./missing-token.js";
import { passwordsIn } from "./secrets.js";
import {
  botRules,
  Complaint,
  commonRules,
  type Rule,
  SETTING_NAMES,
  type SettingName,
} from "./setting-rules.js";
import { tokenMistake, WHERE_TO_GET_A_TOKEN } from "./token.js";
import { readTokenFile } from "./token-file.js";

const DEFAULT_DATABASE = "file:data/gato.db";

export interface CommonSettings {
  readonly port?: number | undefined;
  readonly metrics?: { readonly port: number; readonly host: string } | undefined;
  readonly logLevel: LevelWithSilent;
  readonly plugins: readonly string[];
  readonly wordsFolder?: string | undefined;
  readonly operator: { readonly privacyUrl?: string | undefined; readonly contact?: string | undefined };
  /** Things that did not stop the settings from being read, but that their author should hear of. */
  readonly warnings: readonly string[];
  /** What must never be printed. */
  readonly secrets: readonly string[];
}

export interface Settings extends CommonSettings {
  readonly token: { readonly value: string } | { readonly missingBecause: string };
  readonly guildId?: string | undefined;
  readonly apiUrl?: string | undefined;
  readonly databaseUrl: string;
  readonly keepDays?: number | undefined;
  readonly shards: Shards;
  readonly production: boolean;
}

/** The settings as text, before they are checked. */
interface Written {
  readonly folder: string;
  readonly file: EnvFile | undefined;
  readonly values: Partial<Record<SettingName, Value>>;
  readonly warnings: string[];
}

interface Value {
  readonly text: string;
  /** Where it was written: "on line 3 of .env". */
  readonly place: string;
  /** What followed it from a `#` on. */
  readonly cutOff: string;
}

type Read<Rules> = { [Name in keyof Rules]?: Rules[Name] extends Rule<infer Found> ? Found : never };

/** Reads the environment and the folder's `.env`. Throws a `StartupError` for the first mistake. */
export function loadSettings(environment: NodeJS.ProcessEnv, folder: string): Settings {
  const written = gather(environment, folder);
  const { file } = written;
  if (file?.problem) throw new StartupError(file.problem);

  const values = check(botRules, written);
  const token = chooseToken(values, written);
  return {
    ...commonSettings(written),
    secrets: [token ?? [], passwordsIn(values.DATABASE_URL), passwordsIn(values.DISCORD_API_URL)].flat(),
    token: token === undefined ? { missingBecause: explainMissingToken(file, folder) } : { value: token },
    guildId: values.DISCORD_GUILD_ID,
    apiUrl: values.DISCORD_API_URL,
    databaseUrl: values.DATABASE_URL ?? DEFAULT_DATABASE,
    keepDays: values.GATO_KEEP_DAYS,
    shards: chooseShards(values.SHARD_COUNT, values.SHARD_IDS, written),
    production: values.NODE_ENV === "production",
  };
}

/** For `gato playground`, which a mistake in the real bot's settings must not stop. */
export function loadPlaygroundSettings(environment: NodeJS.ProcessEnv, folder: string): CommonSettings {
  const written = gather(environment, folder);
  if (written.file?.problem) written.warnings.unshift(written.file.problem);
  return commonSettings(written);
}

/** For `gato backup` and `gato restore`, which must work where the token cannot be read. */
export function loadStorageSettings(
  environment: NodeJS.ProcessEnv,
  folder: string,
): Pick<Settings, "databaseUrl" | "secrets"> {
  const written = gather(environment, folder);
  if (written.file?.problem) throw new StartupError(written.file.problem);
  const { DATABASE_URL = DEFAULT_DATABASE } = check({ DATABASE_URL: botRules.DATABASE_URL }, written);
  return { databaseUrl: DATABASE_URL, secrets: passwordsIn(DATABASE_URL) };
}

function commonSettings(written: Written): CommonSettings {
  const values = check(commonRules, written);
  const { METRICS_PORT, METRICS_HOST = "127.0.0.1" } = values;
  return {
    port: values.PORT,
    metrics: METRICS_PORT === undefined ? undefined : { port: METRICS_PORT, host: METRICS_HOST },
    logLevel: values.LOG_LEVEL ?? "info",
    plugins: values.GATO_PLUGINS ?? [],
    wordsFolder: values.GATO_WORDS,
    operator: { privacyUrl: values.GATO_PRIVACY_URL, contact: values.GATO_CONTACT },
    warnings: written.warnings,
    secrets: [],
  };
}

function chooseToken(values: Read<typeof botRules>, written: Written): string | undefined {
  const { DISCORD_TOKEN: given, DISCORD_TOKEN_FILE: path, DISCORD_API_URL: apiUrl } = values;
  if (given !== undefined && path !== undefined) {
    throw refusal(written, "DISCORD_TOKEN_FILE", "is set as well as DISCORD_TOKEN: keep only one of them");
  }
  const name = path === undefined ? "DISCORD_TOKEN" : "DISCORD_TOKEN_FILE";
  return reading(written, name, () => {
    const token = path === undefined ? given : readTokenFile(resolve(written.folder, path));
    const mistake = token === undefined ? undefined : tokenMistake(token, apiUrl);
    if (!mistake) return token;
    throw new Complaint(
      `${path === undefined ? "" : "names a file whose text "}${mistake}: ${WHERE_TO_GET_A_TOKEN}`,
    );
  });
}

/** The environment wins over the file, and a later line over an earlier one. An empty value sets nothing. */
function gather(environment: NodeJS.ProcessEnv, folder: string): Written {
  const file = findEnvFile(folder);
  const values: Written["values"] = {};
  const warnings: string[] = [];
  const assign = (name: SettingName, value: Value) => {
    if (value.text === "" && !mayBelongToValue(name, value)) return;
    const earlier = values[name];
    if (earlier && earlier.text !== value.text) {
      warnings.push(`${name} ${value.place} overrides the one ${earlier.place}.`);
    }
    values[name] = value;
  };

  if (file && file.name !== ".env") warnings.push(`There is no .env, so ${file.name} was read instead.`);
  for (const { name, value, line, cutOff } of file?.assignments ?? []) {
    const place = `on line ${line} of ${file?.name}`;
    const known = SETTING_NAMES.find((setting) => setting === name);
    if (known) assign(known, { text: value, place, cutOff });
    else warnings.push(`${printableName(name)} ${place} is ignored: .env.example lists Gato's settings.`);
  }
  for (const name of SETTING_NAMES) {
    const text = fromEnvironment(environment[name] ?? "", folder);
    assign(name, { text, place: "in the environment", cutOff: "" });
  }
  return { folder, file, values, warnings };
}

/** `docker --env-file`, systemd and cmd's `set` leave a line's quotes or its comment in the value. */
function fromEnvironment(written: string, folder: string): string {
  const whole = unquote(written);
  // A database may already have been made under the name with the comment in it.
  const isInUse = whole.startsWith("file:") && existsSync(resolve(folder, whole.slice("file:".length)));
  return isInUse ? whole : unquote(whole.replace(/(?:^|\s+)#(?:\s.*)?$/, ""));
}

/** A `#` that touches a value may be a part of it, and so may a channel's name in a contact. */
function mayBelongToValue(name: SettingName, { text, cutOff }: Value): boolean {
  if (name === "GATO_CONTACT") return /^\s*#\S/.test(cutOff);
  return text !== "" && cutOff.startsWith("#") && /^(?:DATABASE_URL|GATO_(?!KEEP)|.*_FILE)/.test(name);
}

/** A long or mixed "name" may be a secret that was pasted before the equals sign. */
function printableName(name: string): string {
  return /^[A-Z_]{1,30}$/.test(name) ? name : "The setting";
}

function refusal({ values }: Written, name: SettingName, complaint: string): StartupError {
  return new StartupError(`${name} ${values[name]?.place} ${complaint}.`);
}

function reading<Found>(written: Written, name: SettingName, read: () => Found): Found {
  try {
    return read();
  } catch (error) {
    throw error instanceof Complaint ? refusal(written, name, error.message) : error;
  }
}

function check<Rules extends Partial<Record<SettingName, Rule<unknown>>>>(
  rules: Rules,
  written: Written,
): Read<Rules> {
  const entries = SETTING_NAMES.flatMap((name) => {
    const [rule, value] = [rules[name], written.values[name]];
    if (!rule || !value) return [];
    if (mayBelongToValue(name, value)) {
      const cure = name === "DATABASE_URL" ? "write it as %23" : "put the value in quotes";
      throw refusal(
        written,
        name,
        `is cut short by a #: ${cure}, or put a space on each side of a comment's #`,
      );
    }
    const warn = (remark: string) => written.warnings.push(`${name} ${value.place} ${remark}.`);
    return [[name, reading(written, name, () => rule(value.text, { folder: written.folder, warn }))]];
  });
  return Object.fromEntries(entries);
}

function chooseShards(count: number | undefined, ids: number[] | undefined, written: Written): Shards {
  if (ids === undefined) return { count: count ?? 1, ids: [...Array(count ?? 1).keys()] };
  if (count === undefined)
    throw refusal(written, "SHARD_IDS", "needs SHARD_COUNT: set it to the total over all processes");
  if (ids.some((id) => id >= count)) {
    throw refusal(written, "SHARD_IDS", `must be from 0 to ${count - 1}, since SHARD_COUNT is ${count}`);
  }
  return { count, ids };
}
