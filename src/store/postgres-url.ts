import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { parse, toClientConfig } from "pg-connection-string";
import { SECOND } from "../base/time.js";

/** What each `sslmode` tries, in order, as modes that have one way to connect. */
const TRIES: Readonly<Record<string, readonly string[]>> = {
  disable: ["disable"],
  allow: ["disable", "require"],
  prefer: ["require", "disable"],
  require: ["require"],
  "verify-ca": ["verify-ca"],
  "verify-full": ["verify-full"],
};

/** The files that `psql` uses where they exist, unless the URL or the environment names others. */
const USUAL_FILES = { sslrootcert: "root.crt", sslcert: "postgresql.crt", sslkey: "postgresql.key" };

function usualFile(name: string): string | undefined {
  const { APPDATA } = process.env;
  const path = APPDATA ? join(APPDATA, "postgresql", name) : join(homedir(), ".postgresql", name);
  return existsSync(path) ? path : undefined;
}

/** The ways to connect that the URL allows, in the order in which `psql` tries them. It connects to nothing. */
export function configsFor(url: string): pg.ClientConfig[] {
  const [address, ...query] = url.split("?");
  const given = new URLSearchParams(query.join("?"));
  const take = (name: string): string | undefined => {
    const value = given.getAll(name).at(-1) || process.env[`PG${name.replace("_", "").toUpperCase()}`];
    given.delete(name);
    return value || undefined;
  };
  const files = new Map<string, string>();
  for (const [name, usual] of Object.entries(USUAL_FILES)) {
    const path = take(name) ?? usualFile(usual);
    if (path) files.set(name, path);
  }
  if (!given.has("sslmode") && given.get("ssl") === "true") given.set("sslmode", "require");
  const trustsSystem = files.get("sslrootcert") === "system" && files.delete("sslrootcert");
  const mode = take("sslmode") ?? (trustsSystem ? "verify-full" : "prefer");
  if (!Object.hasOwn(TRIES, mode)) throw new Error(`sslmode must be one of ${Object.keys(TRIES).join(", ")}`);
  if (trustsSystem && mode !== "verify-full") throw new Error("sslrootcert=system needs sslmode=verify-full");
  if (mode === "verify-ca" && !files.has("sslrootcert"))
    throw new Error("sslmode=verify-ca needs sslrootcert=<the file of the server's authority>");
  const enableChannelBinding = take("channel_binding") !== "disable";
  const passphrase = take("sslpassword");
  given.delete("uselibpqcompat");

  const configFor = (sslmode: string): pg.ClientConfig => {
    const options = new URLSearchParams([
      ...given,
      ...(sslmode === "disable" ? [] : files),
      ["sslmode", sslmode],
    ]);
    const config = toClientConfig(parse(`${address}?${options}`, { useLibpqCompat: true }));
    const database = given.get("dbname") ?? config.database;
    const ssl = config.ssl ? Object.assign({ passphrase }, config.ssl) : false;
    return { ...config, database, ssl, enableChannelBinding };
  };
  const plain = configFor("disable");
  const isSocket = (plain.host || process.env.PGHOST)?.startsWith("/");
  return isSocket ? [plain] : (TRIES[mode] ?? []).map(configFor);
}

/** Whether the server was reached, and would not have the connection with TLS, or not without it. */
export function isAboutTls({ message, code = "" }: NodeJS.ErrnoException): boolean {
  return /SSL|certificate|encryption/.test(message) || /CERT|SSL/.test(code);
}

/** The first way that the server takes. A server that is down says nothing about TLS, so that is thrown at once. */
export async function firstAccepted(configs: readonly pg.ClientConfig[]): Promise<pg.ClientConfig> {
  const [config = {}, ...others] = configs;
  if (others.length === 0) return config;
  const client = new pg.Client({ ...config, connectionTimeoutMillis: 5 * SECOND }).on("error", () => {});
  try {
    await client.connect();
    return config;
  } catch (error) {
    if (error instanceof Error && isAboutTls(error)) return firstAccepted(others);
    throw error;
  } finally {
    await client.end();
  }
}
