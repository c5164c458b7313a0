#!/usr/bin/env node
import { Lifetime } from "./program/lifetime.js";
import { HELP, manifest, nodeProblem } from "./program/manifest.js";
import { spareMemory } from "./program/memory.js";

// Everything else is imported where it is needed: `--help` and `--version` answer at once, and a signal
// is heard while discord.js and canvas load.

const USAGE_ERROR = 2;

async function run(mode: "runBot" | "runPlayground" | "runPlaygroundAlone"): Promise<void> {
  const lifetime = new Lifetime();
  try {
    const problem = nodeProblem(process.versions.node);
    if (problem) console.error(problem);
    spareMemory();
    const program = await import("./program/run.js");
    await program[mode](lifetime);
  } catch (error) {
    lifetime.fail(error);
  }
}

async function doctor(channelId?: string): Promise<void> {
  const { runDoctor } = await import("./program/doctor.js");
  process.exitCode = (await runDoctor(process.env, process.cwd(), console.log, channelId)) ? 0 : 1;
}

async function check(plugin: string | undefined): Promise<void> {
  const { runCheck } = await import("./program/check.js");
  process.exitCode = await runCheck(plugin);
}

async function copy(direction: "backup" | "restore", path: string, replace: boolean): Promise<void> {
  spareMemory();
  const { runBackup, runRestore } = await import("./program/backups.js");
  process.exitCode = await (direction === "backup" ? runBackup(path) : runRestore(path, replace));
}

const words = process.argv.slice(2);
const [command, ...rest] = words;
const channelId = /^--channel[ =](?:<#|https:\S+\/)?(\d{1,20})>?$/.exec(rest.join(" "))?.[1];
const [file, ...more] = rest.filter((word) => command !== "restore" || word !== "--replace");
const hasFile = file !== undefined && /^[^-]/.test(file) && more.length === 0;
const given = (...spellings: string[]) => spellings.some((spelling) => words.includes(spelling));

if (given("--help", "-h", "help")) console.log(HELP);
else if (given("--version", "-v")) console.log(manifest.version);
else if (words.length === 0) await run("runBot");
else if (words.length === 1 && given("playground")) await run("runPlayground");
else if (words.join(" ") === "playground --no-bot") await run("runPlaygroundAlone");
else if (words.length === 1 && given("doctor")) await doctor();
else if (command === "doctor" && channelId) await doctor(channelId);
else if (command === "check" && rest.length <= 1) await check(rest[0]);
else if ((command === "backup" || command === "restore") && hasFile)
  await copy(command, file, given("--replace"));
else {
  // The arguments are not repeated, since a token is a likely one.
  console.error(
    "Unknown arguments: use gato, gato playground [--no-bot], gato doctor [--channel <id>], gato check <plugin>, gato backup <file>, gato restore <file> [--replace] or gato --help. Settings go in .env or the environment.",
  );
  process.exitCode = USAGE_ERROR;
}
