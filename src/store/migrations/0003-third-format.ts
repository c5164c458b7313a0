import type { Kysely } from "kysely";
import { addBoardMessages } from "./0003-board-messages.js";
import { extendDaily } from "./0003-daily.js";
import { addEvents } from "./0003-events.js";
import { recomputeRatings } from "./0003-ratings.js";
import { upgradeSnapshots } from "./0003-snapshots.js";

export async function up(db: Kysely<unknown>, kind: "sqlite" | "postgres"): Promise<void> {
  await addBoardMessages(db, kind);
  await upgradeSnapshots(db);
  await recomputeRatings(db);
  await extendDaily(db);
  await addEvents(db, kind);
}
