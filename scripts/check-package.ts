/**
 * Installs Gato outside the checkout, from `npm pack`'s tarball and from a git URL, and uses each as its
 * user would. Arguments name other Node programs to try each install with as well.
 */
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { checkBot, checkLibrary, checkPlayground, checkTypes, type Install } from "./package-checks.js";

const checkout = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "gato-package-"));

function run(folder: string, program: string, ...words: string[]): string {
  return execFileSync(program, words, { cwd: folder, encoding: "utf8", stdio: "pipe" });
}

/** A repository of the files as they are now, so that changes can be checked before they are committed. */
function snapshot(): string {
  const source = join(scratch, "source");
  const listed = run(checkout, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const path of listed.split("\0").filter((each) => each && existsSync(join(checkout, each)))) {
    cpSync(join(checkout, path), join(source, path));
  }
  const author = [
    "-c",
    "user.name=check",
    "-c",
    "user.email=check@example.com",
    "-c",
    "commit.gpgsign=false",
  ];
  run(source, "git", "init");
  run(source, "git", "add", ".");
  run(source, "git", ...author, "commit", "--no-verify", "--message", "Snapshot");
  return source;
}

function pack(source: string): string {
  symlinkSync(join(checkout, "node_modules"), join(source, "node_modules"));
  const printed = run(source, "npm", "pack", "--pack-destination", scratch);
  return join(scratch, printed.trim().split("\n").at(-1) ?? "");
}

function install(name: string, specifier: string): string {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  run(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", specifier);
  return folder;
}

try {
  const source = snapshot();
  const specifiers = { tarball: pack(source), git: `git+${pathToFileURL(source)}` };
  for (const [name, specifier] of Object.entries(specifiers)) {
    const folder = install(name, specifier);
    checkTypes(folder, join(checkout, "node_modules/.bin/tsc"));
    console.log(`ok  ${name}: installs, and the library's types hold`);
    for (const node of [process.execPath, ...process.argv.slice(2)]) {
      const installed: Install = { folder, node };
      const version = run(folder, node, "--version").trim();
      for (const check of [checkLibrary, checkBot, checkPlayground]) {
        console.log(`ok  ${name}, Node ${version}: ${await check(installed)}`);
      }
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
