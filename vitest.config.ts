import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const inCheckout = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      // So that a plug-in among the examples loads without a build.
      { find: "gato-bot/kit", replacement: inCheckout("src/kit/index.ts") },
      { find: /^.*\/worker-of\.js$/, replacement: inCheckout("test/built-workers.ts") },
      { find: /^.*\/lots\.js$/, replacement: inCheckout("test/seeded-lots.ts") },
    ],
  },
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["test/browser/**"],
    globalSetup: "test/scratch.ts",
    setupFiles: "test/real-timers.ts",
    // Whole-bot tests spend about half their time waiting, and Vitest would leave a core idle besides.
    maxWorkers: availableParallelism() + 2,
    // Loading discord.js and the games afresh for each file would take longer than the tests.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    // Generous on purpose: these only catch a hang. Speed is measured in bench/.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
