import { readFileSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

export const SAVE_AS_UTF8 = "save the file as UTF-8";

/** Follows a byte-order mark, and otherwise reads UTF-8. */
export function readText(path: string | URL): string {
  return legacyHookDecode(readFileSync(path));
}

/** Bytes that are not UTF-8 become U+FFFD, and UTF-16 without its mark leaves a zero beside each letter. */
export function isGarbled(text: string): boolean {
  return text.includes("\ufffd") || text.includes("\0");
}
