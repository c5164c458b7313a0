import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { StartupError } from "../../src/base/startup-error.js";
import { describeOnEachDatabase, freshDatabase } from "../support/databases.js";
import { ONE_SHARD, open } from "./support.js";

describeOnEachDatabase("a second copy", (kind) => {
  test("is refused while the first lives, and not once that is killed", async () => {
    const { url } = await freshDatabase(kind);
    const script = `
      const { openStore } = await import("./src/store/open.ts");
      globalThis.store = await openStore(process.env.URL, new Map(), console);
      await store.claim(${JSON.stringify(ONE_SHARD)});
      console.log("claimed");
      process.stdin.resume();`;
    const first = spawn(process.execPath, ["--import=tsx", "--input-type=module", "-e", script], {
      env: { ...process.env, URL: url },
    });
    onTestFinished(() => void first.kill("SIGKILL"));
    await once(first.stdout, "data");

    const second = await open(url);
    const refusal = await second.claim(ONE_SHARD).catch((error) => error);
    expect(refusal).toBeInstanceOf(StartupError);
    expect(refusal.message).toMatch(
      new RegExp(`^Another copy of Gato is running on the ${kind}.*Stop it first`),
    );
    first.kill("SIGKILL");
    await once(first, "exit");
    await second.claim(ONE_SHARD);
  });

  test("is refused only if the two would share a server", async () => {
    const { url } = await freshDatabase(kind);
    const [first, second, third] = [await open(url), await open(url), await open(url)];
    await first.claim({ count: 2, ids: [0] });
    await (await open((await freshDatabase(kind)).url)).claim({ count: 2, ids: [0] });
    await expect(second.claim({ count: 4, ids: [1, 2] })).rejects.toThrow("as shard 0 of 2");
    await third.claim({ count: 4, ids: [1, 3] });
    await first.close();
    await second.claim({ count: 2, ids: [0] });
  });
});
