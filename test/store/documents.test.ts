import { expect, test } from "vitest";
import { WriteConflict } from "../../src/hall/journal.js";
import { describeOnEachDatabase } from "../support/databases.js";
import { ANA, BEN, freshStore, NOW } from "./support.js";

const note = (fields = {}) => ({ kind: "note", key: "1", revision: 0, data: { text: "'\u0000" }, ...fields });

describeOnEachDatabase("documents", (kind) => {
  test("are replaced only at the revision that was read", async () => {
    const { documents } = await freshStore(kind);
    const first = await documents.write(note({ guildId: "7", members: [ANA], expiresAt: NOW + 1 }), NOW);
    expect(await documents.read("note", "1", NOW)).toEqual(first);
    for (const revision of [0, 2])
      await expect(documents.write(note({ revision }), NOW)).rejects.toThrow(WriteConflict);
    await documents.write(note({ revision: 1 }), NOW);
    expect(await documents.read("note", "1", NOW)).toEqual(note({ revision: 2 }));
    expect(await documents.read("other", "1", NOW)).toBeUndefined();
  });

  test("are found by shard and by member until they are removed", async () => {
    const { documents, database } = await freshStore(kind);
    const odd = await documents.write(note({ guildId: String(1 << 22), members: [ANA, ANA, BEN] }), NOW);
    const homeless = await documents.write(note({ key: "2", members: [ANA] }), NOW);
    expect(await documents.inShards("note", { count: 2, ids: [0] }, NOW)).toEqual([homeless]);
    expect(await documents.naming("note", ANA, NOW)).toEqual([odd, homeless]);
    await documents.write({ ...odd, members: [BEN] }, NOW);
    await documents.remove("note", "2");
    expect(await documents.naming("note", ANA, NOW)).toEqual([]);
    expect(await database.query("select member_id from document_members")).toEqual([{ member_id: BEN }]);
  });

  test("give up their key when they expire", async () => {
    const { documents } = await freshStore(kind);
    await documents.write(note({ members: [ANA], expiresAt: NOW + 1 }), NOW);
    expect(await documents.read("note", "1", NOW + 1)).toBeUndefined();
    expect((await documents.write(note(), NOW + 1)).revision).toBe(1);
    expect(await documents.naming("note", ANA, NOW + 1)).toEqual([]);
  });
});
