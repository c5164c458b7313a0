export interface Grammar {
  /** "a, b and c" */
  and(items: readonly string[]): string;
  /** "a, b or c" */
  or(items: readonly string[]): string;
  /** "1 mouse", "3 mice" */
  count(amount: number, one: string, other: string): string;
  /** Picks a form without printing the number. */
  plural(amount: number, one: string, other: string): string;
  number(amount: number): string;
  /** "3 hours ago" */
  ago(amount: number, unit: Intl.RelativeTimeFormatUnit): string;
}

function grammarOf(locale: string): Grammar {
  const conjunction = new Intl.ListFormat(locale, { type: "conjunction" });
  const disjunction = new Intl.ListFormat(locale, { type: "disjunction" });
  const plurals = new Intl.PluralRules(locale);
  const times = new Intl.RelativeTimeFormat(locale);
  const numbers = new Intl.NumberFormat(locale);
  // Intl files Portuguese zero under "one", but people say "0 vitórias".
  const plural = (amount: number, one: string, other: string): string =>
    amount !== 0 && plurals.select(amount) === "one" ? one : other;
  return {
    and: (items) => conjunction.format(items),
    or: (items) => disjunction.format(items),
    count: (amount, one, other) => `${numbers.format(amount)} ${plural(amount, one, other)}`,
    plural,
    number: (amount) => numbers.format(amount),
    ago: (amount, unit) => times.format(-amount, unit),
  };
}

export const english: Grammar = grammarOf("en-GB");
export const spanish: Grammar = grammarOf("es");
export const portuguese: Grammar = grammarOf("pt-BR");
