import { z } from "zod";
import { withoutBotPrefix } from "./token.js";

// Each message continues "NAME on line 3 of .env …". None quotes the value, which may be a misplaced secret.

const MAX_SHARDS = 100_000;
const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;

function wholeNumber(least: number, most: number, message: string) {
  return z
    .string()
    .regex(/^\d+$/, message)
    .transform(Number)
    .pipe(z.number(message).min(least, message).max(most, message));
}

const port = wholeNumber(0, 65_535, "must be a port number up to 65535, such as 3000");

/** What the playground needs, too. */
export const commonRules = z.object({
  PORT: port.default(3000),
  METRICS_PORT: port.optional(),
  METRICS_HOST: z
    .union([z.ipv6(), z.hostname()], "must be an address without a port, such as 127.0.0.1 or 0.0.0.0")
    .default("127.0.0.1"),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`))
    .default("info"),
});

export const botRules = z.object({
  DISCORD_TOKEN: z.string().transform(withoutBotPrefix).optional(),
  DISCORD_GUILD_ID: z
    .string()
    .regex(/^\d{1,20}$/, "must be a server's id: turn on Developer Mode in Discord, then use Copy Server ID")
    .optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: "must be an http or https address, such as https://discord.com/api" })
    .regex(
      /^https?:\/\/[^?#]+$/i,
      "must be an http or https address with no query, such as https://discord.com/api",
    )
    .transform((url) => url.replace(/\/+$/, ""))
    .refine((url) => !/\/v\d+$/.test(url), "must not end in a version: take off the /v10")
    .optional(),
  DATABASE_URL: z
    .string()
    .regex(/^(?:memory|file:.+|postgres(?:ql)?:\/\/.*)$/, "must be file:<path>, postgres://… or memory")
    .default("file:data/gato.db"),
  SHARD_COUNT: wholeNumber(1, MAX_SHARDS, `must be a whole number from 1 to ${MAX_SHARDS}`).optional(),
  SHARD_IDS: z
    .string()
    .regex(/^\d+(?:\s*,\s*\d+)*$/, "must be shard numbers with commas between them, such as 0,1")
    .transform((list) =>
      list
        .split(",")
        .map(Number)
        .sort((a, b) => a - b),
    )
    .refine((ids) => new Set(ids).size === ids.length, "names a shard twice: list each one once")
    .optional(),
  NODE_ENV: z.string().toLowerCase().optional(),
});

export type SettingName = keyof typeof commonRules.shape | keyof typeof botRules.shape;

export const SETTING_NAMES = Object.keys({ ...botRules.shape, ...commonRules.shape }) as SettingName[];
