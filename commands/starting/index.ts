import { readTableRef } from "../../src/discord/button-id.js";
import type { ButtonHandler, Feature } from "../../src/discord/feature.js";
import type { Hall } from "../../src/hall/hall.js";
import type { Records } from "../../src/hall/records.js";
import { isAt } from "../../src/tables/players.js";
import type { Starter } from "./starter.js";

interface Needs {
  readonly hall: Hall;
  readonly records: Records;
  readonly starter: Starter;
}

/** The buttons that start a match: on a challenge, on a finished board, and under "this channel is busy". */
export const starting: Feature<Needs> = {
  name: "starting",
  words: new URL("./words/", import.meta.url),

  serve({ hall, records, starter }) {
    const answerChallenge =
      (kind: "accept" | "decline" | "withdraw"): ButtonHandler =>
      (request, fields) =>
        starter.answerChallenge(request, fields, kind);
    return {
      chore: () => starter.open.expire(),
      async forget(memberId) {
        await starter.open.forget(memberId);
        for (const table of [...hall.tables()]) {
          if (table.kind !== "challenge" || !isAt(table, memberId)) continue;
          const kind = table.challenger === memberId ? "withdraw" : "decline";
          await hall.act(table, { kind, by: { kind: "member", id: memberId }, at: { id: table.id } });
        }
      },
      buttons: {
        accept: answerChallenge("accept"),
        decline: answerChallenge("decline"),
        withdraw: answerChallenge("withdraw"),
        thread: (request, [key = ""]) => starter.startKept(request, key, "thread"),
        replace: (request, [key = ""]) => starter.startKept(request, key, "instead"),
        async again(request, fields) {
          const { id, argument } = readTableRef(fields);
          const ended = await records.match(id);
          if (!ended) return { reason: "unknown-match" };
          return starter.again(
            request,
            ended,
            ended.setup.game.bot.levels.find((level) => level === argument),
          );
        },
      },
    };
  },
};
