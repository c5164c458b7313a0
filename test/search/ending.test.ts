import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { builtProgram } from "../build.js";

// The built files, since under tsx a worker is loaded in another way.
const folder = builtProgram();

test("ending workers at any moment of their start never takes the process down", () => {
  const script = join(folder, "end-workers.js");
  const plugin = `module.exports = require("./dist/src/games/index.js").games.morris;`;
  writeFileSync(join(folder, "end-workers.cjs"), plugin);
  writeFileSync(
    script,
    `import { setTimeout as sleep } from "node:timers/promises";
    import { games } from "./dist/src/games/index.js";
    import { SearchPool } from "./dist/src/search/pool.js";
    const workerGames = [new URL("./end-workers.cjs", import.meta.url)];
    const job = { kind: "move", game: "morris", position: games.morris.setup(), level: "easy", seed: 1 };
    for (let milliseconds = 20; milliseconds < 140; milliseconds += 8) {
      const pool = new SearchPool({ games: new Map(), workerGames, onFailure: console.error });
      pool.run(job, { memberId: "1" });
      await sleep(milliseconds);
      await pool.close();
    }`,
  );
  const { status, stderr } = spawnSync(process.execPath, ["--no-warnings", script], { encoding: "utf8" });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});
