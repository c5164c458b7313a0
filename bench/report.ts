const USUAL_WIDTH = 13;

export function printRow(cells: readonly (string | number)[], widths: readonly number[] = []): void {
  const padded = cells.map((cell, column) => String(cell).padEnd(widths[column] ?? USUAL_WIDTH));
  console.log(`  ${padded.join("").trimEnd()}`);
}

export function check(target: string, isMet: boolean): void {
  console.log(`  ${isMet ? "met" : "MISSED"}: ${target}`);
  if (!isMet) process.exitCode = 1;
}

export function count(amount: number): string {
  return amount.toLocaleString("en");
}

export function seeds(count: number): number[] {
  return Array.from({ length: count }, (_, seed) => seed);
}

/** `share` is from 0 (the least) to 1 (the greatest). */
export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.round(share * (values.length - 1))] ?? Number.NaN;
}

/** In milliseconds of CPU, which a busy machine distorts less than the clock. */
export function timed<Value>(work: () => Value): { readonly value: Value; readonly milliseconds: number } {
  const start = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(start);
  return { value, milliseconds: (user + system) / 1000 };
}

/** Student's t for 95% on both sides, by degrees of freedom from 1. Past the end, the last errs on the wide side. */
const STUDENTS_T = [12.71, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26];

/** The geometric mean of the ratios of paired repeats, with its 95% interval. */
export function ratioWithInterval(
  ours: readonly number[],
  theirs: readonly number[],
): { readonly ratio: number; readonly low: number; readonly high: number; readonly text: string } {
  const logs = ours.map((value, index) => Math.log(value / (theirs[index] ?? Number.NaN)));
  const mean = logs.reduce((sum, each) => sum + each, 0) / logs.length;
  const variance = logs.reduce((sum, each) => sum + (each - mean) ** 2, 0) / (logs.length - 1);
  const t = STUDENTS_T[Math.min(logs.length - 1, STUDENTS_T.length) - 1] ?? Number.NaN;
  const margin = t * Math.sqrt(variance / logs.length);
  const [ratio, low, high] = [Math.exp(mean), Math.exp(mean - margin), Math.exp(mean + margin)];
  return { ratio, low, high, text: `${ratio.toFixed(2)} (${low.toFixed(2)} to ${high.toFixed(2)})` };
}
