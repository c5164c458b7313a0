import {
  type Button,
  COMPONENTS_V2,
  type Control,
  EPHEMERAL,
  flatten,
  Kind,
  LOADING,
  type MediaItem,
  type Message,
  type Select,
  SILENT,
  type UserSelect,
} from "../shared/messages.js";
import { bytesOf } from "./attachments.js";
import { displayedTexts } from "./message-limits.js";

export interface Picture {
  readonly filename: string;
  readonly url: string;
  readonly alt: string | undefined;
  readonly size: number;
  /** Absent with `keepPictures: false`. */
  readonly bytes: Buffer | undefined;
}

/** All the text that a member reads, in order, without the labels of controls. */
export function textOf(message: Message): string {
  const embedded = message.embeds.flatMap((embed) => [embed.title, embed.description]);
  return [message.content, ...embedded, ...displayedTexts(message.components)].filter(Boolean).join("\n");
}

export function buttonsOf(message: Message): Button[] {
  return flatten(message.components).filter((each) => each.type === Kind.button);
}

export function selectsOf(message: Message): Select[] {
  return flatten(message.components).filter((each) => each.type === Kind.select);
}

export function userSelectsOf(message: Message): UserSelect[] {
  return flatten(message.components).filter((each) => each.type === Kind.userSelect);
}

/** A custom id without the `gato:` that tells Gato's controls from a host bot's. */
export function withoutPrefix(customId: string | null | undefined): string {
  return (customId ?? "").replace(/^gato:/, "");
}

/** The members whose mention shows as "@unknown-user" to a reader whose client has not seen them elsewhere. */
export function unknownUsersIn(message: Message): string[] {
  const known = [message.author, message.interaction_metadata?.user, ...message.mentions];
  const named = [...textOf(message).matchAll(/<@!?(\d+)>/g)].map(([, id = ""]) => id);
  return [...new Set(named)].filter((id) => !known.some((user) => user?.id === id));
}

export function isSilent(message: Message): boolean {
  return (message.flags & SILENT) !== 0;
}

/** The buttons and selects that send an interaction now. */
export function liveControlsOf(message: Message): Control[] {
  return [...buttonsOf(message), ...selectsOf(message), ...userSelectsOf(message)].filter(
    (each) => each.custom_id && !each.disabled,
  );
}

/** The pictures that show: under Components V2, only those that a component refers to. */
export function picturesOf(message: Message): Picture[] {
  const items = flatten(message.components).flatMap((each): MediaItem[] => {
    if (each.type === Kind.gallery) return each.items;
    return each.type === Kind.thumbnail ? [each] : [];
  });
  return message.attachments.flatMap((attachment) => {
    const { filename, url, size, description } = attachment;
    const item = items.find(({ media }) => media.url === url);
    if (message.flags & COMPONENTS_V2 && !item) return [];
    return [{ filename, url, size, alt: item?.description ?? description, bytes: bytesOf(attachment) }];
  });
}

export function pictureOf(message: Message): Picture | undefined {
  return picturesOf(message)[0];
}

export function isPrivate(message: Message): boolean {
  return (message.flags & EPHEMERAL) !== 0;
}

/** Whether this is the "thinking" placeholder of a deferred reply. */
export function isLoading(message: Message): boolean {
  return (message.flags & LOADING) !== 0;
}
