import { parse } from "dotenv";
import { isGarbled } from "../base/text-file.js";

export interface Assignment {
  /** In upper case, with underscores. */
  readonly name: string;
  readonly value: string;
  readonly line: number;
  /** What an unquoted value was cut from at a `#`. It may be a comment, or more of the value. */
  readonly cutOff: string;
}

export interface EnvText {
  readonly assignments: readonly Assignment[];
  /** The first line that is neither blank, a comment nor an assignment whose bytes are text. */
  readonly unreadable: { readonly line: number; readonly isGarbled: boolean } | undefined;
}

/** One line, or an assignment whose quoted value runs over several. */
const STATEMENT = /^[\w \t]+= *(["'`])(?:(?!\1)[^\n])*\n(?:(?!\1)[\s\S])*\1[ \t]*$|^.+$/gm;
const COMMENT = /^(?:#|;|\/\/|$)/;
const SHELL_PREFIX = /^(?:(?:export|set)\s+|\$env:)/i;
/** Byte-order marks, zero-width characters and the DOS end-of-file mark. A joiner inside an emoji stays. */
const INVISIBLE = /(?!\u200d\p{Extended_Pictographic})\p{Cf}|\cZ/gu;

/** dotenv passes over what it cannot read, so it gets one statement at a time and none goes missing. */
export function parseEnvText(text: string): EnvText {
  const plain = text.replace(INVISIBLE, "").replace(/\r+\n|[\r\u2028\u2029]/g, "\n");
  const assignments: Assignment[] = [];
  let unreadable: EnvText["unreadable"];
  let line = 1;
  let counted = 0;
  for (const { 0: written, index } of plain.matchAll(STATEMENT)) {
    line += plain.slice(counted, index).split("\n").length - 1;
    counted = index;
    if (COMMENT.test(written.trim())) continue;
    const assignment = parseStatement(written);
    const garbled = isGarbled(assignment?.value ?? written);
    if (assignment && !garbled) assignments.push({ ...assignment, line });
    else unreadable ??= { line, isGarbled: garbled };
  }
  return { assignments, unreadable };
}

function parseStatement(written: string): Omit<Assignment, "line"> | undefined {
  // cmd's `echo "NAME=value"` keeps the quotes around the whole line.
  const statement = unquote(written.trim().replace(SHELL_PREFIX, ""));
  const [entry] = Object.entries(parse(statement));
  if (!entry) return undefined;
  const [name, value] = entry;
  return {
    name: name.toUpperCase().replace(/[-.]/g, "_"),
    // No setting holds a line break: dotenv made these from the `\n` or `\r` of a quoted Windows path.
    value: unquote(statement.includes("\n") ? value : value.replaceAll("\n", "\\n").replaceAll("\r", "\\r")),
    cutOff: /^[^=:]*[=:]\s*(?![\s"'`])[^#]*?(\s*#.*)$/.exec(statement)?.[1] ?? "",
  };
}

/** Takes off spaces and one pair of quotes, straight or curled by a word processor. */
export function unquote(text: string): string {
  const trimmed = text.trim();
  return /^(?:(["'])(.*)\1|[“”‘’](.*)[“”‘’])$/.test(trimmed) ? trimmed.slice(1, -1).trim() : trimmed;
}
