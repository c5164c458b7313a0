import {
  FluentBundle,
  type FluentFunction,
  FluentNumber,
  FluentResource,
  FluentType,
  type FluentValue,
  type FluentVariable,
} from "@fluent/bundle";
import type { Facts } from "../kit/words.js";

/** Some sentences of one language. It gives nothing for a key that it lacks or cannot fill in. */
export interface Sentences {
  has(key: string): boolean;
  say(key: string, facts?: Facts): string | undefined;
}

class FluentList extends FluentType<readonly string[]> {
  toString(): string {
    return this.value.join(" ");
  }
}

type Pattern = Parameters<FluentBundle["formatPattern"]>[0];

/** Every language of Discord's writes it in the same digits, and `Intl` would cost more than the whole sentence. */
class SmallCount extends FluentNumber {
  override toString(): string {
    return String(this.value);
  }
}

function itemsOf(value: FluentValue | undefined): readonly string[] {
  if (value instanceof FluentList) return value.value;
  throw new TypeError("That fact is not a list.");
}

function variablesOf(facts: Facts = {}): Record<string, FluentVariable> {
  const variables: Record<string, FluentVariable> = {};
  for (const [name, fact] of Object.entries(facts)) {
    if (typeof fact === "boolean") variables[name] = fact ? "yes" : "no";
    else if (typeof fact === "object") variables[name] = new FluentList(Array.from(fact ?? [], String));
    else if (Number.isInteger(fact) && Math.abs(Number(fact)) < 1000)
      variables[name] = new SmallCount(Number(fact));
    else if (fact !== undefined) variables[name] = fact;
  }
  return variables;
}

function joining(locale: string, type: Intl.ListFormatType): FluentFunction {
  let format: Intl.ListFormat | undefined;
  return ([list]) => {
    format ??= new Intl.ListFormat(locale, { type });
    return format.format(itemsOf(list));
  };
}

/** A later source replaces an earlier one's messages. `command` gives a command's name as it is registered. */
export function fluentSentences(
  sources: readonly string[],
  locale: string,
  command: (name: string) => string,
): Sentences {
  const bundle = new FluentBundle(locale, {
    // Isolation marks would break mentions.
    useIsolating: false,
    functions: {
      AND: joining(locale, "conjunction"),
      OR: joining(locale, "disjunction"),
      CODE: ([list]) => new FluentList(itemsOf(list).map((item) => `\`${item}\``)),
      COUNT: ([list]) => new FluentNumber(itemsOf(list).length),
      COMMAND: ([name]) => `/${command(String(name))}`,
    },
  });
  for (const source of sources) bundle.addResource(new FluentResource(source), { allowOverrides: true });
  const patterns = new Map<string, Pattern | undefined>();
  const patternOf = (key: string): Pattern | undefined => {
    if (!patterns.has(key)) {
      const [id = "", attribute] = key.split(".");
      const message = bundle.getMessage(id);
      patterns.set(key, (attribute ? message?.attributes[attribute] : message?.value) ?? undefined);
    }
    return patterns.get(key);
  };
  return {
    has: (key) => patternOf(key) !== undefined,
    say(key, facts) {
      const pattern = patternOf(key);
      if (pattern === undefined || typeof pattern === "string") return pattern;
      const errors: Error[] = [];
      const text = bundle.formatPattern(pattern, variablesOf(facts), errors);
      return errors.length === 0 ? text : undefined;
    },
  };
}

export function plainSentences(texts: Readonly<Record<string, string>>): Sentences {
  const has = (key: string): boolean => Object.hasOwn(texts, key);
  return { has, say: (key) => (has(key) ? texts[key] : undefined) };
}
