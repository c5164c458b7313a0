import {
  type CommandOption,
  type Named,
  nameOf,
  OptionType,
  type Runnable,
  runnablesOf,
} from "./commands.js";
import type { Snapshot, Values } from "./protocol.js";

/** Reads a typed line such as `/start tic-tac-toe level:hard`, in English or in the member's language. */

export interface Vocabulary extends Pick<Snapshot, "commands" | "people" | "roles" | "places"> {
  readonly locale: string;
}

export interface Argument {
  /** Absent for text that follows the command with no `name:` before it. */
  readonly option?: CommandOption;
  readonly text: string;
  /** Where `text` starts in the line. */
  readonly start: number;
}

export interface ParsedLine {
  readonly runnable: Runnable;
  /** The unnamed text first, even if empty, and then each named option. */
  readonly given: readonly Argument[];
}

/** One of the values that an option takes, where it takes only a few. */
export interface Candidate {
  readonly label: string;
  readonly spellings: readonly string[];
  readonly value: Values[string];
}

export function localName({ name, name_localizations }: Named, locale: string): string {
  return name_localizations?.[locale] ?? name;
}

/** `name` is the registered one, such as `start tic-tac-toe`. */
export function localCommandName(name: string, { commands, locale }: Vocabulary): string {
  const runnable = commands.flatMap((command) => runnablesOf(command)).find((each) => nameOf(each) === name);
  return runnable?.path.map((part) => localName(part, locale)).join(" ") ?? name;
}

/** Without case or accents, so that `dificil` finds `Difícil`. */
export function fold(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function isCalled(named: Named, word: string | undefined, locale: string): boolean {
  return (
    word !== undefined && [named.name, localName(named, locale)].some((name) => fold(name) === fold(word))
  );
}

export function candidatesOf(
  option: CommandOption,
  { people, roles, places, locale }: Vocabulary,
): Candidate[] | undefined {
  const mentionable = (sign: string, { id, name }: { id: string; name: string }): Candidate => ({
    label: sign + name,
    spellings: [name],
    value: { id },
  });
  if (option.type === OptionType.user) return people.map((person) => mentionable("@", person));
  if (option.type === OptionType.role) return roles.map((role) => mentionable("@", role));
  if (option.type === OptionType.channel) {
    return places.filter(({ kind }) => kind !== "private").map((place) => mentionable("#", place));
  }
  if (option.type === OptionType.boolean) {
    return [true, false].map((value) => ({ label: `${value}`, spellings: [value ? "yes" : "no"], value }));
  }
  if (!option.choices?.length) return undefined;
  return option.choices.map((choice) => ({
    label: localName(choice, locale),
    spellings: [`${choice.value}`, choice.name],
    value: choice.value,
  }));
}

export function readValue(
  option: CommandOption,
  text: string,
  vocabulary: Vocabulary,
): Values[string] | undefined {
  const trimmed = text.trim();
  if (trimmed === "") return undefined;
  const candidates = candidatesOf(option, vocabulary);
  if (candidates) {
    const isTyped = (spelling: string): boolean => fold(spelling) === fold(trimmed);
    return candidates.find(({ label, spellings }) => [label, ...spellings].some(isTyped))?.value;
  }
  if (option.type === OptionType.string) return trimmed;
  return /^-?\d+(\.\d+)?$/.test(trimmed) ? Number(trimmed) : undefined;
}

export function parseLine(line: string, { commands, locale }: Vocabulary): ParsedLine | undefined {
  const words = [...line.matchAll(/(?<=^\/|\s)\S+/g)];
  const runnable = commands
    .flatMap((command) => runnablesOf(command))
    .find(({ path }) => path.every((part, index) => isCalled(part, words[index]?.[0], locale)));
  if (!runnable) return undefined;
  const [firstAfter] = words.slice(runnable.path.length);
  const marks = words.slice(runnable.path.length).flatMap(({ 0: word, index }) => {
    const key = /^([^:]+):/.exec(word)?.[1] ?? "";
    const option = runnable.options.find((each) => isCalled(each, key, locale));
    return option ? [{ option, index, start: index + key.length + 1 }] : [];
  });
  const given = [{ option: undefined, start: firstAfter?.index ?? line.length }, ...marks].map(
    ({ option, start }, place) => ({ option, start, text: line.slice(start, marks[place]?.index) }),
  );
  return { runnable, given };
}

export function unnamedOptions({ runnable, given }: ParsedLine): CommandOption[] {
  return runnable.options.filter((option) => !given.some((argument) => argument.option === option));
}

/** Text without a name goes to the first option if it fits, or else to one that lists it as a choice. */
function optionFor(text: string, parsed: ParsedLine, vocabulary: Vocabulary): CommandOption | undefined {
  return unnamedOptions(parsed).find(
    (option) =>
      (option === parsed.runnable.options[0] || option.choices?.length) &&
      readValue(option, text, vocabulary) !== undefined,
  );
}

export interface ReadLine {
  readonly name: string;
  /** Every value that could be read. */
  readonly values: Values;
  /** Why the line cannot be sent. */
  readonly problem: string | undefined;
}

export function readLine(parsed: ParsedLine, vocabulary: Vocabulary): ReadLine {
  const called = (named: Named): string => localName(named, vocabulary.locale);
  const { runnable, given } = parsed;
  const values: Values = {};
  const problems: string[] = [];
  for (const { option: named, text } of given) {
    if (!named && text.trim() === "") continue;
    const option = named ?? optionFor(text, parsed, vocabulary);
    const value = option && readValue(option, text, vocabulary);
    if (!option) {
      const names = runnable.options.map((each) => `${called(each)}:`).join(" ");
      problems.push(
        `No option takes "${text.trim()}". ${names ? `Name one of ${names}` : "This command has none."}`,
      );
    } else if (option.name in values) problems.push(`"${called(option)}" is given twice. Keep one.`);
    else if (value !== undefined) values[option.name] = value;
    else {
      const listed = candidatesOf(option, vocabulary)?.map(({ label }) => label);
      const kind = option.type === OptionType.string ? "some text" : "a number";
      problems.push(`"${called(option)}" takes ${listed ? `one of ${listed.join(", ")}` : kind}.`);
    }
  }
  const missing = runnable.options.find((option) => option.required && !(option.name in values));
  if (missing) problems.push(`This command needs a value for "${called(missing)}".`);
  return { name: nameOf(runnable), values, problem: problems[0] };
}
