import { localCommandName } from "../shared/command-line.js";
import {
  type Attachment,
  COMPONENTS_V2,
  LOADING,
  type Message,
  SILENT,
  THREAD_CREATED,
} from "../shared/messages.js";
import type { Person } from "../shared/protocol.js";
import { drawComponent, drawFile, drawPicture } from "./components.js";
import { type Child, element } from "./dom.js";
import { drawMarkdown, type Reader } from "./markdown.js";
import { isModerating } from "./session.js";
import { timeElement } from "./timestamps.js";

export function drawAvatar(id: string, people: readonly Person[]): HTMLElement {
  const index = people.findIndex((person) => person.id === id);
  const person = people[index];
  const initial = person?.role !== "bot" && person?.name[0];
  return element(
    "span",
    { className: `avatar ${initial ? `tint-${index}` : "cat"}`, ariaHidden: "true" },
    initial,
  );
}

/** Such as "Ana used /start tic-tac-toe", with the command in the reader's language. */
function causeOf({ interaction_metadata: cause }: Message, reader: Reader): Child {
  if (!cause?.name) return undefined;
  const name = localCommandName(cause.name, reader);
  return element(
    "p",
    { className: "cause" },
    `${cause.user.global_name} used `,
    element("span", {}, `/${name}`),
  );
}

function contentOf(message: Message, reader: Reader): Child[] {
  if (message.flags & LOADING) return [element("p", { className: "thinking" }, "Thinking…")];
  const loose = message.flags & COMPONENTS_V2 ? [] : message.attachments;
  const isPicture = ({ content_type }: Attachment): boolean => content_type.startsWith("image/");
  const pictures = loose
    .filter(isPicture)
    .map(({ url, description }) => drawPicture({ media: { url }, description }));
  return [
    message.content && drawMarkdown(message.content, reader),
    ...message.embeds.map(({ title, description }) =>
      drawMarkdown([title && `### ${title}`, description].filter(Boolean).join("\n"), reader),
    ),
    pictures.length > 0 && element("div", { className: "gallery" }, ...pictures),
    ...loose.filter((each) => !isPicture(each)).map(drawFile),
    ...message.components.map((component) => drawComponent(component, message.id, reader)),
  ];
}

export function drawMessage(message: Message, reader: Reader): HTMLElement {
  const { id, author, visibleTo } = message;
  if (message.type === THREAD_CREATED) {
    const notice = drawMarkdown(`**${author.global_name}** started a thread: ${message.content}`, reader);
    return element("div", { className: "system" }, notice);
  }
  const dismiss = (): unknown => reader.session.act({ kind: "dismiss", messageId: id });
  const header = element(
    "header",
    {},
    element("strong", {}, author.global_name),
    author.bot && element("span", { className: "tag" }, "APP"),
    timeElement(new Date(message.timestamp), "t", reader.locale),
    (message.flags & SILENT) !== 0 && element("span", {}, "silent"),
    !visibleTo &&
      isModerating(reader.snapshot) &&
      element("button", { type: "button", className: "quiet", onclick: dismiss }, "Delete"),
  );
  const privacy =
    visibleTo &&
    element(
      "footer",
      {},
      "Only you can see this. ",
      element("button", { type: "button", className: "quiet", onclick: dismiss }, "Dismiss"),
    );
  const { memberId } = reader.snapshot;
  const isForReader =
    message.mentions.some((user) => user.id === memberId) ||
    reader.roles.some((role) => role.holders.includes(memberId) && message.pinged.includes(`&${role.id}`));
  return element(
    "article",
    { id: `message-${id}`, className: visibleTo ? "private" : isForReader ? "mentioned" : "", tabIndex: -1 },
    causeOf(message, reader),
    drawAvatar(author.id, reader.people),
    header,
    element("div", { className: "blocks body" }, ...contentOf(message, reader)),
    privacy,
  );
}
