import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { buildProgram } from "../program/spawn.js";

// The built files, since under tsx a worker is loaded in another way.
const { folder, remove } = buildProgram();
afterAll(remove);

test("ending workers at any moment of their start never takes the process down", () => {
  const script = join(folder, "end-workers.js");
  writeFileSync(
    script,
    `import { setTimeout as sleep } from "node:timers/promises";
    import { SearchPool } from "./dist/src/search/pool.js";
    for (let milliseconds = 40; milliseconds < 240; milliseconds += 2) {
      const pool = new SearchPool(() => {});
      await sleep(milliseconds);
      await pool.close();
    }`,
  );
  const { status, stderr } = spawnSync(process.execPath, [script], { encoding: "utf8" });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});
