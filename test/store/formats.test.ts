import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MIGRATION_NAMES } from "../../src/store/migrations/index.js";
import { freshFolder } from "../support/databases.js";
import { contentsOf, RESTORED_AT } from "./fixtures/contents.js";
import { ANA, BEN, GUILD, open, win } from "./support.js";

const formats = MIGRATION_NAMES.map((_, index) => index + 1);

test.for(formats)("a database in format %i opens whole, and play goes on in it", async (format) => {
  const fixture = (extension) => new URL(`fixtures/format-${format}.${extension}`, import.meta.url);
  const path = join(freshFolder(), "gato.db");
  copyFileSync(fixture("db"), path);
  const store = await open(`file:${path}`);

  const contents = await contentsOf(store);
  expect(contents).toEqual(JSON.parse(readFileSync(fixture("json"), "utf8")));
  expect(store.logged).toEqual([]);

  const [before] = contents.members[ANA].stats;
  const { ratingChanges } = await win(store.journal, ANA, BEN, { key: "finished", id: "later" }, RESTORED_AT);
  expect(ratingChanges[0].before).toBe(before.rating);
  const [after] = await store.records.stats(ANA, GUILD);
  expect(after).toMatchObject({ wins: before.wins + 1, rating: ratingChanges[0].after });
});
