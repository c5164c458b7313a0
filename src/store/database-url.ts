import type { Logger } from "pino";
import { StartupError } from "../base/startup-error.js";
import type { Backend } from "./backend.js";
import { causeOf } from "./failures.js";
import { pathIn } from "./file-url.js";

const URL_FORMS = "file:<path>, postgres://user:password@host:port/database, or memory";

/** Each driver is loaded only if it is used. No message repeats the URL, which may hold a password. */
export async function backendFor(url: string, logger?: Logger): Promise<Backend> {
  try {
    if (url === "memory") return (await import("./sqlite.js")).memoryBackend;
    if (/^file:./.test(url)) return (await import("./sqlite.js")).fileBackend(pathIn(url), logger);
    // A bare / ? or # in a password would end the host early, and the rest would be shown as the database.
    if (/^postgres(ql)?:\/\/(?![^/?#]*[/#][^?]*@|[^/]*\?[^=]*@)/.test(url)) {
      return (await import("./postgres.js")).postgresBackend(url, logger);
    }
  } catch (error) {
    if (error instanceof StartupError) throw error;
    if (!(error instanceof TypeError || error instanceof URIError)) {
      throw new StartupError(`Cannot use DATABASE_URL: ${causeOf(error)}. Correct it.`);
    }
  }
  throw new StartupError(
    `DATABASE_URL cannot be read. Set it to ${URL_FORMS}, and percent-encode any / ? # or % in a password.`,
  );
}
