import { readTableRef } from "../../src/discord/button-id.js";
import { sentence } from "../../src/discord/components.js";
import { featureOf } from "../../src/discord/feature.js";
import { finishedMatchOf, playerOf } from "../../src/discord/match-phrases.js";
import type { Handled, Request } from "../../src/discord/request.js";
import { seatOf } from "../../src/engine/match.js";
import { isAt } from "../../src/tables/players.js";
import type { Parts } from "../parts.js";

export type FileNeeds = Pick<Parts, "api" | "features" | "records" | "reporter">;

/** Sends the file that a game makes of a finished match, to its players or to whoever is where it was played. */
export async function sendMatchFile(
  { api, features, records, reporter }: FileNeeds,
  request: Request,
  fields: readonly string[],
): Handled {
  const { memberId, place, words } = request;
  const table = await records.match(readTableRef(fields).id);
  const finished = table && (table.key === place.key || isAt(table, memberId)) && finishedMatchOf(table);
  if (!table || !finished) return { reason: "unknown-match" };
  const { game } = table.setup;
  const nameOf = async (side: string): Promise<string> => {
    const seat = seatOf(game, table.match, side);
    if (seat.kind !== "member") return playerOf(table, side, words);
    return api.userName(seat.id).catch((error) => reporter.failed("discord", error) ?? "?");
  };
  const players = await Promise.all([nameOf(game.sides[0]), nameOf(game.sides[1])]);
  const event = (await featureOf(features, table)?.boardExtras?.(table, words))?.event;
  const file = game.view.matchFile?.(finished, { players, event, endedAt: table.clock.since });
  if (!file) return { reason: "outdated" };
  const description = words.of(game).say("name");
  return request.answer("private", {
    ...sentence(`**${description}**`),
    file: { name: file.name, type: "text/plain", data: Buffer.from(file.text), description },
  });
}
