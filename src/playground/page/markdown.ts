import { Lexer, Marked, type MarkedToken, type Token, type TokenizerExtension } from "marked";
import { localCommandName, type Vocabulary } from "../shared/command-line.js";
import type { Snapshot } from "../shared/protocol.js";
import { type Child, element } from "./dom.js";
import type { Session } from "./session.js";
import { timeElement } from "./timestamps.js";

/** What drawing a message needs to know. */
export interface Reader extends Vocabulary {
  readonly session: Session;
  readonly snapshot: Snapshot;
}

const MESSAGE_LINK = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?$/;

const mention: TokenizerExtension = {
  name: "mention",
  level: "inline",
  tokenizer(source) {
    const [raw, sign, id, style] =
      /^<(@[!&]?|#|t:|\/[^:<>]+:)(\d{1,20})(?::([tTdDfFR]))?>/.exec(source) ?? [];
    return raw ? { type: "mention", raw, sign, id, style } : undefined;
  },
};

const spoiler: TokenizerExtension = {
  name: "spoiler",
  level: "inline",
  start: (source) => source.indexOf("||"),
  tokenizer(source) {
    const [raw, hidden = ""] = /^\|\|(.+?)\|\|/s.exec(source) ?? [];
    return raw ? { type: "spoiler", raw, tokens: this.lexer.inlineTokens(hidden) } : undefined;
  },
};

/** Discord has no HTML, so a tag is no token at all. */
const { defaults: DIALECT } = new Marked({
  extensions: [mention, spoiler],
  tokenizer: { tag: () => undefined },
});

function placeLink(
  channelId: string,
  messageId: string | undefined,
  reader: Reader,
  label?: Child[],
): HTMLElement {
  const place = reader.places.find(({ id }) => id === channelId);
  const onclick = (event: Event): void => {
    event.preventDefault();
    if (place) reader.session.look({ channelId }, messageId);
    else reader.session.tell("That channel is gone, or is not yours to see.");
  };
  const name = `#${place?.name ?? "unknown"}${messageId ? " › message" : ""}`;
  return element("a", { href: "#", className: label ? "" : "mention", onclick }, ...(label ?? [name]));
}

/** A link to a message on Discord jumps inside the page. Any other opens a new tab, and only if it is the web's. */
export function linkTo(url: string, reader: Reader, label?: Child[]): HTMLElement {
  const [, channelId, messageId] = MESSAGE_LINK.exec(url) ?? [];
  if (channelId) return placeLink(channelId, messageId, reader, label);
  const properties = { href: url, title: url, target: "_blank", rel: "noreferrer" };
  return element("a", /^https?:\/\//.test(url) ? properties : {}, ...(label ?? [url]));
}

/** A tap puts the command in the message box. */
function commandLink(name: string, reader: Reader): HTMLElement {
  const label = `/${localCommandName(name, reader)}`;
  const onclick = (event: Event): void => {
    event.preventDefault();
    reader.session.compose(`${label} `);
  };
  return element("a", { href: "#", className: "mention", onclick }, label);
}

function drawMention({ raw, sign, id, style }: Record<string, string | undefined>, reader: Reader): Child {
  if (sign === "#") return placeLink(id ?? "", undefined, reader);
  if (sign === "t:") {
    const date = new Date(Number(id) * 1000);
    return Number.isNaN(date.getTime()) ? raw : timeElement(date, style ?? "f", reader.locale);
  }
  if (sign?.startsWith("/")) return commandLink(sign.slice(1, -1), reader);
  const { people, roles, session, snapshot } = reader;
  if (sign === "@&") {
    const name = roles.find((role) => role.id === id)?.name ?? "unknown-role";
    return element("span", { className: "mention" }, `@${name}`);
  }
  const known = people.find((each) => each.id === id && session.memory.knows(snapshot, id));
  return element("span", { className: "mention" }, `@${known?.name ?? "unknown-user"}`);
}

function drawToken(token: Token, reader: Reader): Child {
  const inner = (): Child[] =>
    ("tokens" in token ? (token.tokens ?? []) : []).map((each) => drawToken(each, reader));
  if (token.type === "mention") return drawMention(token, reader);
  if (token.type === "spoiler") return element("span", { className: "spoiler", tabIndex: 0 }, ...inner());
  const known = token as MarkedToken;
  switch (known.type) {
    case "strong":
      return element(known.raw.startsWith("__") ? "u" : "strong", {}, ...inner());
    case "em":
      return element("em", {}, ...inner());
    case "del":
      return known.raw.startsWith("~~") ? element("s", {}, ...inner()) : known.raw;
    case "codespan":
      return element("code", {}, known.text);
    case "escape":
      return known.text;
    case "link":
      if (!/^https?:\/\//.test(known.href)) return known.raw;
      return linkTo(known.href, reader, known.text === known.href ? undefined : inner());
    default:
      return known.raw;
  }
}

function drawInline(text: string, reader: Reader): Child[] {
  return Lexer.lexInline(text, DIALECT).map((token) => drawToken(token, reader));
}

/** Unlike CommonMark's, Discord's blocks end with their line, so only the inline syntax is left to marked. */
const LINE_CLASSES: Record<string, string> = {
  "#": "heading large",
  "##": "heading medium",
  "###": "heading",
  "-#": "subtext",
  ">": "quote",
  "-": "bullet",
  "*": "bullet",
};
const MARKED_LINE = /(^(?:#{1,3}|-#|[>*-]) .*$)\n?/m;
const CODE_BLOCK = /\n?```(?:[\w+-]*\n)?(.+?)\n?```\n?/s;

function drawLines(text: string, reader: Reader): Child[] {
  return text.split(MARKED_LINE).map((part, index) => {
    if (index % 2 === 0) return part && element("p", {}, ...drawInline(part, reader));
    const mark = part.slice(0, part.indexOf(" "));
    const tag = mark.startsWith("#") ? "h3" : "p";
    return element(
      tag,
      { className: LINE_CLASSES[mark] },
      ...drawInline(part.slice(mark.length + 1), reader),
    );
  });
}

export function drawMarkdown(text: string, reader: Reader): HTMLElement {
  const blocks = text
    .split(CODE_BLOCK)
    .flatMap((part, index) => (index % 2 === 0 ? drawLines(part, reader) : element("pre", {}, part)));
  return element("div", { className: "text" }, ...blocks);
}
