import { levels } from "pino";
import { createLogger, type Logger } from "../program/logger.js";
import type { HostLogger } from "./types.js";

const STANDARD_ERROR: HostLogger = {
  debug() {},
  info() {},
  warn: report,
  error: report,
};

function report(fields: object, message?: string): void {
  console.error(`Gato: ${message}`, ...(Object.keys(fields).length > 0 ? [fields] : []));
}

/** Lines pass through Gato's own logger first: discord.js's errors carry tokens that a host's would print. */
export function loggerFor(host: HostLogger = STANDARD_ERROR, secrets: readonly string[] = []): Logger {
  const write = (line: string): void => {
    const { level, msg, time: _time, pid: _pid, hostname: _hostname, ...fields } = JSON.parse(line);
    try {
      host[levels.labels[Math.min(level, levels.values.error ?? level)] as keyof HostLogger](fields, msg);
    } catch {
      // A logger that throws leaves nowhere to say so, and must not cost a match.
    }
  };
  return createLogger({ level: "debug", secrets, destination: { write } });
}
