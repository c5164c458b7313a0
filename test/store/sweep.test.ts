import { expect, test, vi } from "vitest";
import { DAY } from "../../src/base/time.js";
import { describeOnEachDatabase, freshDatabase } from "../support/databases.js";
import { ANA, BEN, GUILD, NOW, open, win } from "./support.js";

describeOnEachDatabase("a beat", (kind) => {
  test.for([
    { keepMatchesDays: 30, kept: 1 },
    { keepMatchesDays: undefined, kept: 2 },
  ])(
    "sweeps out what has expired, with matches kept for $keepMatchesDays days",
    async ({ keepMatchesDays, kept }) => {
      const { url, query } = await freshDatabase(kind);
      const { journal, records, documents, close } = await open(url, { keepMatchesDays });
      await win(journal, ANA, BEN, {}, NOW - 31 * DAY);
      await records.beginSeason(GUILD, 2);
      await win(journal, ANA, BEN, {}, NOW - 29 * DAY);
      for (const expiresAt of [NOW, NOW + 1]) {
        await documents.write(
          { kind: "note", key: `${expiresAt}`, revision: 0, data: 1, members: [ANA], expiresAt },
          0,
        );
      }
      const stats = await records.stats(ANA, GUILD);

      await journal.beat(NOW);
      const rows = { matches: kept, match_members: 2 * kept, documents: 1, document_members: 1, pairs: 2 };
      const expectRows = async () => {
        for (const [table, count] of Object.entries(rows))
          expect(await query(`select 1 from ${table}`), table).toHaveLength(count);
      };
      await vi.waitFor(expectRows, { timeout: 10_000 });
      expect(await records.stats(ANA, GUILD)).toEqual(stats);
      await close();
      await expectRows();
    },
  );
});
