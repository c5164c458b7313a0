// `npm run dev` runs this again on every change. Browsers cannot run TypeScript, so the playground's page
// is compiled first. Its type errors are printed, and do not stop the bot.
import { spawnSync } from "node:child_process";

spawnSync("tsc -p src/playground/page", { shell: true, stdio: "inherit" });
await import("../src/main.js");
