import { unescape as decodePercents } from "node:querystring";

const HIDDEN = "[hidden]";

/** The bot's id, a time and a signature. */
export const BOT_TOKEN = /\b[\w-]{22,40}\.[\w-]{6,7}\.[\w-]{27,}/;

/** Secrets known by their shape or their place. A first group, where there is one, is kept. */
const SECRET_SHAPES = [
  // An interaction's token, in its callback route or its webhook routes.
  /(\/(?:interactions|webhooks)\/\d+\/)[^\s/?"']+/g,
  // The same token alone: it begins with "interaction:" in base64.
  /()aW50ZXJhY3Rpb246[\w-]+/g,
  new RegExp(`()${BOT_TOKEN.source}`, "g"),
  // A password in a URL, before the host or in the query.
  /(:\/\/[^\s/:@]*:)\S+(?=@)/g,
  /([?&](?:ssl)?password=)[^\s&"']+/gi,
];

/** Replaces each of `secrets`, and whatever else looks like a token or a password. */
export function hideSecrets(text: string, secrets: readonly string[] = []): string {
  const plain = secrets.reduce((rest, secret) => (secret ? rest.replaceAll(secret, HIDDEN) : rest), text);
  return SECRET_SHAPES.reduce((rest, shape) => rest.replace(shape, `$1${HIDDEN}`), plain);
}

/** The passwords in a URL, even a malformed one, both as written and as the server receives them. */
export function passwordsIn(address = ""): string[] {
  const written = [/:\/\/[^/:]*:(.+)@/, /[?&]password=([^&]+)/].flatMap(
    (place) => place.exec(address)?.[1] ?? [],
  );
  return written.flatMap((password) => [password, decodePercents(password)]);
}

/** A message made fit to print outside the log. */
export function oneLine(message: string, secrets: readonly string[]): string {
  return hideSecrets(message, secrets).replace(/\s*\n\s*/g, " ");
}
