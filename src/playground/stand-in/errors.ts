/** Discord's JSON error codes, each with its HTTP status and wording. */
const ERRORS = {
  0: [401, "401: Unauthorized"],
  10002: [404, "Unknown Application"],
  10003: [404, "Unknown Channel"],
  10007: [404, "Unknown Member"],
  10008: [404, "Unknown Message"],
  10011: [404, "Unknown Role"],
  10013: [404, "Unknown User"],
  10015: [404, "Unknown Webhook"],
  10062: [404, "Unknown interaction"],
  10063: [404, "Unknown application command"],
  30034: [400, "Max number of daily application command creates has been reached (200)"],
  40005: [413, "Request entity too large"],
  40060: [400, "Interaction has already been acknowledged."],
  40094: [400, "This interaction has hit the maximum number of follow up messages"],
  50001: [403, "Missing Access"],
  50005: [403, "Cannot edit a message authored by another user"],
  50006: [400, "Cannot send an empty message"],
  50008: [400, "Cannot send messages in a non-text channel"],
  50013: [403, "Missing Permissions"],
  50024: [400, "Cannot execute action on this channel type"],
  50027: [401, "Invalid Webhook Token"],
  50028: [400, "Invalid Role"],
  50035: [400, "Invalid Form Body"],
  50083: [400, "Thread is archived"],
  50109: [400, "The request body contains invalid JSON."],
  50240: [400, "You cannot remove this app's Entry Point command in a bulk update operation."],
  160004: [400, "A thread has already been created for this message"],
  160005: [403, "Thread is locked"],
  400001: [403, "Access to file uploads has been limited for this guild"],
} as const;

export type ErrorCode = keyof typeof ERRORS;

/** Discord's refusal of a request from the bot. */
export class ApiError extends Error {
  readonly status: number;

  constructor(
    readonly code: ErrorCode,
    detail?: string,
  ) {
    const [status, wording] = ERRORS[code];
    super(detail === undefined ? wording : `${wording}: ${detail}`);
    this.status = status;
  }
}

/** A refusal of a request that the docs allow, so that the bot is not to blame. */
export class UndeservedError extends ApiError {}

export function demand(condition: unknown, detail: string): asserts condition {
  if (!condition) throw new ApiError(50035, detail);
}

/** Something that Discord's client would not let a member do, so the bot never hears of it. */
export class ClientRefusal extends Error {}
