import { DiscordAPIError, RateLimitError, RESTJSONErrorCodes } from "discord.js";

export function hasCode(error: unknown, ...codes: RESTJSONErrorCodes[]): boolean {
  return error instanceof DiscordAPIError && codes.some((code) => code === error.code);
}

/** A 5xx, a time-out or a broken connection: the request may or may not have taken effect. */
export function isUncertain(error: unknown): boolean {
  return !(error instanceof DiscordAPIError || error instanceof RateLimitError);
}

/** The milliseconds that Discord asks for before the request is made again, if the error is a rate limit. */
export function askedWait(error: unknown): number | undefined {
  return error instanceof RateLimitError ? Math.max(error.retryAfter || error.timeToReset, 0) : undefined;
}

/** What a 400 may say that has nothing to do with the message's content. */
const ABOUT_THE_PLACE = [
  RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
  RESTJSONErrorCodes.InvalidActionOnArchivedThread,
  RESTJSONErrorCodes.InvalidWebhookToken,
  RESTJSONErrorCodes.ThreadLocked,
];

const UPLOADS_LIMITED = 400_001 as RESTJSONErrorCodes;

/** Discord has many codes for a file that it will not take, so any other 400 is worth a try without it. */
export function refusesPicture(error: unknown): boolean {
  if (!(error instanceof DiscordAPIError) || hasCode(error, ...ABOUT_THE_PLACE)) return false;
  const { MissingPermissions, RequestEntityTooLarge } = RESTJSONErrorCodes;
  return (
    [400, 413].includes(error.status) ||
    hasCode(error, MissingPermissions, RequestEntityTooLarge, UPLOADS_LIMITED)
  );
}

export function refusesEdit(error: unknown): boolean {
  return hasCode(error, RESTJSONErrorCodes.UnknownMessage, RESTJSONErrorCodes.InvalidActionOnArchivedThread);
}

/** The everyday ways in which a message gets out of reach. They are no fault of ours, so they are not warnings. */
export function isOutOfReach(error: unknown): boolean {
  return hasCode(
    error,
    RESTJSONErrorCodes.UnknownChannel,
    RESTJSONErrorCodes.UnknownMessage,
    RESTJSONErrorCodes.UnknownWebhook,
    RESTJSONErrorCodes.InvalidWebhookToken,
    RESTJSONErrorCodes.MissingAccess,
    RESTJSONErrorCodes.MissingPermissions,
    RESTJSONErrorCodes.InvalidActionOnArchivedThread,
    RESTJSONErrorCodes.ThreadLocked,
  );
}
