import { execFile, execFileSync } from "node:child_process";
import {
  appendFileSync,
  chmodSync,
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { checkStore } from "../../src/store/open.js";
import { configsFor, firstAccepted } from "../../src/store/postgres-url.js";
import { freshFolder, POSTGRES_URL } from "../support/databases.js";
import { ANA, BEN, ONE_SHARD, open, win } from "./support.js";

const MODES = ["", "disable", "allow", "prefer", "require", "verify-ca", "verify-full", "required"];
const IS_ENCRYPTED = "select ssl from pg_stat_ssl where pid = pg_backend_pid()";

afterEach(() => void vi.unstubAllEnvs());

test("a URL whose TLS settings cannot work is refused with the cure, before any connection", () => {
  const url = "postgres://gato@localhost/gato";
  vi.stubEnv("HOME", freshFolder());
  expect(() => configsFor(`${url}?sslmode=no-verify`)).toThrow("one of disable, allow, prefer, require");
  expect(() => configsFor(`${url}?sslmode=verify-ca`)).toThrow("needs sslrootcert=");
  expect(() => configsFor(`${url}?sslmode=require&sslrootcert=system`)).toThrow("needs sslmode=verify-full");
  expect(configsFor(`${url}?sslrootcert=system`)).toMatchObject([{ ssl: {} }]);
  expect(configsFor(`${url}?sslrootcert=system`)[0].ssl).not.toHaveProperty("rejectUnauthorized");
  expect(configsFor("postgres://gato@/?host=/run/postgresql&dbname=cats&sslmode=require")).toMatchObject([
    { host: "/run/postgresql", database: "cats", ssl: false },
  ]);
});

describe.skipIf(!POSTGRES_URL)("a PostgreSQL server with a certificate of its own", () => {
  let folder: string;
  let server: import("node:child_process").ChildProcess;
  let base: URL;
  const file = (name) => join(folder, name);
  const urlOf = (user, query = "", hostname = "localhost") =>
    Object.assign(new URL(base), { username: user, hostname, search: query }).href;

  async function asOwner(...statements) {
    const client = new pg.Client({ connectionString: base.href });
    await client.connect();
    const results = [];
    for (const statement of statements) results.push((await client.query(statement)).rows);
    await client.end();
    return results;
  }

  async function setTls(value) {
    await asOwner(`alter system set ssl = ${value}`, "select pg_reload_conf()");
    await vi.waitUntil(async () => (await asOwner("show ssl"))[0][0].ssl === value, 20_000);
  }

  // A server of its own, since the other tests' relay reads the shared one's traffic.
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "gato-tls-"));
    chmodSync(folder, 0o755);
    const certify = (name, subject, ...more) =>
      execFileSync(
        "openssl",
        `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -keyout ${name}.key -out ${name}.crt -subj /CN=${subject}`
          .split(" ")
          .concat(more),
        { cwd: folder, stdio: "pipe" },
      );
    const signed = ["-CA", "root.crt", "-CAkey", "root.key"];
    certify("root", "root");
    certify("stranger", "stranger");
    certify("server", "localhost", ...signed, "-addext", "subjectAltName=DNS:localhost");
    certify("client", "certified", ...signed);

    const script = 'echo "$TEST_DATABASE_URL"; read -r';
    server = execFile("bash", ["scripts/with-postgres.sh", "bash", "-c", script]);
    base = new URL(await new Promise((resolve) => server.stdout.once("data", resolve)));
    const [[{ data_directory: data }]] = await asOwner("show data_directory");
    for (const name of ["server.crt", "server.key", "root.crt"]) copyFileSync(file(name), join(data, name));
    execFileSync("chown", ["-R", `--reference=${data}`, data]);
    writeFileSync(join(data, "pg_hba.conf"), "");
    for (const rule of [
      "host all gato,either all scram-sha-256",
      "hostssl all hosted all scram-sha-256",
      "hostnossl all plain all scram-sha-256",
      "hostssl all certified all cert",
    ])
      appendFileSync(join(data, "pg_hba.conf"), `${rule}\n`);
    const roles = ["either", "hosted", "plain", "certified"];
    await asOwner(
      ...roles.map((role) => `create role ${role} superuser login password '${base.password}'`),
      "alter system set ssl_ca_file = 'root.crt'",
    );
    await setTls("on");
  }, 120_000);

  afterAll(async () => {
    server.stdin.end("\n");
    await new Promise((resolve) => server.once("exit", resolve));
    rmSync(folder, { recursive: true });
  }, 60_000);

  async function byPsql(url) {
    const asking = promisify(execFile)("psql", ["-XAtw", "-c", IS_ENCRYPTED, url]);
    return asking.then(
      ({ stdout }) => (stdout.trim() === "t" ? "TLS" : "plain"),
      (error) => (error.code === 2 ? "refused" : Promise.reject(error)),
    );
  }

  async function byGato(url) {
    let client: pg.Client;
    try {
      client = new pg.Client(await firstAccepted(configsFor(url)));
      await client.connect();
      return (await client.query(IS_ENCRYPTED)).rows[0].ssl ? "TLS" : "plain";
    } catch {
      return "refused";
    } finally {
      await client?.end();
    }
  }

  /** What each `sslmode` comes to, once that is seen to be the same for both. */
  async function outcomes(user, query = "", { hostname = undefined, home = freshFolder() } = {}) {
    vi.stubEnv("HOME", home);
    const found = [];
    for (const mode of MODES) {
      const url = urlOf(user, [mode && `sslmode=${mode}`, query].filter(Boolean).join("&"), hostname);
      found.push(await byGato(url));
      expect([mode, found.at(-1)]).toEqual([mode, await byPsql(url)]);
    }
    return found.join(" ");
  }

  test("is reached in every sslmode as psql reaches it", async () => {
    expect(await outcomes("either")).toBe("TLS plain plain TLS TLS refused refused refused");
    expect(await outcomes("hosted")).toBe("TLS refused TLS TLS TLS refused refused refused");
    expect(await outcomes("plain")).toBe("plain plain plain plain refused refused refused refused");
  });

  test("has its certificate and name checked as psql checks them", async () => {
    const trusting = (name) => `sslrootcert=${file(name)}`;
    expect(await outcomes("hosted", trusting("root.crt"))).toBe("TLS refused TLS TLS TLS TLS TLS refused");
    expect(await outcomes("hosted", trusting("root.crt"), { hostname: "127.0.0.1" })).toBe(
      "TLS refused TLS TLS TLS TLS refused refused",
    );
    expect(await outcomes("either", trusting("stranger.crt"))).toBe(
      "plain plain plain plain refused refused refused refused",
    );
  });

  test("takes a client's certificate, and settings from where psql takes them", async () => {
    expect(await outcomes("certified", `sslcert=${file("client.crt")}&sslkey=${file("client.key")}`)).toBe(
      "TLS refused TLS TLS TLS refused refused refused",
    );
    const home = freshFolder();
    mkdirSync(join(home, ".postgresql"));
    copyFileSync(file("root.crt"), join(home, ".postgresql/root.crt"));
    vi.stubEnv("PGSSLMODE", "disable");
    expect(await outcomes("either", "", { home })).toBe("plain plain plain TLS TLS TLS TLS refused");
    const url = urlOf("either", "ssl=true");
    expect([await byGato(url), await byPsql(url)]).toEqual(["TLS", "TLS"]);
  });

  test("holds Gato's matches at a hosted database's URL, and its refusals name the cure", async () => {
    vi.stubEnv("HOME", freshFolder());
    const store = await open(urlOf("hosted", "sslmode=require&channel_binding=require"));
    await store.claim(ONE_SHARD);
    expect((await win(store.journal, ANA, BEN)).ratingChanges).toHaveLength(2);
    for (const mode of ["disable", "verify-full"])
      await expect(checkStore(urlOf("hosted", `sslmode=${mode}`))).rejects.toThrow("Correct sslmode");
    const mistyped = Object.assign(new URL(urlOf("hosted")), { password: "wrong" }).href;
    await expect(checkStore(mistyped)).rejects.toThrow("Correct the user and password");
  });

  test("is reached as psql reaches it once TLS is turned off", async () => {
    await setTls("off");
    expect(await outcomes("either")).toBe("plain plain plain plain refused refused refused refused");
  });
});
