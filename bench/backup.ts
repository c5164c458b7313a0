import { strict as assert } from "node:assert";
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { programOf, THIS_BUILD } from "./harness/bot-process.js";
import { check, count } from "./report.js";
import { loadHistory, MATCHES } from "./store/history.js";
import { inScratchFolder, onEachDatabase } from "./store/scratch.js";

const MOST_MEGABYTES = 200;

/** Samples, since the peak that the system reports includes the parent's memory at the fork. */
const METER = `
  let peak = 0;
  const sample = () => (peak = Math.max(peak, process.memoryUsage.rss()));
  setInterval(sample, 20).unref();
  process.on("exit", () => console.log(JSON.stringify({ peak: sample(), ...process.cpuUsage() })));`;

function measure(folder: string, url: string, words: readonly string[]): void {
  const start = performance.now();
  const { status, stdout } = spawnSync(
    process.execPath,
    ["--import", `data:text/javascript,${encodeURIComponent(METER)}`, programOf(THIS_BUILD), ...words],
    { cwd: folder, env: { DATABASE_URL: url }, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] },
  );
  assert.equal(status, 0);
  assert.ok(stdout.includes(`Finished matches: ${count(MATCHES)}.`));
  const { peak, user, system } = JSON.parse(stdout.slice(stdout.lastIndexOf("{")));
  const [megabytes, seconds, cpu] = [
    peak / 2 ** 20,
    (performance.now() - start) / 1e3,
    (user + system) / 1e6,
  ].map((figure) => figure.toFixed(0));
  check(
    `${words[0]} in under ${MOST_MEGABYTES} MB: ${megabytes}, in ${seconds} s (CPU ${cpu} s)`,
    Number(megabytes) < MOST_MEGABYTES,
  );
}

console.log(`Backups: ${count(MATCHES)} finished matches.`);
await onEachDatabase(({ name, url }) =>
  inScratchFolder(async (folder) => {
    console.log(name);
    await loadHistory(url);
    measure(folder, url, ["backup", "gato.backup"]);
    console.log(`  The file is ${(statSync(join(folder, "gato.backup")).size / 2 ** 20).toFixed(0)} MB.`);
    measure(folder, url, ["restore", "gato.backup", "--replace"]);
  }),
);
