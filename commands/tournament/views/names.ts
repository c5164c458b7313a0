import type { Words } from "../../../src/kit/words.js";
import type { Player, Tournament } from "../rules/tournament.js";

/** What the bundled font is known to draw: Latin, Vietnamese, Greek and Cyrillic. */
export const DRAWABLE = /[ -~¡-¬®-ſƠơƯưȘ-țΆΈ-ΊΌΎ-ΡΣ-ώЀ-џҐґẠ-ỹ]/u;
/** Of an average letter in a picture, in pixels, shrunk as far as stays legible. */
const LETTER_WIDTH = 13;
const LONGEST_WRITTEN = 24;

const graphemes = new Intl.Segmenter();

function cut(name: string, length: number): string {
  if (name.length <= length) return name;
  let kept = "";
  for (const { segment } of graphemes.segment(name)) {
    if (kept.length + segment.length >= length) break;
    kept += segment;
  }
  return `${kept.trimEnd()}…`;
}

function numbered(player: Player, words: Words): string {
  return words.say("tournament-player", { number: player + 1 });
}

/** Without the controls that could break a line or turn the rest of it round. Nothing if nothing would show. */
export function visibleText(typed: string): string | undefined {
  const text = typed.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, "").trim();
  return /^[\p{Default_Ignorable_Code_Point}\s\u2800]*$/u.test(text) ? undefined : text;
}

/** For a message, where it must not become Markdown, a mention or a link. */
export function escaped(visible: string): string {
  const text = visible.replace(/[\\*_~`|<>[\]#@:/-]/g, "\\$&");
  // Right-to-left text would otherwise swap places with the numbers beside it.
  return /[\u0590-\u08ff\ufb1d-\ufeff]/.test(text) ? `\u2068${text}\u2069` : text;
}

/** For a picture, `room` pixels wide. Ornaments that the font lacks are dropped. Nothing if it lacks a letter. */
export function drawable(typed: string, room: number): string | undefined {
  const characters = [...typed.normalize("NFKC")];
  const text = characters
    .filter((character) => DRAWABLE.test(character))
    .join("")
    .replace(/ +/g, " ")
    .trim();
  const losesLetter = characters.some((character) => /\p{L}/u.test(character) && !DRAWABLE.test(character));
  return losesLetter || !/[\p{L}\p{N}]/u.test(text) ? undefined : cut(text, Math.floor(room / LETTER_WIDTH));
}

/** As plain text. */
export function nameOf({ entrants }: Tournament, player: Player, words: Words): string {
  const name = visibleText(entrants[player]?.name ?? "");
  return name ? cut(name, LONGEST_WRITTEN) : numbered(player, words);
}

/** Names and not mentions, which many clients would show as unknown users. */
export function writtenName(tournament: Tournament, player: Player, words: Words): string {
  return escaped(nameOf(tournament, player, words));
}

export function drawnName({ entrants }: Tournament, player: Player, room: number, words: Words): string {
  return drawable(entrants[player]?.name ?? "", room) ?? numbered(player, words);
}

/** Sonneborn-Berger comes in quarters. */
export function pointsText(points: number): string {
  const fraction = ["", "¼", "½", "¾"][(points % 1) * 4];
  return points < 1 && fraction ? fraction : `${Math.floor(points)}${fraction}`;
}
