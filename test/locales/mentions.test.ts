import { expect, test } from "vitest";
import { catalogueOf } from "../../src/gato.js";
import { Catalogue } from "../../src/locales/catalogue.js";
import { fluentSentences } from "../../src/locales/fluent.js";

test("a command is a mention by its registered English name once its id is known, and spelt out before", () => {
  const catalogue = catalogueOf({ prefix: "gato-" });
  const say = () => catalogue.in("es").say("refusal-no-match");
  expect(say()).toContain("`/gato-jugar`");
  catalogue.commandIds.set("gato-start", "17");
  expect(say()).toContain(" </gato-start:17> ");
  expect(say()).not.toContain("`");
});

test("what follows a command stays in code, and a subcommand is part of the mention", () => {
  const source = 'a = Type `{ COMMAND("move") } b2`, or `{ COMMAND("settings", "me") }`.';
  const writer = { isOffered: () => true, mention: (...names) => `</${names.join(" ").trim()}:1>` };
  expect(fluentSentences([source], "en", writer).say("a")).toBe("Type </move:1> `b2`, or </settings me:1>.");
});

test("a sentence that points to a command that is not offered is left out", () => {
  const words = new Catalogue({ commands: ["move"] }).in("en");
  expect(words.say("refusal-no-match")).toBe("There is no match in this channel.");
  expect(words.mention("start")).toBeUndefined();
});
