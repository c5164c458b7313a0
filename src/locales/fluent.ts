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

/** How one language writes commands. Each is given by its English name, and that of a subcommand. */
export interface CommandWriter {
  /** As it is typed: `/torneo crear`. */
  spelt(name: string, subcommand?: string): string;
  /** What Discord shows as a link, in each reader's own language. It needs the command's id. */
  mention(name: string, subcommand?: string): string | undefined;
  isOffered(name: string): boolean;
}

/** What a sentence may call: Gato's own, and Fluent's. */
export const FUNCTIONS = ["AND", "OR", "CODE", "COUNT", "COMMAND", "NUMBER", "DATETIME"];

/** A command that opens a code span. Discord shows no mention inside one, so it is taken out of the span. */
const COMMAND_IN_CODE = /`\{\s*COMMAND\(([^)]*)\)\s*\}(`| )/g;
/** Stands for a command that is not offered, until the sentence around it has been taken out. */
const LEFT_OUT = "\uFFFF";

function withoutLeftOut(text: string): string {
  const kept = text.split(/(?<=[.!?] |\n)/).filter((sentence) => !sentence.includes(LEFT_OUT));
  return kept.join("").trim();
}

/** A later source replaces an earlier one's messages. */
export function fluentSentences(
  sources: readonly string[],
  locale: string,
  commands?: CommandWriter,
): Sentences {
  let hasLeftOut = false;
  const named = ([name, subcommand]: readonly FluentValue[]): [string, string | undefined] => [
    String(name),
    typeof subcommand === "string" ? subcommand : undefined,
  ];
  const inCode: FluentFunction = (given, { more }) => {
    const [name, subcommand] = named(given);
    hasLeftOut ||= !commands?.isOffered(name);
    if (!commands?.isOffered(name)) return LEFT_OUT;
    const mention = commands.mention(name, subcommand);
    if (mention) return more ? `${mention} \`` : mention;
    return `\`${commands.spelt(name, subcommand)}${more ? " " : "`"}`;
  };
  const bundle = new FluentBundle(locale, {
    // Isolation marks would break mentions.
    useIsolating: false,
    functions: {
      AND: joining(locale, "conjunction"),
      OR: joining(locale, "disjunction"),
      CODE: ([list]) => new FluentList(itemsOf(list).map((item) => `\`${item}\``)),
      COUNT: ([list]) => new FluentNumber(itemsOf(list).length),
      COMMAND: (given) => commands?.spelt(...named(given)) ?? "",
      COMMAND_IN_CODE: inCode,
    },
  });
  for (const source of sources) {
    const text = source.replace(
      COMMAND_IN_CODE,
      (_, given, next) => `{ COMMAND_IN_CODE(${given}${next === " " ? ", more: 1" : ""}) }`,
    );
    bundle.addResource(new FluentResource(text), { allowOverrides: true });
  }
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
      hasLeftOut = false;
      const text = bundle.formatPattern(pattern, variablesOf(facts), errors);
      if (errors.length > 0) return undefined;
      return hasLeftOut ? withoutLeftOut(text) : text;
    },
  };
}

/** `{cell}` and `{ $cell }` both stand for the fact `cell`. Braces around anything else stay as they are. */
export function plainSentences(texts: Readonly<Record<string, string>>): Sentences {
  const has = (key: string): boolean => Object.hasOwn(texts, key);
  const filled = (text: string | undefined, facts: Facts = {}): string | undefined =>
    text?.replace(/\{\s*\$?(\w+)\s*\}/g, (whole, name) =>
      Object.hasOwn(facts, name) && facts[name] !== undefined ? [facts[name]].flat().join(", ") : whole,
    );
  return { has, say: (key, facts) => (has(key) ? filled(texts[key], facts) : undefined) };
}
