import { type APIMessageTopLevelComponent, MessageFlags, type RequestData } from "discord.js";

export interface Attachment {
  readonly name: string;
  readonly type: "image/png" | "image/gif" | "text/plain";
  readonly data: Uint8Array;
  readonly description: string;
}

export interface Message {
  /** With it the message is a classic one; without, it uses Components V2, and can never go back. */
  readonly content?: string;
  readonly components: readonly APIMessageTopLevelComponent[];
  readonly file?: Attachment | undefined;
  /** The only members whom it may ping. */
  readonly pings?: readonly string[];
  /** The only role that it may ping. */
  readonly rolePing?: string | undefined;
  /** Members whose names must be readable. They are mentioned silently, so such a message has no `pings`. */
  readonly names?: readonly string[];
  /** What to send instead if Discord will not take the picture. */
  readonly withoutPicture?: (() => Message) | undefined;
}

export function isPrivateMessage(message: { readonly flags?: number } | undefined): boolean {
  return ((message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
}

export function bodyOf(
  { content, components, file, pings = [], rolePing, names = [] }: Message,
  isPrivate = false,
): object {
  return {
    content,
    components,
    flags:
      (content === undefined ? MessageFlags.IsComponentsV2 : 0) |
      (isPrivate ? MessageFlags.Ephemeral : 0) |
      (names.length > 0 ? MessageFlags.SuppressNotifications : 0),
    allowed_mentions: {
      parse: [],
      users: [...new Set([...pings, ...names])],
      roles: rolePing ? [rolePing] : undefined,
    },
    // Always listed, since an edit keeps every attachment unless it is told which to keep.
    attachments: file ? [{ id: "0", filename: file.name, description: file.description }] : [],
  };
}

export function withUpload(body: object, file: Attachment | undefined): RequestData {
  return { body, files: file && [{ name: file.name, contentType: file.type, data: file.data }] };
}
