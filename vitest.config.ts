import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  // So that a plug-in among the examples loads without a build.
  resolve: { alias: { "gato-bot/kit": fileURLToPath(new URL("src/kit/index.ts", import.meta.url)) } },
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["test/browser/**"],
    globalSetup: "test/scratch.ts",
    // Vitest would leave one core idle, and so run one file at a time on two.
    maxWorkers: availableParallelism(),
    // Generous on purpose: these only catch a hang. Speed is measured in bench/.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
