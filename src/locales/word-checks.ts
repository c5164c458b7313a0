import {
  type FunctionReference,
  Message,
  type MessageReference,
  type Pattern,
  parse,
  StringLiteral,
  Term,
  type TermReference,
  type TextElement,
  VariableReference,
  Visitor,
} from "@fluent/syntax";
import { FUNCTIONS } from "./fluent.js";
import type { WordsFile } from "./host-words.js";

/** One language of one phrasebook: Fluent source, or plain text by key. */
export type Source = string | Readonly<Record<string, string>>;

/** Keys that Gato looks for whether or not it has such a sentence itself. */
const OPEN_KEY = /^(?:alias-|option-|language-|command$)/;

/** All that a sentence needs from outside itself. */
class Needs extends Visitor {
  readonly facts = new Set<string>();
  readonly lists = new Set<string>();
  readonly functions = new Set<string>();
  readonly commands = new Set<string>();
  readonly sentences = new Set<string>();
  /** A line such as `  name = Mill`, which its indent has made a part of the sentence above. */
  swallowed: string | undefined;

  override visitVariableReference({ id }: VariableReference): void {
    this.facts.add(id.name);
  }

  override visitMessageReference({ id }: MessageReference): void {
    this.sentences.add(id.name);
  }

  override visitTermReference({ id }: TermReference): void {
    this.sentences.add(`-${id.name}`);
  }

  override visitTextElement({ value }: TextElement): void {
    this.swallowed ??= /\n\s*([a-z][a-z\d-]*) *=/.exec(value)?.[1];
  }

  override visitFunctionReference(node: FunctionReference): void {
    const [name, [first]] = [node.id.name, node.arguments.positional];
    this.functions.add(name);
    if (name === "COMMAND" && first instanceof StringLiteral) this.commands.add(first.value);
    if (["AND", "OR", "CODE", "COUNT"].includes(name) && first instanceof VariableReference)
      this.lists.add(first.id.name);
    this.genericVisit(node);
  }
}

function patternsOf({ id, value, attributes }: Message): [key: string, pattern: Pattern][] {
  const own: [string, Pattern][] = value ? [[id.name, value]] : [];
  return [...own, ...attributes.map((each): [string, Pattern] => [`${id.name}.${each.id.name}`, each.value])];
}

/** By key, what any of Gato's own sentences uses, and so what a host's may. */
function offeredBy(sources: readonly Source[]): Map<string, Needs> {
  const offered = new Map<string, Needs>();
  const needsOf = (key: string): Needs =>
    offered.get(key) ?? (offered.set(key, new Needs()).get(key) as Needs);
  for (const source of sources) {
    const texts = typeof source === "string" ? [] : Object.keys(source);
    const messages = typeof source === "string" ? parse(source, { withSpans: false }).body : [];
    for (const key of texts) needsOf(key);
    for (const [key, pattern] of messages.filter((node) => node instanceof Message).flatMap(patternsOf)) {
      needsOf(key).visit(pattern);
    }
  }
  return offered;
}

function faultOf(
  needs: Needs,
  own: Needs,
  isDefined: (id: string) => boolean,
  isCommand: (name: string) => boolean,
): string | undefined {
  const missing = (names: Set<string>, has: (name: string) => boolean) =>
    [...names].find((name) => !has(name));
  const fact = missing(needs.facts, (name) => own.facts.has(name));
  const known = [...own.facts].map((name) => `$${name}`).join(", ");
  if (fact) return `it has no $${fact}: ${known ? `use ${known}` : "take that out"}`;
  const list = missing(needs.lists, (name) => own.lists.has(name));
  if (list) return `$${list} is not a list: write { $${list} }`;
  const call = missing(needs.functions, (name) => FUNCTIONS.includes(name));
  if (call) return `there is no function ${call}: use one of ${FUNCTIONS.join(", ")}`;
  const command = missing(needs.commands, isCommand);
  if (command) return `there is no command "${command}": give its English name, without the slash`;
  const sentence = missing(needs.sentences, isDefined);
  return (
    sentence &&
    `your files do not define ${sentence}: define it, or write $${sentence} if it is a placeholder`
  );
}

/** The host's sentences that would never be shown as written. `sourcesOf` gives Gato's, shared or of a game. */
export function unusedSentences(
  files: readonly WordsFile[],
  sourcesOf: (game: string | undefined) => Source[],
): string[] {
  const games = [...new Set(files.map(({ game }) => game))];
  const offers = new Map(games.map((game) => [game, offeredBy(sourcesOf(game))]));
  return files.flatMap((file) => {
    const offered = offers.get(file.game) ?? new Map<string, Needs>();
    // Files of one language and game are read as one.
    const together = files
      .filter(({ language, game }) => language === file.language && game === file.game)
      .flatMap(({ path, entries }) =>
        entries.map((entry) => ({
          path,
          ...entry,
          id: `${entry.node instanceof Term ? "-" : ""}${entry.node.id.name}`,
        })),
      );
    const lastOf = new Map(together.map((entry) => [entry.id, entry]));
    const referred = new Needs();
    for (const { node } of together) referred.visit(node);

    return file.entries.flatMap(({ node, line }) => {
      if (node instanceof Term) return [];
      const place = `${file.path}, line ${line}`;
      const last = lastOf.get(node.id.name);
      if (last && last.node !== node) {
        return `${place}: ${node.id.name} is not used, since line ${last.line} of ${last.path} has it too: delete one.`;
      }
      return patternsOf(node).flatMap(([key, pattern]) => {
        const [needs, own] = [new Needs(), offered.get(key)];
        needs.visit(pattern);
        if (needs.swallowed && offered.has(needs.swallowed)) {
          return `${place}: ${needs.swallowed} is indented, which makes it a part of ${key}: start its line with it.`;
        }
        if (!own && (OPEN_KEY.test(key) || referred.sentences.has(node.id.name))) return [];
        if (!own) {
          return `${place}: ${key} is not used, since Gato has no such sentence: check its spelling, and put a game's sentences in a folder named after the game.`;
        }
        const fault = faultOf(
          needs,
          own,
          (id) => lastOf.has(id),
          (name) => offered.has(`command-${name}`),
        );
        return fault ? `${place}: ${key} gives way to Gato's own sentence, since ${fault}.` : [];
      });
    });
  });
}
