import { BOT_TOKEN } from "./secrets.js";

export const WHERE_TO_GET_A_TOKEN =
  "copy the token from Bot > Reset Token at https://discord.com/developers/applications";

const PLACEHOLDER =
  /(?:^|[^a-z])(?:your|paste|here|placeholder|replace|change.?me|todo)(?:$|[^a-z])|^your.*token|^(?:[<[{$].*|x{3,}|\.{3}|…)$/i;
const CLIENT_SECRET = /^(?=.*[a-z])(?=.*[A-Z])[\w-]{32}$/;
/** Looser than `BOT_TOKEN`, since Discord has changed the lengths of the parts before. */
const THREE_PARTS = /^[\w-]+\.[\w-]+\.[\w-]+$/;

/** Discord's docs show the token as an HTTP header, after the word `Bot`. */
export function withoutBotPrefix(token: string): string {
  return token.replace(/^Bot\s+/i, "");
}

export function isPlaceholder(token: string): boolean {
  return !BOT_TOKEN.test(token) && PLACEHOLDER.test(token);
}

/** What is plainly wrong with a token. A proxy or a stand-in may issue tokens of any shape. */
export function tokenMistake(token: string, apiUrl: string | undefined): string | undefined {
  if (isPlaceholder(token)) return "is still a placeholder";
  if (CLIENT_SECRET.test(token)) return "looks like the OAuth2 client secret, not the bot's token";
  if (/["'`“”‘’]/.test(token)) return "has a stray quote in it";
  if (/[^!-~]/.test(token)) return "has a space or another character in it that no token has";
  if (!isDiscord(apiUrl) || THREE_PARTS.test(token)) return undefined;
  if (/^\d{17,20}$/.test(token)) return "looks like the application id, not the bot's token";
  if (/^[\da-f]{64}$/.test(token)) return "looks like the public key, not the bot's token";
  return "is not a bot token, which is three runs of letters and digits joined by dots";
}

function isDiscord(apiUrl: string | undefined): boolean {
  return apiUrl === undefined || /(?:^|\.)discord(?:app)?\.com$/.test(new URL(apiUrl).hostname);
}
