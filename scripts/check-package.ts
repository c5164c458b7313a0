/**
 * Installs Gato outside the checkout, from `npm pack`'s tarball and from a git URL, and uses it as its
 * user would. Arguments name other Node programs to try it with as well.
 */
import assert from "node:assert/strict";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { checkLinks, checkTypes, filesOf, INSTALL_CHECKS, run } from "./package-checks.js";

/** Older than Gato's own, so that npm installs both and the example runs on a copy of its own. */
const HOSTS_DISCORD_JS = "discord.js@14.16.3";

const checkout = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "gato-package-"));

/** A repository of the files as they are now, so that changes can be checked before they are committed. */
async function snapshot(): Promise<string> {
  const source = join(scratch, "source");
  const listed = await run(checkout, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const path of listed.split("\0").filter((each) => each && existsSync(join(checkout, each)))) {
    cpSync(join(checkout, path), join(source, path));
  }
  const author = ["user.name=check", "user.email=check@example.com", "commit.gpgsign=false"];
  await run(source, "git", "init");
  await run(source, "git", "add", ".");
  await run(
    source,
    "git",
    ...author.flatMap((each) => ["-c", each]),
    "commit",
    "--no-verify",
    "-m",
    "Snapshot",
  );
  return source;
}

async function pack(source: string): Promise<string> {
  symlinkSync(join(checkout, "node_modules"), join(source, "node_modules"));
  const printed = await run(source, "npm", "pack", "--pack-destination", scratch);
  return join(scratch, printed.trim().split("\n").at(-1) ?? "");
}

async function install(name: string, ...specifiers: string[]): Promise<string> {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  await run(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...specifiers);
  return folder;
}

/** Lets everything end before a failure is thrown, since the scratch folder goes with it. */
async function together<Value>(work: Promise<Value>[]): Promise<Value[]> {
  await Promise.allSettled(work);
  return Promise.all(work);
}

async function useTarball(source: string): Promise<string> {
  const folder = await install("tarball", await pack(source), HOSTS_DISCORD_JS);
  console.log(`ok  ${await checkTypes(folder, join(checkout, "node_modules/.bin/tsc"))}`);
  for (const node of [process.execPath, ...process.argv.slice(2)]) {
    const version = (await run(folder, node, "--version")).trim();
    const outcomes = await together(INSTALL_CHECKS.map((check) => check({ folder, node })));
    for (const outcome of outcomes) console.log(`ok  Node ${version}: ${outcome}`);
  }
  console.log(`ok  ${checkLinks(folder)}`);
  return folder;
}

/** As the Node egg of Pterodactyl and Pelican does, in a checkout that is installed and built. */
async function startAsPanel(source: string): Promise<void> {
  const tsNode = join(await install("panel", "ts-node@10"), "node_modules/.bin/ts-node");
  assert.match(await run(source, tsNode, "--esm", "index.js", "--help"), /gato playground/);
  console.log("ok  index.js starts through ts-node --esm");
}

try {
  const source = await snapshot();
  const folders = await together([useTarball(source), install("git", `git+${pathToFileURL(source)}`)]);
  const [fromTarball = "", fromGit = ""] = folders.map((folder) => join(folder, "node_modules/gato-bot"));
  // What holds for the tarball's files then holds for these.
  assert.deepEqual(filesOf(fromGit), filesOf(fromTarball));
  for (const path of filesOf(fromGit)) {
    assert.ok(readFileSync(join(fromGit, path)).equals(readFileSync(join(fromTarball, path))), path);
  }
  await run(scratch, join(fromGit, "../.bin/gato"), "--version");
  console.log("ok  a git URL installs the same files");
  await startAsPanel(source);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
