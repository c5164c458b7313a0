import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { workerOf as workerFromSource } from "../src/base/worker-of.ts";
import { builtProgram } from "./build.js";

const SOURCE = new URL("../src/", import.meta.url).href;
// Built at import, so that no interaction spends its three seconds on it.
const BUILT = pathToFileURL(join(builtProgram(), "dist/src/")).href;

const built = (url) => String(url).replace(SOURCE, BUILT).replace(/\.ts$/, ".js");

/**
 * The tests' `workerOf`, by an alias in vitest.config.ts. Compiling the games again costs each thread a second,
 * so a thread that needs only Gato's own modules takes them from the run's build.
 */
export function workerOf(file, options) {
  const { workerData } = options;
  if (!Array.isArray(workerData) || !workerData.every((url) => String(url).startsWith(SOURCE)))
    return workerFromSource(file, options);
  return new Worker(new URL(built(file)), { execArgv: [], ...options, workerData: workerData.map(built) });
}
