import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIButtonComponentWithURL,
  type APIComponentInMessageActionRow,
  type APIMessageTopLevelComponent,
  ButtonStyle,
  ComponentType,
} from "discord.js";
import type { Attachment, Message } from "./transport/message.js";

export type Button = APIButtonComponentWithCustomId;
export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;
/** `false` and `undefined` stand for a part that does not apply, and are left out. */
export type Optional<Part> = Part | false | undefined;

export const BUTTONS_IN_A_ROW = 5;
/** Of a select, an option or a list of suggestions. */
export const MAX_CHOICES = 25;
const MAX_BUTTON_LABEL = 80;
const MAX_CHOICE_LABEL = 100;
const STYLES = {
  grey: ButtonStyle.Secondary,
  blue: ButtonStyle.Primary,
  green: ButtonStyle.Success,
  red: ButtonStyle.Danger,
} as const;

export function given<Part>(parts: readonly Optional<Part>[]): Part[] {
  return parts.filter((part): part is Part => part !== false && part !== undefined);
}

export function lines(...parts: readonly Optional<string>[]): string {
  return given(parts).join("\n");
}

export function dotted(...parts: readonly Optional<string>[]): string {
  return given(parts).join(" · ");
}

export function clipped(text: string, length = MAX_CHOICE_LABEL): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/\p{Cs}$/u, "")}…` : text;
}

export function button(
  label: string,
  id: string,
  tone: keyof typeof STYLES = "grey",
  disabled = false,
): Button {
  return {
    type: ComponentType.Button,
    style: STYLES[tone],
    label: clipped(label, MAX_BUTTON_LABEL),
    custom_id: id,
    disabled,
  };
}

export function linkButton(label: string, url: string): APIButtonComponentWithURL {
  return { type: ComponentType.Button, style: ButtonStyle.Link, label, url };
}

/** As many rows as the buttons need, which may be none. */
export function rowsOf(...buttons: readonly Optional<Button | APIButtonComponentWithURL>[]): Row[] {
  const all = given(buttons);
  return Array.from({ length: Math.ceil(all.length / BUTTONS_IN_A_ROW) }, (_, row) => ({
    type: ComponentType.ActionRow,
    components: all.slice(row * BUTTONS_IN_A_ROW, (row + 1) * BUTTONS_IN_A_ROW),
  }));
}

/** A Components V2 message: text, perhaps a picture, then controls. It can become a board by an edit. */
export function panel(content: string, rows: readonly Row[] = [], picture?: Attachment): Message {
  const gallery: Optional<APIMessageTopLevelComponent> = picture && {
    type: ComponentType.MediaGallery,
    items: [{ media: { url: `attachment://${picture.name}` }, description: picture.description }],
  };
  return {
    components: given([{ type: ComponentType.TextDisplay, content }, gallery, ...rows]),
    file: picture,
  };
}

/** A classic message. */
export function sentence(content: string, rows: readonly Row[] = []): Message {
  return { content, components: rows };
}

/** A moment as each reader's client shows it, counting down: "in 5 minutes". */
export function countdown(time: number): string {
  return `<t:${Math.floor(time / 1000)}:R>`;
}
