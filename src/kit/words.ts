/** What a sentence may name. A truth value arrives in it as `yes` or `no`. */
export type Facts = Readonly<
  Record<string, string | number | boolean | readonly (string | number)[] | undefined>
>;

/** One language's sentences. What it lacks comes in English. */
export interface Words {
  readonly language: string;
  /** `key` is a Fluent message, or `message.attribute`. Facts stay text: they are never read as a sentence. */
  say(key: string, facts?: Facts): string;
  has(key: string): boolean;
}

/**
 * Sentences by language: a folder of Fluent files (`en.ftl`, `es.ftl`), or for each language either Fluent
 * source or plain text by key.
 */
export type Phrasebook = URL | Readonly<Record<string, string | Readonly<Record<string, string>>>>;

export interface SideWords {
  /** "Cat" */
  readonly name: string;
  /** "The cat's turn". Short: it is drawn in the picture. */
  readonly toMove: string;
  /** "The cat wins". Short: it is drawn in the picture. */
  readonly wins: string;
  /** The line on how to play this side, shown on the first board. */
  readonly howToPlay: string;
}

/** Every board names its sides several times. */
const knownSides = new WeakMap<Words, Map<string, SideWords>>();

/** `words` are a game's. One that has none for its sides gets the shared ones, with each side's id as its name. */
export function sideWords(words: Words, side: string): SideWords {
  const known = knownSides.get(words) ?? new Map<string, SideWords>();
  if (!known.has(side)) knownSides.set(words, known.set(side, saySide(words, side)));
  return known.get(side) as SideWords;
}

function saySide(words: Words, side: string): SideWords {
  const name = words.say("side-name", { side, name: side.charAt(0).toUpperCase() + side.slice(1) });
  return {
    name,
    toMove: words.say("side-to-move", { side, name }),
    wins: words.say("side-wins", { side, name }),
    // It is not kept with the rest, since it mentions commands, whose ids are learnt later.
    get howToPlay() {
      return words.say("side-how-to-play", { side, name, summary: words.say("summary").replace(/\.$/, "") });
    },
  };
}

/** `words` are a game's. An option that has none goes by its own name. `title` is the name as a label. */
export function optionWords(
  words: Words,
  option: string,
): { readonly name: string; readonly title: string; readonly description: string } {
  const or = (key: string): string => (words.has(key) ? words.say(key) : option);
  const name = or(`option-${option}`);
  const title = name.charAt(0).toUpperCase() + name.slice(1).replace(/[-_]/g, " ");
  return { name, title, description: or(`option-${option}.description`) };
}
