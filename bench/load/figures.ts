import type { Build } from "../harness/bot-process.js";
import { printRow, quantile } from "../report.js";
import type { Measured } from "./venue.js";

/** What each part of the load is given. */
export interface Plan {
  /** This checkout's, then the one that it is measured beside. */
  readonly builds: readonly [Build, ...Build[]];
  readonly folder: string;
  readonly isQuick: boolean;
  /** Turns a second, while CPU is compared. */
  readonly rate: number;
}

export const USUAL_RATE = 100;
export const P99_LIMIT = 500;

const COLUMNS = [
  "build",
  "offered /s",
  "played",
  "median ms",
  "p99 ms",
  "turn p99 ms",
  "busy",
  "unanswered",
  "CPU ms a turn",
];

export const megabytes = (bytes: number): number => Math.round(bytes / 1e6);

/** Several runs as one. */
export function pooled(runs: readonly Measured[]): Measured {
  const sum = (of: (run: Measured) => number): number => runs.reduce((total, run) => total + of(run), 0);
  return {
    turns: runs.flatMap((run) => run.turns),
    latencies: runs.flatMap((run) => run.latencies),
    refusals: runs.flatMap((run) => run.refusals),
    busy: sum((run) => run.busy),
    unanswered: sum((run) => run.unanswered),
    offered: sum((run) => run.offered),
    cpuMilliseconds: sum((run) => run.cpuMilliseconds),
    ownCpuMilliseconds: sum((run) => run.ownCpuMilliseconds),
  };
}

export function cpuATurn({ cpuMilliseconds, turns }: Measured): number {
  return cpuMilliseconds / turns.length;
}

export function keptUp({ latencies, busy, unanswered, turns, offered }: Measured): boolean {
  return quantile(latencies, 0.99) < P99_LIMIT && busy + unanswered === 0 && turns.length >= 0.95 * offered;
}

export function printHead(): void {
  printRow(COLUMNS);
}

export function printRun({ name }: Build, rate: number, run: Measured): void {
  const times = [quantile(run.latencies, 0.5), quantile(run.latencies, 0.99), quantile(run.turns, 0.99)];
  const played = `${Math.round((100 * run.turns.length) / run.offered)}%`;
  printRow([
    name,
    rate,
    played,
    ...times.map(Math.round),
    run.busy,
    run.unanswered,
    cpuATurn(run).toFixed(2),
  ]);
}
