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
