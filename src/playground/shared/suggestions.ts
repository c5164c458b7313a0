import {
  candidatesOf,
  fold,
  localName,
  type ParsedLine,
  parseLine,
  readLine,
  readValue,
  unnamedOptions,
  type Vocabulary,
} from "./command-line.js";
import { type CommandOption, type Described, nameOf, runnablesOf } from "./commands.js";
import type { Action } from "./protocol.js";

export interface Suggestion {
  readonly label: string;
  readonly detail: string;
  /** The whole line once this is taken. */
  readonly line: string;
}

export interface Offer {
  readonly heading: string;
  readonly suggestions: readonly Suggestion[];
  /** Where the bot has more to suggest: what to ask it, and the line that its values complete. */
  readonly live?: { readonly action: Action; readonly before: string };
}

function describe({ description, description_localizations }: Described, locale: string): string {
  return description_localizations?.[locale] ?? description;
}

function offerCommands(line: string, { commands, locale }: Vocabulary): Offer {
  const typed = fold(line.slice(1)).trim().split(/\s+/);
  const matches = commands
    .flatMap((command) => runnablesOf(command))
    .flatMap((runnable) => {
      const local = runnable.path.map((part) => localName(part, locale)).join(" ");
      const names = [fold(local), nameOf(runnable)];
      if (!names.some((name) => typed.every((word) => name.includes(word)))) return [];
      const detail = runnable.path.map((part) => describe(part, locale)).at(-1) ?? "";
      const isPrefix = names.some((name) => name.startsWith(typed.join(" ")));
      return [{ isPrefix, suggestion: { label: `/${local}`, detail, line: `/${local} ` } }];
    });
  const ranked = matches.toSorted((one, other) => Number(other.isPrefix) - Number(one.isPrefix));
  return { heading: "Commands", suggestions: ranked.map(({ suggestion }) => suggestion) };
}

function offerValues(
  option: CommandOption,
  before: string,
  text: string,
  parsed: ParsedLine,
  vocabulary: Vocabulary,
): Offer {
  const { locale } = vocabulary;
  const heading = `${localName(option, locale)}: ${describe(option, locale)}`;
  const typed = text.trimStart();
  if (option.autocomplete) {
    const { name, values } = readLine(parsed, vocabulary);
    const { [option.name]: _typed, ...others } = values;
    const action: Action = { kind: "autocomplete", name, values: { ...others, [option.name]: typed } };
    return { heading, suggestions: [], live: { action, before } };
  }
  const suggestions = (candidatesOf(option, vocabulary) ?? [])
    .filter(({ label, spellings }) => [label, ...spellings].some((each) => fold(each).includes(fold(typed))))
    .map(({ label, value }) => {
      // A choice's name may be a whole phrase, and its value is then easier to read back and to edit.
      const word = typeof value !== "object" && /[\s:]/.test(label) ? value : label;
      return { label, detail: "", line: `${before}${word} ` };
    });
  return { heading, suggestions };
}

/** What may come next at the end of a line that starts with a slash. */
export function offerFor(line: string, vocabulary: Vocabulary): Offer {
  const { locale } = vocabulary;
  const parsed = parseLine(line, vocabulary);
  const last = parsed?.given.at(-1);
  const lastWord = /\S*$/.exec(line)?.[0] ?? "";
  if (!parsed || !last || (!last.option && last.text === "" && lastWord !== ""))
    return offerCommands(line, vocabulary);

  const [first] = parsed.runnable.options;
  const current = last.option ?? (last.text !== "" || first?.required ? first : undefined);
  const isFirstWord = last.text.trimStart() === lastWord || line.length - lastWord.length < last.start;
  const values = current && offerValues(current, line.slice(0, last.start), last.text, parsed, vocabulary);
  if (values && isFirstWord && (last.option || first?.required || values.suggestions.length > 0))
    return values;

  const before = line.slice(0, line.length - lastWord.length);
  const unnamedText = parseLine(before, vocabulary)?.given[0]?.text ?? "";
  const isTaken = (option: CommandOption): boolean =>
    option === first && readValue(option, unnamedText, vocabulary) !== undefined;
  const suggestions = unnamedOptions(parsed)
    .filter((option) => !isTaken(option))
    .filter((option) =>
      [option.name, localName(option, locale)].some((name) => fold(name).startsWith(fold(lastWord))),
    )
    .map((option) => {
      const label = `${localName(option, locale)}:`;
      return { label, detail: describe(option, locale), line: before + label };
    });
  if (values && suggestions.length === 0 && lastWord !== "") return values;
  return {
    heading: suggestions.length > 0 ? "Add an option, or press Enter to send" : "Press Enter to send",
    suggestions,
  };
}
