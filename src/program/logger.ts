import { createRequire } from "node:module";
import { isatty } from "node:tty";
import { type DestinationStream, type LevelWithSilent, type Logger, levels, pino } from "pino";
import { logOutput } from "./log-output.js";
import { hideSecrets } from "./secrets.js";

export type { Logger };

export interface LoggerOptions {
  readonly level?: LevelWithSilent;
  /** Hidden wherever they turn up, besides whatever has the shape of a token or a password. */
  readonly secrets?: readonly string[];
  /** By default standard output: pretty on a terminal, JSON otherwise. */
  readonly destination?: DestinationStream;
}

/**
 * All that is logged of an error, besides its causes. Libraries hang much more on theirs: discord.js the
 * request with its pictures, pg the whole client.
 */
const ERROR_FIELDS = ["message", "stack", "code", "status", "method", "url", "syscall", "severity"];
const SECRET_FIELD = /^(?:.*token|.*password|authorization|requestBody)$/i;
const MAX_DEPTH = 8;

export function createLogger({ level = "info", secrets = [], destination }: LoggerOptions = {}): Logger {
  const scrub = (field: string, value: unknown) => {
    if (SECRET_FIELD.test(field)) return undefined;
    return typeof value === "string" ? hideSecrets(value, secrets) : value;
  };
  return pino(
    {
      level,
      serializers: { err: (error: unknown) => trimErrors(error, 0) },
      formatters: { log: (fields) => trimFields(fields, 0) },
      // Works on the finished line, so that messages, format arguments and a child's bindings are all covered.
      hooks: { streamWrite: (line) => `${JSON.stringify(JSON.parse(line), scrub)}\n` },
    },
    destination ?? standardOutput(),
  );
}

function standardOutput(): DestinationStream {
  const format = isatty(1) ? prettyFormat() : (line: string) => line;
  const output = logOutput((lines, cause) => {
    const msg = `${lines} line(s) of the log could not be written (${cause})`;
    return format(`${JSON.stringify({ level: levels.values.warn, time: Date.now(), msg })}\n`);
  });
  return { write: (line) => output.write(format(line)) };
}

/** Loaded only for a terminal: a server has no use for its memory. */
function prettyFormat(): (line: string) => string {
  const { prettyFactory }: typeof import("pino-pretty") = createRequire(import.meta.url)("pino-pretty");
  return prettyFactory({ translateTime: "SYS:HH:MM:ss", ignore: "pid,hostname", singleLine: true });
}

function trimFields(fields: object, depth: number): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [name, trimErrors(value, depth + 1)]),
  );
}

function trimErrors(value: unknown, depth: number): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (depth > MAX_DEPTH) return "[too deep]";
  if (ArrayBuffer.isView(value)) return `[${value.byteLength} bytes]`;
  if (Array.isArray(value)) return value.map((item) => trimErrors(item, depth + 1));
  if (value instanceof Error) {
    const kept = [...ERROR_FIELDS, "cause", "errors"].map((name) => [name, Reflect.get(value, name)]);
    return trimFields({ type: value.name, ...Object.fromEntries(kept) }, depth);
  }
  return "toJSON" in value ? value : trimFields(value, depth);
}
