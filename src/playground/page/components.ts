import {
  type Button,
  type Component,
  type Emoji,
  Kind,
  type Media,
  type MediaItem,
  type Select,
} from "../shared/messages.js";
import { element } from "./dom.js";
import { drawMarkdown, linkTo, type Reader } from "./markdown.js";

const BUTTON_STYLES = ["", "primary", "secondary", "success", "danger", "secondary"];

function labelOf({ emoji, label }: { emoji?: Emoji | null; label?: string | null }): string {
  return [emoji?.name, label].filter(Boolean).join(" ");
}

async function use(
  control: HTMLElement,
  messageId: string,
  customId: string,
  reader: Reader,
  values?: string[],
): Promise<void> {
  if (control.ariaBusy) return;
  control.ariaBusy = "true";
  await reader.session.act({ kind: "control", messageId, customId, values });
  control.ariaBusy = null;
}

function drawButton(button: Button, messageId: string, reader: Reader): HTMLElement {
  const className = `control ${BUTTON_STYLES[button.style]}`;
  if (button.url && !button.disabled) {
    return Object.assign(linkTo(button.url, reader, [`${labelOf(button)} ↗`]), { className });
  }
  const drawn = element(
    "button",
    { type: "button", className, disabled: button.disabled ?? false },
    labelOf(button),
  );
  drawn.onclick = () => use(drawn, messageId, button.custom_id ?? "", reader);
  return drawn;
}

function drawSelect(select: Select, messageId: string, reader: Reader): HTMLElement {
  const prompt = select.placeholder ?? "Choose";
  const multiple = (select.max_values ?? 1) > 1;
  const options = select.options.map((option) => {
    const label = [labelOf(option), option.description].filter(Boolean).join(" · ");
    return element("option", { value: option.value, defaultSelected: option.default ?? false }, label);
  });
  const drawn = element(
    "select",
    { className: "control", ariaLabel: prompt, multiple, disabled: select.disabled ?? false },
    !multiple && element("option", { value: "", hidden: true }, prompt),
    ...options,
  );
  const send = async (): Promise<void> => {
    const values = options.filter(({ selected }) => selected).map(({ value }) => value);
    await use(drawn, messageId, select.custom_id, reader, values);
    // As on Discord, only an edit makes a choice stay, so the same one can be made again.
    for (const option of options) option.selected = option.defaultSelected;
  };
  if (multiple) {
    const confirm = element(
      "button",
      { type: "button", className: "control primary", onclick: send },
      "Choose",
    );
    return element("div", { className: "row" }, drawn, confirm);
  }
  drawn.onchange = send;
  drawn.onkeydown = (event) => {
    // On a closed select these keys would choose, and so send, before the member saw the list.
    if (!/^(Arrow.*|Home|End|Page.*|\S)$/.test(event.key) || event.ctrlKey || event.metaKey) return;
    if (!("showPicker" in HTMLSelectElement.prototype)) return;
    event.preventDefault();
    drawn.showPicker();
  };
  return drawn;
}

/** Only attachments are shown, and from the page's own address. */
export function drawPicture({ media, description }: MediaItem): HTMLElement {
  const { pathname } = new URL(media.url, location.href);
  if (!pathname.startsWith("/attachments/"))
    return element("p", { className: "subtext" }, description ?? media.url);
  return element("img", { src: pathname, alt: description ?? "" });
}

export function drawFile({ url }: Media): HTMLElement {
  const { pathname } = new URL(url, location.href);
  const name = decodeURIComponent(pathname.slice(pathname.lastIndexOf("/") + 1));
  return element("a", { className: "file", href: pathname, download: name }, `📄 ${name}`);
}

export function drawComponent(component: Component, messageId: string, reader: Reader): HTMLElement {
  const group = (className: string, children: readonly Component[]): HTMLElement =>
    element("div", { className }, ...children.map((child) => drawComponent(child, messageId, reader)));
  switch (component.type) {
    case Kind.button:
      return drawButton(component, messageId, reader);
    case Kind.select:
      return drawSelect(component, messageId, reader);
    case Kind.userSelect: {
      const options = reader.people.map(({ id, name }) => ({
        label: name,
        value: id,
        default: component.default_values?.some((each) => each.id === id),
      }));
      return drawSelect({ ...component, type: Kind.select, options }, messageId, reader);
    }
    case Kind.row:
      return group("row", component.components);
    case Kind.text:
      return drawMarkdown(component.content, reader);
    case Kind.thumbnail:
      return drawPicture(component);
    case Kind.gallery:
      return element("div", { className: "gallery" }, ...component.items.map(drawPicture));
    case Kind.file:
      return drawFile(component.file);
    case Kind.separator:
      return element("hr", { className: component.divider === false ? "blank" : "" });
    case Kind.section: {
      const accessory = drawComponent(component.accessory, messageId, reader);
      return element("div", { className: "section" }, group("blocks", component.components), accessory);
    }
    case Kind.container: {
      const card = group("blocks card", component.components);
      const accent = component.accent_color?.toString(16).padStart(6, "0");
      if (accent) card.style.setProperty("--accent", `#${accent}`);
      return card;
    }
  }
}
