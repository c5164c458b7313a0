import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** What each part may import, besides itself and whatever those may. A longer path is a part of its own. */
const DIRECTION = {
  "src/base": [],
  "src/engine": ["src/base"],
  "src/kit": ["src/engine"],
  "src/games": ["src/kit"],
  "src/render": ["src/kit"],
  "src/locales": ["src/kit"],
  "src/tables": ["src/kit"],
  "src/hall": ["src/tables"],
  "src/search": ["src/hall", "src/render"],
  "commands/daily/records.ts": [],
  "src/discord/board/records.ts": [],
  "src/outages": ["src/hall"],
  "src/store": ["src/hall", "commands/daily/records.ts", "src/discord/board/records.ts"],
  "src/discord": ["src/hall", "src/discord/board/records.ts", "src/locales", "src/render"],
  commands: ["src/discord", "src/games", "commands/daily/records.ts"],
  "src/playground": ["src/engine"],
  "src/index.ts": ["src/games"],
  "src/gato.ts": ["commands", "src/outages", "src/search", "src/store"],
  "src/program": ["src/gato.ts", "src/playground"],
  "src/attach": ["src/program"],
  "src/attach.ts": ["src/attach"],
  "src/main.ts": ["src/program"],
};

const files = ["src", "commands"].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => posix.join(folder, file.replaceAll("\\", "/"))),
);

/** Every import, of types too, as [importer, file or package]. */
const imports = files.flatMap((file) =>
  Array.from(
    readFileSync(file, "utf8").matchAll(/(?:\bfrom |^import |\bimport\()"([^"]+)"/gm),
    ([, path]) => [
      file,
      path.startsWith(".") ? posix.join(posix.dirname(file), path).replace(/\.js$/, ".ts") : path,
    ],
  ),
);
const inside = imports.filter(([, target]) => files.includes(target));

const partOf = (file) => Object.keys(DIRECTION).find((part) => file === part || file.startsWith(`${part}/`));
const mayImport = (part, other) => part === other || DIRECTION[part].some((next) => mayImport(next, other));

/** What is left once everything that leads to no circle has been peeled off. */
function circlesIn(edges) {
  const [sources, targets] = [0, 1].map((end) => new Set(edges.map((edge) => edge[end])));
  const left = edges.filter(([from, to]) => targets.has(from) && sources.has(to));
  return left.length === edges.length ? [...new Set(left.map((edge) => edge.join(" → ")))] : circlesIn(left);
}

/** An import as seen from the folder that holds both ends, where each subfolder is one thing. */
function betweenNeighbours(edge) {
  const [from, to] = edge.map((file) => file.replace(/^src\//, "").split("/"));
  const depth = from.findIndex((name, index) => name !== to[index]) + 1;
  return [from, to].map((path) => path.slice(0, depth).join("/"));
}

test("the check finds a circle where there is one", () => {
  expect(circlesIn(["ab", "bc", "cb", "cd"].map((edge) => [...edge]))).toEqual(["b → c", "c → b"]);
  expect(inside).toContainEqual(["src/hall/hall.ts", "src/hall/change.ts"]);
});

test("every file belongs to a part, and imports point the stated way", () => {
  expect(files.filter((file) => !partOf(file))).toEqual([]);
  expect(inside.filter(([from, to]) => !mayImport(partOf(from), partOf(to)))).toEqual([]);
});

test("there is no circle among files, or among folders", () => {
  expect(circlesIn(inside)).toEqual([]);
  expect(circlesIn(inside.map(betweenNeighbours))).toEqual([]);
});

test("only the wiring, the library and gato check import the list of games", () => {
  const importers = inside.filter(([, target]) => target === "src/games/index.ts").map(([file]) => file);
  expect(importers.sort()).toEqual(["src/gato.ts", "src/index.ts", "src/program/check-worker.ts"]);
});

test("the hall and all below it know nothing of Discord or canvas", () => {
  const pure = imports.filter(
    ([file]) => mayImport("src/hall", partOf(file)) || partOf(file) === "src/games",
  );
  expect(pure.filter(([, target]) => /^(discord|@discordjs|@napi-rs)/.test(target))).toEqual([]);
});
