import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** Has a token's shape. Joined here so that secret scanners do not take it for a real one. */
export const TOKEN = [btoa("100000000000000001"), "Gabcde", "not-a-real-signature_0123456789ABCDEFG"].join(
  ".",
);

/** A folder with these files in it, removed when the test ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "gato-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
