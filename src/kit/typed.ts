import type { Move, Position } from "../engine/game.js";
import { bareText, inLatin, MAX_TEXT_LENGTH, readCells, splitPosition } from "../engine/notation.js";
import type { Result } from "../engine/result.js";
import type { PlayableGame } from "./view.js";
import { sideWords, type Words } from "./words.js";

/** A game's words in every language, the member's own first. */
export type Languages = readonly Words[];

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
/** Words cannot list their keys, so an alias is for a legal move or for one of these, such as `nw`. */
const SHORT_NOTATIONS = LETTERS.flatMap((first) => [first, ...LETTERS.map((second) => first + second)]);
const shortNotations = new WeakMap<Words, string[]>();
/** Labelling more moves than this in every language is worth it only for text that begins with one. */
const MANY_MOVES = 300;

function listed(words: Words, key: string): string[] {
  return words.has(key) ? words.say(key).split(",").map(bareText).filter(Boolean) : [];
}

/** `north-west`, `north west` and `N.W.` are each one word. */
function asOneWord(text: string): string {
  return bareText(text).replace(/[ .-]/g, "");
}

function isAlias(words: Words, notation: string, text: string): boolean {
  return listed(words, `alias-${notation}`).some((alias) => asOneWord(alias) === asOneWord(text));
}

function onlyOne(meanings: readonly string[]): string | undefined {
  return new Set(meanings).size === 1 ? meanings[0] : undefined;
}

/** What the member's language means by it, or else what all the others agree on: `no` is two directions. */
function agreed([own, ...others]: Languages, meanings: (words: Words) => string[]): string | undefined {
  const inOwn = own ? meanings(own) : [];
  return onlyOne(inOwn.length > 0 ? inOwn : others.flatMap(meanings));
}

/** Matches any of the words under `key`, the longest first. A lone letter may be a column, so a cell must follow it. */
function anyWord(languages: Languages, key: string, afterLoneLetter = ""): string {
  const words = [...new Set(languages.flatMap((each) => listed(each, key)))];
  const patterns = words
    .sort((one, other) => other.length - one.length)
    .map((word) => word.replace(/[^\p{L} ]/gu, ".") + (/^[a-z]$/.test(word) ? afterLoneLetter : ""));
  return `(?:${patterns.join("|") || "(?!)"})`;
}

/** `from a1 to a2` as `a1 a2`. Any other order keeps its words, and so is refused. */
function withoutJoiningWords(position: Position, text: string, languages: Languages): string {
  const beforeCell = "(?= [\\p{L}(])";
  const to = anyWord(languages, "typed-to", beforeCell);
  const joined = text.replace(new RegExp(`(?<=[\\p{L}\\d),]) ${to} `, "gu"), " ");
  const fromFirst = joined.replace(new RegExp(`^${anyWord(languages, "typed-from", beforeCell)} `, "u"), "");
  const cells = readCells(position.rows, fromFirst);
  if (!cells.ok ? cells.reason === "off-board" : cells.value.length > 1) return fromFirst;
  const destination = text.replace(new RegExp(`^${to} `, "u"), "");
  const route = readCells(position.rows, destination);
  return route.ok && route.value.length > 1 ? text : destination;
}

function shortNotationsIn(words: Words): string[] {
  const known = shortNotations.get(words) ?? SHORT_NOTATIONS.filter((each) => words.has(`alias-${each}`));
  shortNotations.set(words, known);
  return known;
}

/** What to hand to `parseMove`: an alias, a suggestion's label and joining words are turned into notation. */
export function typedMove(
  game: PlayableGame,
  position: Position,
  text: string,
  languages: Languages,
): string {
  if (text.length > MAX_TEXT_LENGTH) return text;
  const moves = game.moves(position);
  if (moves.includes(text)) return text;
  const read = (word: string): Move | undefined => {
    const move = game.parseMove(position, word, languages);
    return move.ok ? move.value : undefined;
  };
  // All that follows works in lower case, and so would take one move for another.
  if (game.caseCounts) return read(text) ?? text;
  const meant = (word: string): string | undefined => {
    const aliases = (words: Words): string[] =>
      [...shortNotationsIn(words), ...moves].filter((notation) => isAlias(words, notation, word));
    const own = agreed(languages.slice(0, 1), aliases);
    return own ?? read(word) ?? agreed(languages, aliases);
  };
  const bare = bareText(text);
  const labelled = (words: Words): string[] =>
    game.view
      .suggestions(position, words)
      .flatMap(({ move, label }) => (bareText(label) === bare ? [move] : []));
  const mayBeLabel = moves.length <= MANY_MOVES || moves.some((move) => bare.startsWith(`${move} `));
  const plain = meant(bare) ?? (mayBeLabel ? agreed(languages, labelled) : undefined);
  if (plain) return plain;
  const joined = withoutJoiningWords(position, bare, languages);
  return (joined === bare ? undefined : meant(joined)) ?? inLatin(joined);
}

/** The move that a member means, or why there is none. */
export function readTypedMove(
  game: PlayableGame,
  position: Position,
  text: string,
  languages: Languages,
): Result<Move> {
  return game.parseMove(position, typedMove(game, position, text, languages), languages);
}

/** What to hand to `parsePosition`: the side to move may be named in any language. */
export function typedPosition(game: PlayableGame, text: string, languages: Languages): string {
  if (text.length > MAX_TEXT_LENGTH) return text;
  const { board, side: typed } = splitPosition(text);
  if (game.sides.includes(typed)) return text;
  const side = agreed(languages, (words) =>
    game.sides.filter((each) => {
      const { name, toMove } = sideWords(words, each);
      return [name, toMove].map(bareText).includes(typed) || isAlias(words, each, typed);
    }),
  );
  return side ? `${board} ${side}` : text;
}

/** What to hand to `parseOptions` for a text option: a list of numbers loses its `and`. */
export function typedOption(text: string, languages: Languages): string {
  if (text.length > MAX_TEXT_LENGTH) return text;
  const bare = bareText(text);
  const list = bare.replace(new RegExp(`(?<=\\d),? ${anyWord(languages, "typed-and")} (?=\\d)`, "gu"), ", ");
  return list === bare ? text : list;
}
