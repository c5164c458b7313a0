export interface Tally {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** A share from 0 to 1, with its 95% interval. */
export interface Estimate {
  readonly share: number;
  readonly low: number;
  readonly high: number;
}

const Z_95 = 1.96;

/** Wilson's interval, which stays honest near 0 and 1. Where a draw counts as half it errs on the wide side. */
export function estimate(successes: number, trials: number): Estimate {
  const share = successes / trials;
  const weight = Z_95 ** 2 / trials;
  const centre = (share + weight / 2) / (1 + weight);
  const margin = Math.sqrt(weight * share * (1 - share) + weight ** 2 / 4) / (1 + weight);
  return { share, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}

export function total(tallies: readonly Tally[]): Tally {
  const sum = (result: keyof Tally): number => tallies.reduce((count, tally) => count + tally[result], 0);
  return { wins: sum("wins"), draws: sum("draws"), losses: sum("losses") };
}

export function scoreOf({ wins, draws, losses }: Tally): Estimate {
  return estimate(wins + draws / 2, wins + draws + losses);
}

export function lossesOf({ wins, draws, losses }: Tally): Estimate {
  return estimate(losses, wins + draws + losses);
}

export function formatEstimate({ share, low, high }: Estimate): string {
  const percent = (value: number): string => (100 * value).toFixed(1);
  return `${percent(share)}% (${percent(low)}–${percent(high)})`;
}

export function formatTally({ wins, draws, losses }: Tally): string {
  return `${wins}-${draws}-${losses}`;
}
