import { readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { negotiateLanguages } from "@fluent/langneg";
import { Junk, lineOffset, Message, parse, Term } from "@fluent/syntax";
import { StartupError } from "../base/startup-error.js";
import { isGarbled, readText, SAVE_AS_UTF8 } from "../base/text-file.js";

/** One of a host's Fluent files. */
export interface WordsFile {
  readonly path: string;
  readonly language: string;
  /** Absent for the sentences that belong to no game. */
  readonly game: string | undefined;
  readonly entries: readonly WordsEntry[];
}

export interface WordsEntry {
  readonly node: Message | Term;
  readonly source: string;
  readonly line: number;
}

export interface HostWords {
  readonly files: readonly WordsFile[];
  /** What in the folder is not used: each with its place, the cause and the cure. */
  readonly problems: readonly string[];
}

const MAX_FILES = 2000;
const MAX_KILOBYTES = 1024;
/** Notepad adds `.txt`, and Explorer then hides it. */
const EXTENSION = /\.ftl(?:\.txt)?$/i;
const TAG = /^[a-z]{2,3}(?:-[a-z]{4})?(?:-[a-z]{2}|-\d{3})?$/i;
const HOW_TO_NAME = "name it as in pl.ftl, pt-BR.ftl, pl/main.ftl or morris/pl.ftl";

class Unusable extends Error {}

export function baseOf(tag: string): string {
  return tag.replace(/-.*/, "");
}

function tagOf(name: string): string | undefined {
  const tag = name.replaceAll("_", "-");
  return TAG.test(tag) ? new Intl.Locale(tag).baseName : undefined;
}

/** The language and the game that a file's path names, in either order. */
function placeOf(relativePath: string, gameIds: readonly string[]): Pick<WordsFile, "language" | "game"> {
  if (!EXTENSION.test(relativePath)) throw new Unusable(`it is not a .ftl file: move it, or ${HOW_TO_NAME}`);
  const names = relativePath.replace(EXTENSION, "").toLowerCase().split(sep);
  const game = names.find((name) => gameIds.includes(name));
  const others = names.filter((name) => name !== game);
  const tagged = others.filter(tagOf);
  const named =
    tagged.findLast((name) => Intl.PluralRules.supportedLocalesOf(tagOf(name) ?? []).length > 0) ?? tagged[0];
  const language = named && tagOf(named);
  if (!language) throw new Unusable(`its path names no language: ${HOW_TO_NAME}`);
  const stray = names.slice(0, -1).find((name) => name !== game && name !== named);
  if (stray) throw new Unusable(`there is no game "${stray}": move it, or use one of ${gameIds.join(", ")}`);
  return { language, game };
}

function linesOf(lines: readonly number[]): string {
  const shown = lines.slice(0, 5).join(", ");
  return `line${lines.length > 1 ? "s" : ""} ${shown}${lines.length > 5 ? ` and ${lines.length - 5} more` : ""}`;
}

function entriesOf(path: string, problems: string[]): WordsEntry[] {
  // Fluent knows no line that ends in a lone CR.
  const text = readText(path).replace(/\r+\n?/g, "\n");
  if (text.trim() === "") throw new Unusable("it is empty: delete it, or write its sentences");
  const entries: WordsEntry[] = [];
  const garbled: number[] = [];
  for (const node of parse(text, { withSpans: true }).body) {
    if (!(node instanceof Message || node instanceof Term || node instanceof Junk)) continue;
    // A message's own span takes in the comment above it.
    const start =
      node instanceof Junk
        ? (node.span?.start ?? 0)
        : (node.id.span?.start ?? 0) - Number(node instanceof Term);
    const source = text.slice(start, node.span?.end);
    const line = lineOffset(text, start) + 1;
    if (isGarbled(source)) garbled.push(line + source.split("\n").findIndex(isGarbled));
    else if (node instanceof Junk) {
      const cause = node.annotations[0]?.message;
      problems.push(
        `${path}, line ${line}, is not used, since it is not Fluent (${cause}): write it as name = text, at the start of a line, with a } for each {.`,
      );
    } else entries.push({ node, source, line });
  }
  if (garbled.length > 0)
    problems.push(`${path}, ${linesOf(garbled)}, cannot be read as text: ${SAVE_AS_UTF8}.`);
  return entries;
}

/**
 * `pt-BR.ftl` is for all who read Portuguese. It stays a language of its own only beside a file that fits
 * them better (`es-419.ftl` beside `es.ftl`), or when it names itself, for a region that Gato does not speak for.
 */
function languageOf(tag: string, files: readonly WordsFile[], ownLocales: readonly string[]): string {
  const base = baseOf(tag);
  const staysApart = (file: WordsFile): boolean => {
    const rivals = files.filter((each) => each.game === file.game && baseOf(each.language) === base);
    const tags = rivals.map(({ language }) => language);
    const [best = tags[0]] = negotiateLanguages([base], tags, { strategy: "matching" });
    const namesItself = file.entries.some(({ node }) => node.id.name === "language-name");
    return best !== tag || (namesItself && !ownLocales.includes(tag));
  };
  return files.some((file) => file.language === tag && staysApart(file)) ? tag : base;
}

function pathsIn(folder: string): string[] {
  const found: string[] = [];
  const visit = (inside: string): void => {
    for (const name of readdirSync(join(folder, inside)).sort()) {
      if (name.startsWith(".")) continue;
      const path = join(inside, name);
      if (statSync(join(folder, path), { throwIfNoEntry: false })?.isDirectory()) visit(path);
      else if (found.push(path) > MAX_FILES) throw new Unusable(`it holds over ${MAX_FILES} files`);
    }
  };
  try {
    visit("");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new StartupError(
      `There is no folder of words that Gato can read at ${folder} (${code ?? message}). Correct its path, or leave it out.`,
    );
  }
  return found;
}

/** `ownLocales` are the Discord locales of Gato's own languages. */
export function readHostWords(
  folder: string,
  gameIds: readonly string[],
  ownLocales: readonly string[],
): HostWords {
  const problems: string[] = [];
  const files = pathsIn(folder).flatMap((relativePath): WordsFile[] => {
    const path = join(folder, relativePath);
    try {
      const place = placeOf(relativePath, gameIds);
      if (statSync(path).size > MAX_KILOBYTES * 1024)
        throw new Unusable(`it is over ${MAX_KILOBYTES} KB: split it`);
      return [{ path, ...place, entries: entriesOf(path, problems) }];
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (!(error instanceof Unusable) && !code) throw error;
      const cause = code ? `it cannot be read (${code}): let the user who runs Gato read it` : message;
      problems.push(`${path} is not used, since ${cause}.`);
      return [];
    }
  });
  return {
    files: files.map((file) => ({ ...file, language: languageOf(file.language, files, ownLocales) })),
    problems,
  };
}
