import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Vitest's global set-up: a folder that the files of one run share, and that each run finds empty. */
export default function setUp(project) {
  const root = mkdtempSync(join(tmpdir(), "gato-tests-"));
  const renew = () => project.provide("scratch", mkdtempSync(join(root, "run-")));
  renew();
  project.onTestsRerun(renew);
  return () => rmSync(root, { recursive: true, force: true });
}
