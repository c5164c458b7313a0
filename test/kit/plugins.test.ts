import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test, vi } from "vitest";
import { StartupError } from "../../src/base/startup-error.js";
import { hosted } from "../../src/kit/hosting.js";
import { loadPlugins, pluginUrl } from "../../src/kit/plugins.js";
import { builtProgram } from "../build.js";

const folder = mkdtempSync(join(tmpdir(), "gato-plugins-"));
afterAll(() => rmSync(folder, { recursive: true }));

function write(path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

const gameWith = (changes) => `
  import { defineGame } from "${new URL("../../src/kit/index.ts", import.meta.url)}";
  import { COUNTDOWN } from "${new URL("./countdown.js", import.meta.url)}";
  export default defineGame({ ...COUNTDOWN, ...${JSON.stringify(changes)} });`;

write("my games/one.mjs", gameWith({ id: "one" }));
write("packed/package.json", JSON.stringify({ main: "game.mjs" }));
write("packed/game.mjs", gameWith({ id: "packed" }));
write(
  "node_modules/@games/two/package.json",
  JSON.stringify({ exports: { ".": { types: "./no.d.ts", import: "./two.mjs" } } }),
);
write("node_modules/@games/two/two.mjs", `export { default } from "../../../two.mjs";`);
write("two.mjs", gameWith({ id: "two" }));
write("wide.mjs", gameWith({ start: `${"K".repeat(13)} x` }));
write(
  "typed.ts",
  `import { defineGame, type GameDefinition } from "${pathToFileURL(join(builtProgram(), "dist/src/kit/index.js"))}";
   import { COUNTDOWN } from "${new URL("./countdown.js", import.meta.url)}";
   const definition: GameDefinition = { ...COUNTDOWN, id: "typed" };
   export default defineGame(definition);`,
);
write("broken.ts", "const side: = 1;");
write("bare.mjs", `export { COUNTDOWN as default } from "${new URL("./countdown.js", import.meta.url)}";`);
write("empty.mjs", "export const game = 1;");
write("throws.mjs", `throw new Error("No board today.\\nSecond line");`);

test("loads a file and a package's folder, and gives the URL for workers", async () => {
  const plugins = await loadPlugins(["my games/one.mjs", "./packed"], folder);
  expect(plugins.map(({ game }) => game.id)).toEqual(["one", "packed"]);
  expect(plugins[0].url).toBe(pathToFileURL(join(folder, "my games/one.mjs")).href);
});

test("loads TypeScript", async () => {
  expect((await loadPlugins(["typed.ts"], folder))[0].game.id).toBe("typed");
});

test("a bot finds a game's symbols in a worker, and meanwhile refuses none", async () => {
  const [plugin] = await loadPlugins(["two.mjs"], folder);
  const symbols = vi.spyOn(plugin.game.survey, "symbols");
  const hosting = hosted([plugin]);
  expect(plugin.game.parsePosition("Kq.. x").ok).toBe(true);
  const [game] = await hosting;
  await vi.waitUntil(() => !game.parsePosition("Kq.. x").ok, { timeout: 60_000 });
  expect(game.parsePosition("Kq.. x")).toMatchObject({ reason: "position-symbol", symbols: [".", "K"] });
  expect(symbols.mock.results[0].value).toHaveLength(94);
});

test("finds a package that can only be imported", () => {
  expect(pluginUrl("@games/two", join(folder, "my games"))).toMatch(/node_modules\/@games\/two\/two\.mjs$/);
});

test.each([
  [["./gone.js"], /plug-in \.\/gone\.js cannot be loaded\. There is no file at/],
  [["gato-gone"], /plug-in gato-gone .* no such file or package/],
  [["./empty.mjs"], /exports no game/],
  [["./throws.mjs"], /throws\.mjs cannot be loaded\. No board today\.$/],
  [["./broken.ts"], /ParseError.*broken\.ts:1:/],
  [["./bare.mjs"], /It exports rules, not a game/],
  [["./wide.mjs"], /13 columns\. The limit is 12/],
  [["./two.mjs", "two.mjs"], /Another game has the id "two"/],
  [["./packed"], /Another game has the id "packed"/],
  [Array(90).fill("./two.mjs"), /make 91 games/],
])("refuses %j", async (specifiers, complaint) => {
  const error = await loadPlugins(specifiers, folder, ["packed"]).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(StartupError);
  expect(error.message).toMatch(complaint);
});
