import type { LevelWithSilent } from "pino";
import type { z } from "zod";
import { StartupError } from "../base/startup-error.js";
import type { Shards } from "../store/store.js";
import { type EnvFile, findEnvFile } from "./env-file.js";
import { unquote } from "./env-text.js";
import { explainMissingToken } from "./missing-token.js";
import { passwordsIn } from "./secrets.js";
import { botRules, commonRules, SETTING_NAMES, type SettingName } from "./setting-rules.js";
import { tokenMistake, WHERE_TO_GET_A_TOKEN } from "./token.js";

export interface CommonSettings {
  readonly port: number;
  readonly metrics?: { readonly port: number; readonly host: string } | undefined;
  readonly logLevel: LevelWithSilent;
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
  readonly shards: Shards;
  readonly production: boolean;
}

/** The settings as text, before they are checked. */
interface Written {
  readonly file: EnvFile | undefined;
  readonly values: Partial<Record<SettingName, string>>;
  readonly warnings: readonly string[];
  /** An error whose sentence begins with the setting's name and where it was written. */
  refuse(name: SettingName, complaint: string): StartupError;
}

/** Reads the environment and the folder's `.env`. Throws a `StartupError` for the first mistake. */
export function loadSettings(environment: NodeJS.ProcessEnv, folder: string): Settings {
  const written = gather(environment, folder);
  const { file, refuse } = written;
  if (file?.problem) throw new StartupError(file.problem);
  if (file?.assignments.some(({ value, cutShort }) => cutShort && value === written.values.DATABASE_URL)) {
    throw refuse("DATABASE_URL", "is cut short by a #: write it as %23, or put a space before a comment");
  }

  const values = check(botRules, written);
  const token = values.DISCORD_TOKEN;
  const mistake = token === undefined ? undefined : tokenMistake(token, values.DISCORD_API_URL);
  if (mistake) throw refuse("DISCORD_TOKEN", `${mistake}: ${WHERE_TO_GET_A_TOKEN}`);

  return {
    ...commonSettings(written),
    secrets: [token ?? [], passwordsIn(values.DATABASE_URL), passwordsIn(values.DISCORD_API_URL)].flat(),
    token: token === undefined ? { missingBecause: explainMissingToken(file, folder) } : { value: token },
    guildId: values.DISCORD_GUILD_ID,
    apiUrl: values.DISCORD_API_URL,
    databaseUrl: values.DATABASE_URL,
    shards: chooseShards(values.SHARD_COUNT, values.SHARD_IDS, written),
    production: values.NODE_ENV === "production",
  };
}

/** For `gato playground`, which a mistake in the real bot's settings must not stop. */
export function loadPlaygroundSettings(environment: NodeJS.ProcessEnv, folder: string): CommonSettings {
  const written = gather(environment, folder);
  const problem = written.file?.problem;
  return commonSettings(problem ? { ...written, warnings: [problem, ...written.warnings] } : written);
}

function commonSettings(written: Written): CommonSettings {
  const { PORT, METRICS_PORT, METRICS_HOST, LOG_LEVEL } = check(commonRules, written);
  return {
    port: PORT,
    metrics: METRICS_PORT === undefined ? undefined : { port: METRICS_PORT, host: METRICS_HOST },
    logLevel: LOG_LEVEL,
    warnings: written.warnings,
    secrets: [],
  };
}

/** The environment wins over the file, and a later line over an earlier one. An empty value sets nothing. */
function gather(environment: NodeJS.ProcessEnv, folder: string): Written {
  const file = findEnvFile(folder);
  const values: Written["values"] = {};
  const places: Written["values"] = {};
  const warnings: string[] = [];
  const assign = (name: SettingName, value: string, place: string) => {
    if (value === "") return;
    if (values[name] !== undefined && values[name] !== value) {
      warnings.push(`${name} ${place} overrides the one ${places[name]}.`);
    }
    values[name] = value;
    places[name] = place;
  };

  if (file && file.name !== ".env") warnings.push(`There is no .env, so ${file.name} was read instead.`);
  for (const { name, value, line } of file?.assignments ?? []) {
    const place = `on line ${line} of ${file?.name}`;
    const known = SETTING_NAMES.find((setting) => setting === name);
    if (known) assign(known, value, place);
    else warnings.push(`${printableName(name)} ${place} is ignored: .env.example lists Gato's settings.`);
  }
  // `docker --env-file` and cmd's `set` leave the quotes in a value.
  for (const name of SETTING_NAMES) assign(name, unquote(environment[name] ?? ""), "in the environment");

  const refuse = (name: SettingName, complaint: string) =>
    new StartupError(`${name} ${places[name]} ${complaint}.`);
  return { file, values, warnings, refuse };
}

/** A long or mixed "name" may be a secret that was pasted before the equals sign. */
function printableName(name: string): string {
  return /^[A-Z_]{1,30}$/.test(name) ? name : "The setting";
}

function check<Values>(rules: z.ZodType<Values>, written: Written): Values {
  const result = rules.safeParse(written.values);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw written.refuse(issue?.path[0] as SettingName, String(issue?.message));
}

function chooseShards(count: number | undefined, ids: number[] | undefined, { refuse }: Written): Shards {
  if (ids === undefined) return { count: count ?? 1, ids: [...Array(count ?? 1).keys()] };
  if (count === undefined)
    throw refuse("SHARD_IDS", "needs SHARD_COUNT: set it to the total over all processes");
  if (ids.some((id) => id >= count)) {
    throw refuse("SHARD_IDS", `must be from 0 to ${count - 1}, since SHARD_COUNT is ${count}`);
  }
  return { count, ids };
}
