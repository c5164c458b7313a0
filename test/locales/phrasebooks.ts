import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse, Visitor } from "@fluent/syntax";

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((file) => join(folder, file).replaceAll("\\", "/"));
const files = [...filesIn("src"), ...filesIn("commands")];

export const FOLDERS = files.filter((file) => file.endsWith("/en.ftl")).map(dirname);
export const SOURCES = files
  .filter((file) => file.endsWith(".ts"))
  .map((file) => ({ file, text: readFileSync(file, "utf8") }));
export const isGames = (folder) => folder.startsWith("src/games/");

class Survey extends Visitor {
  facts = new Set();
  commands = new Set();
  functions = new Set();
  selects = [];

  visitVariableReference({ id }) {
    this.facts.add(id.name);
  }

  visitFunctionReference(node) {
    this.functions.add(node.id.name);
    if (node.id.name === "COMMAND") this.commands.add(node.arguments.positional[0].value);
    this.genericVisit(node);
  }

  visitSelectExpression(node) {
    this.selects.push(node.variants.map(({ key }) => key.name ?? key.value));
    this.genericVisit(node);
  }
}

/** Every text that a pattern can give, with each placeholder as one character. */
function textsOf({ elements }) {
  return elements.reduce(
    (texts, { value, expression }) => {
      const forms = expression?.variants?.flatMap((variant) => textsOf(variant.value));
      const literal = expression?.id?.name === "COMMAND" ? "/7" : (expression?.value ?? "7");
      return texts.flatMap((text) => (forms ?? [value ?? literal]).map((form) => text + form));
    },
    [""],
  );
}

function sentenceOf(folder, key, pattern) {
  const survey = new Survey();
  survey.visit(pattern);
  const [facts, commands, functions] = [survey.facts, survey.commands, survey.functions].map((names) =>
    [...names].sort(),
  );
  return { folder, key, facts, commands, functions, selects: survey.selects, texts: textsOf(pattern) };
}

/** A language's sentences in every folder, and whatever in its files is not Fluent. */
export function sentencesIn(language) {
  const entries = FOLDERS.filter((folder) => files.includes(`${folder}/${language}.ftl`)).flatMap((folder) =>
    parse(readFileSync(`${folder}/${language}.ftl`, "utf8"), { withSpans: false }).body.map((entry) => ({
      folder,
      ...entry,
    })),
  );
  const sentences = entries
    .filter(({ type }) => type === "Message")
    .flatMap(({ folder, id, value, attributes }) => [
      ...(value ? [sentenceOf(folder, id.name, value)] : []),
      ...attributes.map((attribute) =>
        sentenceOf(folder, `${id.name}.${attribute.id.name}`, attribute.value),
      ),
    ]);
  return {
    sentences,
    junk: entries.filter(({ type }) => type === "Junk").map(({ folder, content }) => `${folder}: ${content}`),
  };
}
