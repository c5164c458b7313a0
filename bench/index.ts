import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { readParts } from "./flags.js";

const PARTS = [
  "pictures",
  "turn",
  "load",
  "journal",
  "records",
  "backup",
  "takeover",
  "league",
  "tournament",
  "sharing",
];

// Each part has a process of its own, so that none measures memory that another left behind.
for (const part of readParts("bench", Object.fromEntries(PARTS.map((name) => [name, name])))) {
  const script = fileURLToPath(new URL(`./${part}.ts`, import.meta.url));
  const { status } = spawnSync(process.execPath, [...process.execArgv, script], { stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
  console.log();
}
