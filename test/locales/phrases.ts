/** Every leaf of a catalogue by its dotted key. Typed words are left out, as each language has its own. */
export function leavesOf(section, prefix = "") {
  return Object.entries(section).flatMap(([key, value]) => {
    if (key === "moveAliases") return [];
    return typeof value === "object" ? leavesOf(value, `${prefix}${key}.`) : [[prefix + key, value]];
  });
}

/** Serves as any argument: a number, a text, a list, or a record of those. It notes in `used` what gets read. */
function anyFact(name, used) {
  return new Proxy(["7", "9"], {
    get(list, key) {
      if (typeof key === "string" && !(key in list)) return anyFact(`${name}.${key}`, used);
      used.add(name);
      return key === Symbol.toPrimitive ? () => 7 : list[key];
    },
  });
}

function phraseOf(key, leaf) {
  if (typeof leaf === "string") return { key, text: leaf, facts: [] };
  if (key === "review.entry.ago") return { key, text: leaf(7, "day"), facts: [] };
  const used = new Set();
  const text = leaf(...Array.from({ length: leaf.length }, (_, index) => anyFact(`${index}`, used)));
  return { key, text, facts: [...used].sort() };
}

/** Every phrase written out, with the facts that it drew on. */
export function phrasesOf(catalogue) {
  return leavesOf(catalogue).map(([key, leaf]) => phraseOf(key, leaf));
}

export function matchesOf(pattern, text) {
  return [...text.matchAll(pattern)].map((match) => match[1]);
}
