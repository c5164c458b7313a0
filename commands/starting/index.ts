import { readTableRef } from "../../src/discord/button-id.js";
import type { ButtonHandler, Feature } from "../../src/discord/feature.js";
import type { Records } from "../../src/hall/records.js";
import type { Starter } from "./starter.js";

interface Needs {
  readonly records: Records;
  readonly starter: Starter;
}

/** The buttons that start a match: on a challenge, on a finished board, and under "this channel is busy". */
export const starting: Feature<Needs> = {
  name: "starting",
  words: new URL("./words/", import.meta.url),

  serve({ records, starter }) {
    const answerChallenge =
      (kind: "accept" | "decline" | "withdraw"): ButtonHandler =>
      (request, fields) =>
        starter.answerChallenge(request, fields, kind);
    return {
      chore: () => starter.open.expire(),
      forget: (memberId) => starter.open.forget(memberId),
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
