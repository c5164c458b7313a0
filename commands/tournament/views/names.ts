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

/** As plain text, without the controls that could break a line or turn the rest of it round. */
export function nameOf({ entrants }: Tournament, player: Player, words: Words): string {
  const name = entrants[player]?.name?.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, "").trim() ?? "";
  const isBlank = /^[\p{Default_Ignorable_Code_Point}\s\u2800]*$/u.test(name);
  return isBlank ? numbered(player, words) : cut(name, LONGEST_WRITTEN);
}

/** For a message. Names and not mentions, which many clients would show as unknown users. */
export function writtenName(tournament: Tournament, player: Player, words: Words): string {
  const text = nameOf(tournament, player, words).replace(/[\\*_~`|<>[\]#@:-]/g, "\\$&");
  // A right-to-left name would otherwise swap places with the numbers beside it.
  return /[\u0590-\u08ff\ufb1d-\ufeff]/.test(text) ? `\u2068${text}\u2069` : text;
}

/** For a picture. Ornaments that the font lacks are dropped; if it lacks a letter, the number stands in. */
export function drawnName({ entrants }: Tournament, player: Player, room: number, words: Words): string {
  const characters = [...(entrants[player]?.name ?? "").normalize("NFKC")];
  const drawable = characters.filter((character) => DRAWABLE.test(character)).join("");
  const losesLetter = characters.some((character) => /\p{L}/u.test(character) && !DRAWABLE.test(character));
  const name = drawable.replace(/ +/g, " ").trim();
  return losesLetter || !/[\p{L}\p{N}]/u.test(name)
    ? numbered(player, words)
    : cut(name, Math.floor(room / LETTER_WIDTH));
}

export function pointsText(points: number): string {
  return points === 0.5 ? "½" : `${Math.floor(points)}${points % 1 ? "½" : ""}`;
}
