/** Discord's message objects, as far as the stand-in and the page use them. */

export const EPHEMERAL = 1 << 6;
export const LOADING = 1 << 7;
export const SILENT = 1 << 12;
export const COMPONENTS_V2 = 1 << 15;

export const Kind = {
  row: 1,
  button: 2,
  select: 3,
  userSelect: 5,
  section: 9,
  text: 10,
  thumbnail: 11,
  gallery: 12,
  file: 13,
  separator: 14,
  container: 17,
} as const;

export const LINK_STYLE = 5;
/** The type of the line with which Discord announces a thread in its channel. */
export const THREAD_CREATED = 18;

export interface Emoji {
  name?: string | null;
}

export interface Button {
  type: 2;
  style: number;
  label?: string | null;
  emoji?: Emoji | null;
  custom_id?: string | null;
  url?: string | null;
  disabled?: boolean | null;
}

export interface SelectOption {
  label: string;
  value: string;
  description?: string | null;
  emoji?: Emoji | null;
  default?: boolean | null;
}

export interface Select {
  type: 3;
  custom_id: string;
  options: SelectOption[];
  placeholder?: string | null;
  min_values?: number | null;
  max_values?: number | null;
  disabled?: boolean | null;
}

export interface UserSelect extends Omit<Select, "type" | "options"> {
  type: 5;
  default_values?: { id: string }[] | null;
}

export type Control = Button | Select | UserSelect;

export interface Media {
  url: string;
}

export interface MediaItem {
  media: Media;
  description?: string | null;
}

export type Component =
  | Control
  | { type: 1; components: Control[] }
  | { type: 9; components: Component[]; accessory: Component }
  | { type: 10; content: string }
  | ({ type: 11 } & MediaItem)
  | { type: 12; items: MediaItem[] }
  | { type: 13; file: Media }
  | { type: 14; divider?: boolean | null; spacing?: number | null }
  | { type: 17; components: Component[]; accent_color?: number | null };

export interface Embed {
  title?: string | null;
  description?: string | null;
  image?: Media | null;
}

export interface Attachment {
  readonly id: string;
  readonly filename: string;
  readonly description?: string;
  readonly content_type: string;
  readonly size: number;
  readonly url: string;
  readonly proxy_url: string;
}

export interface User {
  readonly id: string;
  readonly username: string;
  readonly global_name: string;
  readonly discriminator: "0";
  readonly avatar: null;
  readonly bot: boolean;
}

/** A snapshot: an edit makes a new object, so a copy kept from before is an outdated message. */
export interface Message {
  readonly id: string;
  readonly type: number;
  readonly channel_id: string;
  readonly author: User;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Component[];
  readonly attachments: readonly Attachment[];
  readonly flags: number;
  readonly mentions: readonly User[];
  readonly timestamp: string;
  readonly edited_timestamp: string | null;
  readonly webhook_id?: string;
  readonly interaction_metadata?: {
    readonly id: string;
    readonly type: number;
    readonly user: User;
    readonly name?: string;
    readonly authorizing_integration_owners: Readonly<Record<string, string>>;
  };
  /** The stand-in's own field, like the next two: how often the message was edited. */
  readonly revision: number;
  /** Who was notified: user ids, `&` and a role id, `everyone` or `here`. Edits notify nobody. */
  readonly pinged: readonly string[];
  /** The only member who sees an ephemeral message. */
  readonly visibleTo?: string;
}

/** Every component, nested ones included, in reading order. */
export function flatten(components: readonly Component[], found: Component[] = []): Component[] {
  for (const component of components) {
    found.push(component);
    if ("components" in component) flatten(component.components, found);
    if ("accessory" in component) found.push(component.accessory);
  }
  return found;
}
