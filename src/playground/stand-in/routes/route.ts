import type { Upload } from "../attachments.js";
import type { RouteName } from "../faults.js";
import { messageBodySchema, parseBody } from "../message-limits.js";
import type { Draft } from "../posting.js";

export interface ApiRequest {
  /** The path's `{placeholders}`, in order. */
  readonly ids: readonly [string, string, string];
  readonly query: URLSearchParams;
  readonly body: unknown;
  readonly uploads: readonly Upload[];
}

export interface Route {
  readonly name: RouteName;
  /** Method and path, as Discord's OpenAPI file spells them. */
  readonly template: string;
  /** Returns the response's body, or nothing for a 204. */
  readonly handle: (request: ApiRequest) => unknown;
}

export function route(name: RouteName, template: string, handle: Route["handle"]): Route {
  return { name, template, handle };
}

export function draftOf({ body, uploads }: Pick<ApiRequest, "body" | "uploads">): Draft {
  return { body: parseBody(messageBodySchema, body ?? {}), uploads };
}
