import { parse } from "dotenv";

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
  /** Lines that are neither blank, a comment nor an assignment. */
  readonly unreadableLines: readonly number[];
}

/** One line, or an assignment whose quoted value runs over several. */
const STATEMENT = /^[\w \t]+= *(["'`])(?:(?!\1)[^\n])*\n(?:(?!\1)[\s\S])*\1[ \t]*$|^.+$/gm;
const COMMENT = /^(?:#|;|\/\/|$)/;
const SHELL_PREFIX = /^(?:(?:export|set)\s+|\$env:)/i;
/** Byte-order marks, zero-width characters and the DOS end-of-file mark. A joiner inside an emoji stays. */
const INVISIBLE = /(?!\u200d\p{Extended_Pictographic})\p{Cf}|\cZ/gu;

/** Reads UTF-8, UTF-16 and Windows-1252, which is all that Notepad and PowerShell write. */
export function decodeText(bytes: Buffer): string {
  const mark = bytes.toString("hex", 0, 2);
  if (mark === "fffe") return new TextDecoder("utf-16le").decode(bytes).replaceAll("\0", "");
  if (mark === "feff") return new TextDecoder("utf-16be").decode(bytes);
  // PowerShell's `>>` adds UTF-16 with no mark to a file of any encoding: without its zeros it is plain text.
  const narrow = bytes.filter((byte) => byte !== 0);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(narrow);
  } catch {
    return new TextDecoder("windows-1252").decode(narrow);
  }
}

/** dotenv passes over what it cannot read, so it gets one statement at a time and none goes missing. */
export function parseEnvText(text: string): EnvText {
  const plain = text.replace(INVISIBLE, "").replace(/\r+\n|[\r\u2028\u2029]/g, "\n");
  const assignments: Assignment[] = [];
  const unreadableLines: number[] = [];
  let line = 1;
  let counted = 0;
  for (const { 0: written, index } of plain.matchAll(STATEMENT)) {
    line += plain.slice(counted, index).split("\n").length - 1;
    counted = index;
    if (COMMENT.test(written.trim())) continue;
    const assignment = parseStatement(written);
    if (assignment) assignments.push({ ...assignment, line });
    else unreadableLines.push(line);
  }
  return { assignments, unreadableLines };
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
