import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdtempSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { inject } from "vitest";

const inCheckout = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** For a program in a process of its own, which the alias in vitest.config.ts does not reach. */
const SEEDED_LOTS = "let drawn = 0; export const drawSeed = () => ++drawn;";

function buildInto(folder) {
  for (const shared of ["node_modules", "assets"])
    symlinkSync(inCheckout(shared), join(folder, shared), "junction");
  copyFileSync(inCheckout("package.json"), join(folder, "package.json"));
  for (const [project, outDir] of [
    ["tsconfig.build.json", "dist"],
    ["src/playground/page", "dist/browser"],
  ]) {
    const options = ["-p", inCheckout(project), "--noCheck", "--declaration", "false"];
    const shell = process.platform === "win32";
    execFileSync("npx", ["tsc", ...options, "--outDir", join(folder, outDir)], {
      cwd: inCheckout(""),
      shell,
    });
  }
  execFileSync(process.execPath, ["scripts/copy-words.mjs", join(folder, "dist")], { cwd: inCheckout("") });
  writeFileSync(join(folder, "dist/src/hall/lots.js"), SEEDED_LOTS);
}

/**
 * A folder outside the checkout with the program in `dist/`: built, it starts much faster than under tsx.
 * The first test file that asks builds it for the whole run, so a run that needs none pays nothing.
 */
export function builtProgram() {
  const program = join(inject("scratch"), "program");
  if (existsSync(program)) return program;
  const draft = mkdtempSync(`${program}-`);
  buildInto(draft);
  try {
    renameSync(draft, program);
  } catch (error) {
    // Another file may have finished its own build first.
    if (!existsSync(program)) throw error;
  }
  return program;
}
