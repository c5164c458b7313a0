import { Busboy } from "@fastify/busboy";
import type { Upload } from "./attachments.js";
import { ApiError } from "./errors.js";
import { LARGEST_UPLOAD } from "./interactions.js";

export interface Decoded {
  readonly body: unknown;
  readonly uploads: readonly Upload[];
}

function parseJson(json: string): unknown {
  try {
    return json === "" ? undefined : JSON.parse(json);
  } catch {
    throw new ApiError(50109);
  }
}

function splitParts(contentType: string, raw: Buffer): Promise<{ json: string; uploads: Upload[] }> {
  return new Promise((resolve, reject) => {
    const parts = { json: "", uploads: [] as Upload[] };
    const parser = new Busboy({ headers: { "content-type": contentType } });
    parser.on("field", (field, value) => {
      if (field === "payload_json") parts.json = value;
    });
    parser.on("file", (field, stream, filename) => {
      const chunks: Buffer[] = [];
      const slot = /^files\[(\d+)\]$/.exec(field)?.[1] ?? field;
      stream.on("data", (chunk: Buffer) => chunks.push(chunk));
      stream.on("end", () => parts.uploads.push({ slot, filename, bytes: Buffer.concat(chunks) }));
      stream.on("error", reject);
    });
    parser.on("finish", () => resolve(parts));
    parser.on("error", reject);
    parser.end(raw);
  });
}

/** Reads JSON, or multipart with `payload_json` and files. `raw` is absent when the request was too large. */
export async function decodeBody(contentType: string | undefined, raw: Buffer | undefined): Promise<Decoded> {
  if (!raw) throw new ApiError(40005);
  if (!contentType?.startsWith("multipart/form-data"))
    return { body: parseJson(raw.toString()), uploads: [] };
  const { json, uploads } = await splitParts(contentType, raw).catch(() => {
    throw new ApiError(50035, "broken multipart data");
  });
  if (uploads.some(({ bytes }) => bytes.length > LARGEST_UPLOAD)) throw new ApiError(40005);
  return { body: parseJson(json), uploads };
}
