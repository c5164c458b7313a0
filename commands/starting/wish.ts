import type { AnyRefusal, Request } from "../../src/discord/request.js";
import { DEFAULT_LEVEL } from "../../src/engine/game.js";
import { accept, type Result, refuse } from "../../src/engine/result.js";
import type { PlayableGame } from "../../src/kit/view.js";
import { optionWords } from "../../src/kit/words.js";
import { type Invitation, whyUnrated } from "../../src/tables/seating.js";
import { readSetup } from "../../src/tables/setup.js";
import type { Pace } from "../../src/tables/table.js";
import { newSeries } from "../series/score.js";
import { readRival } from "./rival.js";

/** A match as it is asked for, by `/start`, by `/play` or by a host bot, before any check. */
export interface Wish {
  readonly game: PlayableGame;
  readonly opponent?: string | undefined;
  readonly open?: boolean | undefined;
  readonly level?: string | undefined;
  readonly side?: string | undefined;
  readonly pace?: Pace | undefined;
  /** `true` insists on a rated match. Left out, the match is rated if it can be. */
  readonly rated?: boolean | undefined;
  readonly games?: number | undefined;
  /** The game's own, by key. */
  readonly options?: Readonly<Record<string, unknown>> | undefined;
  readonly position?: string | undefined;
}

/** `ownId` is the bot's. */
export function invitationFor(
  request: Request,
  wish: Wish,
  ownId: string | undefined,
): Result<Invitation, AnyRefusal> {
  const { game, side, pace, games } = wish;
  const level = game.bot.levels.find((known) => known === (wish.level ?? DEFAULT_LEVEL));
  if (!level) {
    const levels = game.bot.levels.map((each) => request.words.say(`level-${each}`));
    return refuse({ reason: "unknown-level", facts: { levels } });
  }
  if (side !== undefined && !game.sides.includes(side))
    return refuse({ reason: "unknown-side", facts: { sides: game.sides } });
  const rival = readRival(request, { id: wish.opponent, isOpen: wish.open === true, level }, ownId);
  if (!rival.ok) return rival;
  const setup = readSetup(game, wish.options ?? {}, wish.position);
  if (!setup.ok && setup.reason === "position-with-option") {
    const option = optionWords(request.words.of(game), setup.option).name;
    return refuse({ reason: setup.reason, facts: { option } });
  }
  if (!setup.ok) return setup;
  if (games && rival.value?.kind === "member" && rival.value.id === request.memberId)
    return refuse({ reason: "series-alone" });
  const invitation = {
    ...{ setup: setup.value, rival: rival.value, side, pace },
    rated: wish.rated !== false,
    occasion: games ? newSeries(games) : undefined,
  };
  const unrated = wish.rated ? whyUnrated(request, invitation) : undefined;
  return unrated ? refuse({ reason: unrated }) : accept(invitation);
}
