import type { Parts } from "../../commands/parts.js";
import { SERIES_LENGTHS } from "../../commands/series/score.js";
import { invitationFor, type Wish } from "../../commands/starting/wish.js";
import type { AnyRefusal, Handled, Request } from "../discord/request.js";
import type { Manner } from "../discord/transport/reply.js";
import type { Games } from "../kit/view.js";
import { PACES } from "../tables/table.js";
import { checkFields, checkValue, ID, isText, oneOf, SWITCH } from "./arguments.js";
import type { HostInteraction, StartOptions, StartResult } from "./types.js";

const MAX_TAG = 200;

export type HostWish = Wish & Pick<StartOptions, "tag">;

/** Throws a `TypeError` that names the argument. What a member could get wrong is a refusal instead. */
export function readStart(interaction: HostInteraction, given: StartOptions, games: Games): HostWish {
  checkValue("gato.start's interaction", interaction, [
    (value) => isText(Object(value).id) && typeof Object(value).deferred === "boolean",
    "a command, a button, a select or a modal, as discord.js gives it",
  ]);
  checkValue("gato.start's option game", given?.game, oneOf([...games.keys()]));
  const game = games.get(given.game) as Wish["game"];
  const keys = game.options.map(({ key }) => key);
  checkFields("gato.start", given, {
    game: oneOf([...games.keys()]),
    opponent: ID,
    open: SWITCH,
    level: oneOf(game.bot.levels),
    side: oneOf(game.sides),
    pace: oneOf(PACES),
    rated: SWITCH,
    games: oneOf(SERIES_LENGTHS),
    options: [
      (value) => typeof value === "object" && Object.keys(Object(value)).every((key) => keys.includes(key)),
      keys.length > 0 ? `an object with any of ${keys.join(", ")}` : `left out, since ${game.id} has none`,
    ],
    tag: [
      (value) => isText(value) && value.length > 0 && value.length <= MAX_TAG,
      `text of 1 to ${MAX_TAG} characters`,
    ],
  });
  return { ...given, game };
}

/** How the host has answered already. After a reply, as after a deferred update, whatever follows is a new message. */
export function answeredBy({ deferred, replied, ephemeral }: HostInteraction): Manner | undefined {
  if (replied || (deferred && typeof ephemeral !== "boolean")) return "update";
  if (!deferred) return undefined;
  return ephemeral ? "private" : "post";
}

/** `serve` answers the interaction with a handler, and gives the refusal that the member got for it. */
export async function startFor(
  { ownId, starter }: Parts,
  wish: HostWish,
  serve: (handle: (request: Request) => Handled) => Handled,
): Promise<StartResult> {
  let refused: AnyRefusal | undefined;
  const answered = await serve(async (request) => {
    const asked = invitationFor(request, wish, ownId());
    if (!asked.ok) return asked;
    const invitation = { ...asked.value, tag: wish.tag };
    refused = await starter.begin(request, invitation);
    // A button that starts it later would use the tag after the host was told that nothing began.
    return wish.tag === undefined ? starter.withAlternatives(request, invitation, refused) : refused;
  });
  const refusal = answered ?? refused;
  return refusal ? { ok: false, reason: refusal.reason } : { ok: true };
}
