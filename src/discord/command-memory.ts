import { isDeepStrictEqual } from "node:util";
import type { Clock } from "../base/time.js";
import type { Documents } from "../hall/documents.js";
import { WriteConflict } from "../hall/journal.js";
import type { Registered } from "./transport/command-survey.js";
import type { CommandMemory } from "./transport/registration.js";

const KIND = "registered-commands";

/** Keeps what was last registered for an application, so that the next start knows Gato's commands from others. */
export function commandMemory(documents: Documents, applicationId: string, clock: Clock): CommandMemory {
  const stored = () => documents.read(KIND, applicationId, clock());
  return {
    read: async () => (await stored())?.data as Registered | undefined,
    async write(registered) {
      const data: unknown = JSON.parse(JSON.stringify(registered));
      const earlier = await stored();
      if (isDeepStrictEqual(earlier?.data, data)) return;
      const document = { kind: KIND, key: applicationId, revision: earlier?.revision ?? 0, data };
      await documents.write(document, clock()).catch((error: unknown) => {
        // Another shard's process has just registered the same commands.
        if (!(error instanceof WriteConflict)) throw error;
      });
    },
  };
}
