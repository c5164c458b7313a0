import { createReadStream, createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline as pipe } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { z } from "zod";
import { StartupError } from "../base/startup-error.js";
import { causeOf } from "./failures.js";

// A backup is gzipped text, one JSON value a line: a header, then batches of rows. Every later release must
// read this. The checksum at gzip's end finds a file that is damaged or cut short.

const header = z.object({ gato: z.literal("backup"), format: z.number().int().positive() });
const batch = z.object({
  table: z.string(),
  rows: z.array(z.record(z.string(), z.union([z.string(), z.number(), z.null()]))).nonempty(),
});

export type Batch = z.infer<typeof batch>;

/** The file appears whole or not at all, and only its owner may read it. */
export async function writeBackup(
  path: string,
  format: number,
  batches: AsyncIterable<Batch>,
  signal?: AbortSignal,
): Promise<void> {
  async function* lines(): AsyncGenerator<string> {
    yield `${JSON.stringify({ gato: "backup", format })}\n`;
    for await (const each of batches) yield `${JSON.stringify(each)}\n`;
  }
  const partial = `${path}.${process.pid}.partial`;
  try {
    const file = createWriteStream(partial, { mode: 0o600, flush: true });
    await pipeline(lines, createGzip(), file, { signal });
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true }).catch(() => {});
  }
}

/** Not `readline`, which reads a thousand lines ahead. */
async function* linesOf(path: string): AsyncGenerator<string> {
  let rest = "";
  for await (const text of pipe(createReadStream(path), createGunzip(), () => {}).setEncoding("utf8")) {
    const lines = (text as string).split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    yield* lines;
  }
  if (rest !== "") throw new Error("its last line is cut short");
}

/** The stored format of the database that the backup was taken from. */
export async function formatOfBackup(path: string): Promise<number> {
  try {
    for await (const line of linesOf(path)) return header.parse(JSON.parse(line)).format;
  } catch (error) {
    if (error instanceof Error && "syscall" in error)
      throw new StartupError(`Cannot read ${path}: ${causeOf(error)}. Give the path of a backup.`);
  }
  throw new StartupError(
    `${path} is not a file that gato backup wrote, or it is damaged. Use another backup.`,
  );
}

export function damaged(path: string, cause: string): StartupError {
  return new StartupError(`${path} is damaged (${cause}), so nothing was restored. Use another backup.`);
}

export async function* readBackup(path: string): AsyncGenerator<Batch> {
  try {
    const lines = linesOf(path);
    await lines.next();
    for await (const line of lines) yield batch.parse(JSON.parse(line));
  } catch (error) {
    const isGarbled = error instanceof SyntaxError || error instanceof z.ZodError;
    throw damaged(path, isGarbled ? "a line cannot be read" : causeOf(error));
  }
}
