import { Worker, type WorkerOptions } from "node:worker_threads";

/** Runs the `.js` module at `file`, or its TypeScript source when Gato itself runs from source. */
export function workerOf(file: URL, options: WorkerOptions): Worker {
  if (!import.meta.url.endsWith(".ts")) return new Worker(file, { execArgv: [], ...options });
  // Node 20 applies no `--import` to a worker's own file.
  const source = JSON.stringify(file.href.replace(/\.js$/, ".ts"));
  const script = `import("tsx/esm/api").then(({ register }) => (register(), import(${source})))`;
  return new Worker(script, { execArgv: [], ...options, eval: true });
}
