import { setTimeout as sleep } from "node:timers/promises";
import { type APIGatewayBotInfo, type APIGatewaySessionStartLimit, type REST, Routes } from "discord.js";
import type { Logger } from "pino";
import { StartupError } from "../../base/startup-error.js";
import { MINUTE } from "../../base/time.js";
import { loginFailure } from "./gateway.js";
import { type Patience, patiently, spanOf } from "./patience.js";

/** After this, a mistake in the settings is likelier than a network that is still coming up. */
const NETWORK_WAIT = 10 * MINUTE;

/** Never spent by a start: a running bot needs logins too, when Discord drops its session. */
const RESERVE = 20;

/** Once half of the day's logins are gone, the rest are spread evenly over what is left of the day. */
export function pauseBeforeLogin(
  { total, remaining, reset_after: untilReset }: APIGatewaySessionStartLimit,
  shards: number,
): number {
  const starts = Math.floor((remaining - RESERVE) / shards);
  if (starts < 1) return remaining === total ? 0 : untilReset;
  return remaining >= total / 2 ? 0 : untilReset / starts;
}

/** Waits for the network, and for a login to spare: Discord resets the token of a bot that uses them all. */
export async function awaitTurnToLogIn(
  rest: REST,
  shards: number,
  logger: Pick<Logger, "warn">,
  { giveUpAfter = NETWORK_WAIT, signal }: Omit<Patience, "waiting"> = {},
): Promise<void> {
  const waiting = (cause: string, milliseconds: number): void =>
    logger.warn(`${cause}. Trying again in ${spanOf(milliseconds)}.`);
  const answer = await patiently(() => rest.get(Routes.gatewayBot()), {
    giveUpAfter,
    signal,
    waiting,
  }).catch((error: unknown) => {
    throw loginFailure(error);
  });
  const { session_start_limit: limit } = answer as Partial<APIGatewayBotInfo>;
  if (!limit) throw new StartupError("The answer is not one of Discord's: check DISCORD_API_URL.");
  const pause = pauseBeforeLogin(limit, shards);
  if (pause === 0) return;
  logger.warn(
    `Only ${limit.remaining} of the day's ${limit.total} logins are left, so this one waits ${spanOf(pause)}. If Gato keeps restarting, its earlier log says why.`,
  );
  await sleep(pause, undefined, { signal });
}
