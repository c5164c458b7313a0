// npm runs this after every install in a checkout, and before it packs. Plain JavaScript, since it must
// also run when `--omit=dev` or NODE_ENV=production has left out the compiler and tsx.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

if (existsSync("node_modules/typescript")) {
  process.exitCode = spawnSync("npm run build", { shell: true, stdio: "inherit" }).status ?? 1;
} else if (existsSync("dist/src/main.js")) {
  console.log("The compiler is not installed, so the build in dist/ stays as it is.");
} else {
  console.error('Gato cannot be built without its dev dependencies: run "npm ci --include=dev".');
  process.exitCode = 1;
}
