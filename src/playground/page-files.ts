import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
  ".ttf": "font/ttf",
};

const FROM_PACKAGES: Record<string, string> = {
  "/marked.js": "marked",
  "/regular.ttf": "@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf",
  "/bold.ttf": "@expo-google-fonts/inter/700Bold/Inter_700Bold.ttf",
};

/** This file runs from src/playground under tsx, and from dist/src/playground once built. */
const ROOT = fileURLToPath(
  new URL(
    existsSync(new URL("../../assets/playground", import.meta.url)) ? "../.." : "../../..",
    import.meta.url,
  ),
);

/** The patterns allow no dot before the extension, so no path leaves these folders. */
function locate(path: string): string | undefined {
  const specifier = FROM_PACKAGES[path];
  if (specifier) return createRequire(import.meta.url).resolve(specifier);
  if (path === "/") return join(ROOT, "assets/playground/index.html");
  if (/^\/[a-z-]+\.(css|svg)$/.test(path)) return join(ROOT, "assets/playground", path);
  return /^\/(page|shared)\/[a-z-]+\.js$/.test(path) ? join(ROOT, "dist/browser", path) : undefined;
}

export function isPageBuilt(): boolean {
  return existsSync(join(ROOT, "dist/browser/page/main.js"));
}

export async function pageFile(path: string): Promise<{ contentType: string; bytes: Buffer } | undefined> {
  const file = locate(path);
  if (!file || !existsSync(file)) return undefined;
  return { contentType: CONTENT_TYPES[extname(file)] ?? "text/plain", bytes: await readFile(file) };
}

/** Lets the page load only from its own address, and run no inline script but its import map. */
export function contentSecurityPolicy(html: Buffer): string {
  // Browsers hash the script after turning CRLF into LF.
  const importMap =
    /<script type="importmap">([^<]*)</.exec(html.toString().replaceAll("\r\n", "\n"))?.[1] ?? "";
  const hash = createHash("sha256").update(importMap).digest("base64");
  return `default-src 'self'; script-src 'self' 'sha256-${hash}'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;
}
