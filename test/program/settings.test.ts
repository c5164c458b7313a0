import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { StartupError } from "../../src/base/startup-error.js";
import { HELP } from "../../src/program/manifest.js";
import { SETTING_NAMES } from "../../src/program/setting-rules.js";
import { loadPlaygroundSettings, loadSettings } from "../../src/program/settings.js";
import { folderWith, TOKEN } from "./folders.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const EXAMPLE = read(".env.example");
const CLIENT_SECRET = "aB3dE5gH7jK9mN1pQ3sT5vW7yZ9bC1eF";
const STAND_IN = { DISCORD_API_URL: "http://127.0.0.1:1/api" };

const fromFile = (content, environment = {}) => loadSettings(environment, folderWith({ ".env": content }));
const utf16 = (text) => Buffer.from(text, "utf16le");

function refusal(load) {
  try {
    load();
  } catch (error) {
    expect(error).toBeInstanceOf(StartupError);
    expect(error.message).not.toMatch(/\n|undefined/);
    for (const secret of [TOKEN.slice(-20), CLIENT_SECRET, "hunter2"]) {
      expect(error.message.toLowerCase()).not.toContain(secret.toLowerCase());
    }
    return error.message;
  }
  throw new Error("The settings were accepted");
}

describe(".env as people save it", () => {
  const clean = `DISCORD_TOKEN=${TOKEN}\nDATABASE_URL=file:año/gato.db\nPORT=4000\n`;
  const eachLine = (change) => clean.replace(/^(\w+)=(.*)$/gm, (_, name, value) => change(name, value));

  it.each(
    Object.entries({
      clean,
      CRLF: clean.replaceAll("\n", "\r\n"),
      CR: clean.replaceAll("\n", "\r"),
      "no last newline": clean.trim(),
      "UTF-8 with a mark": `\ufeff${clean}`,
      "UTF-16 LE": utf16(`\ufeff${clean.replaceAll("\n", "\r\n")}`),
      "UTF-16 BE": utf16(`\ufeff${clean}`).swap16(),
      "Windows-1252 in comments": Buffer.concat([
        Buffer.from("# señal\nLOG_LEVEL=info # más\n", "latin1"),
        Buffer.from(clean),
      ]),
      "double quotes": eachLine((name, value) => `${name}="${value}"`),
      "single quotes": eachLine((name, value) => `${name}='${value}'`),
      "curled quotes": eachLine((name, value) => `${name}=“${value}”`),
      "cmd's echo": eachLine((name, value) => `"${name}=${value}" `),
      export: eachLine((name, value) => `export ${name}=${value}`),
      set: eachLine((name, value) => `SET "${name}=${value}"`),
      $env: eachLine((name, value) => `$env:${name} = "${value}"`),
      spaces: eachLine((name, value) => `  ${name}\t=\u00a0 ${value}  `),
      "spaces inside quotes": eachLine((name, value) => `${name}=" ${value} "`),
      "zero-width spaces": eachLine((name, value) => `${name}=\u200b${value}\u200b`),
      colons: eachLine((name, value) => `${name}: ${value}`),
      comments: eachLine((name, value) => `# it's "set"\n\n${name}=${value} # mine`),
      "lower-case names": eachLine((name, value) => `${name.toLowerCase()}=${value}`),
      "a Bot prefix": clean.replace("=", "=Bot "),
      "added to the example": EXAMPLE + clean,
      "put above the example": clean + EXAMPLE,
    }),
  )("%s", (_, content) => {
    expect(fromFile(content)).toMatchObject({
      token: { value: TOKEN },
      databaseUrl: "file:año/gato.db",
      port: 4000,
      warnings: [],
    });
  });

  it.each([
    ["Windows-1252", Buffer.from(clean, "latin1"), 2],
    ["UTF-16 with no mark", utf16(clean), 1],
    ["UTF-16 added to UTF-8", Buffer.concat([Buffer.from(clean), utf16("LOG_LEVEL=warn\r\n")]), 4],
  ])("%s is refused with the line and the cure", (_, content, line) => {
    expect(refusal(() => fromFile(content))).toBe(
      `Line ${line} of .env cannot be read as text: save the file as UTF-8.`,
    );
  });

  it("reads .env.txt, and says so", () => {
    const settings = loadSettings({}, folderWith({ ".env.txt": clean }));
    expect(settings.token).toEqual({ value: TOKEN });
    expect(settings.warnings).toEqual([expect.stringContaining(".env.txt")]);
  });

  it("keeps the backslashes of a quoted Windows path", () => {
    expect(fromFile('DATABASE_URL="file:C:\\new\\root.db"').databaseUrl).toBe("file:C:\\new\\root.db");
  });

  it("passes over another program's settings, with a warning that gives the line", () => {
    const settings = fromFile(`KEY="one\ntwo"\nDATABSE_URL=memory\n${clean}`);
    expect(settings.token).toEqual({ value: TOKEN });
    expect(settings.warnings).toEqual([
      expect.stringMatching(/^KEY on line 1 /),
      expect.stringMatching(/^DATABSE_URL on line 3 of .env is ignored/),
    ]);
  });

  it("lets the environment win, unless it is empty", () => {
    const settings = fromFile(clean, { PORT: '"5000"', DISCORD_TOKEN: "" });
    expect(settings).toMatchObject({ port: 5000, token: { value: TOKEN } });
    expect(settings.warnings).toEqual(["PORT in the environment overrides the one on line 3 of .env."]);
  });
});

describe("a mistake never opens the playground", () => {
  it.each([
    ["DISCORD_TOKEN=your-token-here", /placeholder/],
    ["DISCORD_TOKEN=YOUR_BOT_TOKEN", /placeholder/],
    ["DISCORD_TOKEN=<token>", /placeholder/],
    [`DISCORD_TOKEN=${CLIENT_SECRET}`, /client secret/],
    ["DISCORD_TOKEN=100000000000000001", /application id/],
    [`DISCORD_TOKEN=${"0a".repeat(32)}`, /public key/],
    [`DISCORD_TOKEN=${TOKEN.slice(0, 28)}`, /not a bot token/],
    [`DISCORD_TOKEN="${TOKEN}`, /stray quote/],
    [`DISCORD_TOKEN=${TOKEN} PORT=1`, /a space/],
    [TOKEN, /Line 1 of .env is not a setting/],
    [`DISCORD_TOKEN=\n${TOKEN}`, /Line 2 of .env is not a setting/],
    [`DISCORD_TOKEN ${TOKEN}`, /Line 1/],
    [`DISCORD TOKEN=${TOKEN}`, /Line 1/],
    [`\nTOKEN=abc`, /line 2 .* rename it to DISCORD_TOKEN/],
    [`KEY=${TOKEN}`, /rename it to DISCORD_TOKEN/],
    [`${TOKEN}=DISCORD_TOKEN`, /line 1 .* DISCORD_TOKEN/],
    [`LOG_LEVEL=${TOKEN}`, /LOG_LEVEL on line 1/],
    [`{\\rtf1\\ansi DISCORD_TOKEN=${TOKEN}}`, /rich text/],
    ["DATABASE_URL=postgres://gato:hunter2#1@db/gato", /cut short by a #/],
    ["#".repeat(70_000), /larger than 64 KB/],
  ])("case %#", (content, cause) => {
    expect(refusal(() => fromFile(content))).toMatch(cause);
  });

  it.each(["env", ".env.example", ".env.txt", ".env.local", "gato.env", ".env (1)"])(
    "a token in %s",
    (name) => {
      const folder = folderWith({ ".env": EXAMPLE, [name]: `DISCORD_TOKEN=${TOKEN}` });
      expect(refusal(() => loadSettings({}, folder))).toContain(`"${name}"`);
    },
  );

  it("a folder named .env", () => {
    const folder = folderWith();
    mkdirSync(join(folder, ".env"));
    expect(refusal(() => loadSettings({}, folder))).toMatch(/is a folder/);
  });

  it("a typo in the name gives the token or a refusal", () => {
    const line = `DISCORD_TOKEN=${TOKEN}`;
    const typo = fc.tuple(fc.nat(12), fc.nat(1), fc.stringMatching(/^[A-Za-z_ .:="'-]{0,2}$/));
    fc.assert(
      fc.property(typo, ([at, removed, added]) => {
        const folder = folderWith({ ".env": line.slice(0, at) + added + line.slice(at + removed) });
        const load = () => {
          if ("value" in loadSettings({}, folder).token) throw new StartupError("read as meant");
        };
        expect(refusal(load)).toMatch(/read as meant|line 1 of .env/i);
      }),
      { seed: 4, numRuns: 200 },
    );
  });
});

describe("with no token", () => {
  it.each([
    [{ ".env.example": EXAMPLE }, /there is no .env in /],
    [{ ".env": EXAMPLE }, /has no value in .env/],
    [{ ".env": `# DISCORD_TOKEN=${TOKEN}` }, /commented out/],
  ])("says why (%#), and takes the defaults", (files, reason) => {
    expect(loadSettings({}, folderWith(files))).toEqual({
      token: { missingBecause: expect.stringMatching(reason) },
      databaseUrl: "file:data/gato.db",
      shards: { count: 1, ids: [0] },
      plugins: [],
      operator: {},
      logLevel: "info",
      production: false,
      warnings: [],
      secrets: [],
    });
  });

  it("`gato playground` is not stopped by the bot's settings", () => {
    const folder = folderWith({ ".env": "DISCORD_TOKEN=your-token-here\nSHARD_IDS=7\nnonsense\nPORT=0" });
    expect(loadPlaygroundSettings({}, folder)).toMatchObject({
      port: 0,
      warnings: [expect.stringMatching(/Line 3/)],
    });
  });
});

describe("a value means what its writer meant", () => {
  const inHome = (path) => join(homedir(), path);

  it.each([
    ["DATABASE_URL", "file:~/gato.db", { databaseUrl: `file:${inHome("gato.db")}` }],
    ["DATABASE_URL", "file://~/gato.db", { databaseUrl: `file:${inHome("gato.db")}` }],
    ["DATABASE_URL", "file:data/gato.db # matches", { databaseUrl: "file:data/gato.db" }],
    ["DATABASE_URL", '"file:my games/gato.db"  # matches', { databaseUrl: "file:my games/gato.db" }],
    ["DATABASE_URL", "postgres://gato:pa$s@db/gato # live", { databaseUrl: "postgres://gato:pa$s@db/gato" }],
    ["PORT", "8080 # web", { port: 8080 }],
    ["PORT", "# none", { port: undefined }],
    ["GATO_PLUGINS", "./a.js, ~/b.js,,@c/d,", { plugins: ["./a.js", inHome("b.js"), "@c/d"] }],
    ["GATO_WORDS", "~/words", { wordsFolder: inHome("words") }],
    ["GATO_CONTACT", "Ana 👩‍🎨", { operator: { contact: "Ana 👩‍🎨" } }],
    ["GATO_KEEP_DAYS", "90", { keepDays: 90 }],
    ["GATO_CONTACT", '"Ask in #help"', { operator: { contact: "Ask in #help" } }],
    [
      "GATO_PRIVACY_URL",
      '"https://example.com/#privacy"',
      { operator: { privacyUrl: "https://example.com/#privacy" } },
    ],
  ])("%s=%s, in the environment as in .env", (name, value, expected) => {
    expect(fromFile(`${name}=${value}`)).toMatchObject(expected);
    expect(fromFile("", { [name]: value })).toMatchObject(expected);
  });

  it.each([
    ["DATABASE_URL", "file:$HOME/gato.db", /variable/],
    ["DATABASE_URL", "file:%APPDATA%\\gato.db", /variable/],
    ["DATABASE_URL", "postgres://gato:$\u007bPASSWORD}@db/gato", /variable/],
    ["DATABASE_URL", "file:~ana/gato.db", /whole path/],
    ["DATABASE_URL", "file:gato.db #matches", /may begin a comment/],
    ["GATO_KEEP_DAYS", "0", /leave it out to keep matches for ever/],
    ["GATO_KEEP_DAYS", "6 months", /whole number of days/],
    ["GATO_PRIVACY_URL", "example.com/privacy", /http or https/],
    ["GATO_CONTACT", "x".repeat(301), /at most 300/],
  ])("or is refused (%#)", (name, value, cause) => {
    expect(refusal(() => fromFile("", { [name]: value }))).toMatch(cause);
  });

  it.each([
    "GATO_CONTACT=Ask in #help",
    "GATO_CONTACT=#help",
    "GATO_PRIVACY_URL=https://example.com/#privacy",
  ])("%s is not cut short in silence", (line) =>
    expect(refusal(() => fromFile(line))).toMatch(/cut short by a #: put the value in quotes/),
  );

  it.each(["~/gato.db", "gato.db # matches"])("keeps a database that was once made as %s", (path) => {
    const folder = folderWith();
    mkdirSync(join(folder, "~"));
    writeFileSync(join(folder, path), "");
    expect(loadSettings({ DATABASE_URL: `file:${path}` }, folder)).toMatchObject({
      databaseUrl: `file:${join(folder, path)}`,
      warnings: [expect.stringMatching(/taken to the letter/)],
    });
  });
});

describe("DISCORD_TOKEN_FILE", () => {
  const load = (content, more = {}) =>
    loadSettings({ DISCORD_TOKEN_FILE: "secret", ...more }, folderWith({ secret: content }));

  it.each([
    TOKEN,
    `${TOKEN}\n`,
    `\ufeff"Bot ${TOKEN}"\r\n`,
    utf16(`\ufeff${TOKEN}\r\n`),
    `DISCORD_TOKEN=${TOKEN}\n`,
  ])("is read (%#)", (content) =>
    expect(load(content)).toMatchObject({ token: { value: TOKEN }, secrets: [TOKEN] }),
  );

  it.each([
    ["\n", {}, /empty file/],
    [CLIENT_SECRET, {}, /names a file whose text looks like the OAuth2 client secret/],
    [utf16(TOKEN), {}, /secret, whose line 1 cannot be read as text: save the file as UTF-8/],
    ["x".repeat(5000), {}, /too large/],
    [TOKEN, { DISCORD_TOKEN_FILE: "other" }, /cannot be read \(ENOENT\)/],
    [TOKEN, { DISCORD_TOKEN_FILE: "." }, /cannot be read \(EISDIR\)/],
    [TOKEN, { DISCORD_TOKEN_FILE: TOKEN }, /rename it to DISCORD_TOKEN/],
    [TOKEN, { DISCORD_TOKEN: TOKEN }, /keep only one/],
  ])("is refused with the cause (%#)", (content, more, cause) => {
    expect(refusal(() => load(content, more))).toMatch(cause);
  });
});

describe("values", () => {
  it("lets a stand-in issue any token but a placeholder or a client secret", () => {
    for (const value of ["token", "test-token", "123456789012345678", "a-token-of-thirty-two-characters"]) {
      expect(fromFile(`DISCORD_TOKEN=${value}`, STAND_IN).token).toEqual({ value });
    }
    expect(refusal(() => fromFile("DISCORD_TOKEN=paste-it-here", STAND_IN))).toMatch(/placeholder/);
    expect(refusal(() => fromFile(`DISCORD_TOKEN=${CLIENT_SECRET}`, STAND_IN))).toMatch(/client secret/);
  });

  it.each([
    ["SHARD_COUNT=3", { shards: { count: 3, ids: [0, 1, 2] } }],
    ["SHARD_COUNT=12\nSHARD_IDS=10, 2", { shards: { count: 12, ids: [2, 10] } }],
    ["METRICS_PORT=9464", { metrics: { port: 9464, host: "127.0.0.1" } }],
    ["METRICS_PORT=0\nMETRICS_HOST=::", { metrics: { port: 0, host: "::" } }],
    ["DISCORD_API_URL=http://localhost:8080/api/", { apiUrl: "http://localhost:8080/api" }],
    ["LOG_LEVEL=DEBUG\nNODE_ENV=production", { logLevel: "debug", production: true }],
    ["DATABASE_URL=postgres://gato:a%40b@db/gato", { secrets: ["a%40b", "a@b"] }],
  ])("reads %j", (content, expected) => {
    expect(fromFile(content)).toMatchObject(expected);
  });

  it.each([
    ["PORT=70000", /^PORT on line 1 of .env must be a port/],
    ["METRICS_PORT=1e3", /^METRICS_PORT .* must be a port/],
    ["METRICS_HOST=0.0.0.0:9464", /^METRICS_HOST .* without a port/],
    ["LOG_LEVEL=loud", /one of trace, debug/],
    ["DISCORD_GUILD_ID=My server", /Copy Server ID/],
    ["DISCORD_API_URL=localhost:8080", /http or https/],
    ["DISCORD_API_URL=http://localhost/api/v10", /must not end in a version/],
    ["DATABASE_URL=mysql://gato:hunter2@db/gato", /file:<path>, postgres/],
    ["SHARD_COUNT=0", /from 1 to/],
    [`SHARD_COUNT=${"9".repeat(400)}`, /from 1 to/],
    ["SHARD_IDS=0", /needs SHARD_COUNT/],
    ["SHARD_COUNT=2\nSHARD_IDS=1,2", /from 0 to 1/],
    ["SHARD_COUNT=2\nSHARD_IDS=1,1", /twice/],
    ["SHARD_COUNT=4\nSHARD_IDS=0-3", /commas/],
  ])("refuses case %#", (content, cause) => {
    expect(refusal(() => fromFile(content))).toMatch(cause);
  });

  it("accepts every line of the example, and lists every setting there, in --help and in the docs", () => {
    expect(fromFile(EXAMPLE.replace(/^# (?!DISCORD_TOKEN_FILE)(?=[A-Z_]+=)/gm, "")).warnings).toEqual([]);
    for (const name of SETTING_NAMES) {
      expect(EXAMPLE).toMatch(new RegExp(`^(# )?${name}=`, "m"));
      expect(HELP).toContain(`  ${name} `);
      expect(read("docs/hosting.md")).toContain(`| \`${name}\` |`);
    }
  });
});
