import type { Suggestion } from "../shared/suggestions.js";
import { byId, element } from "./dom.js";

/** The list above the message box. The focus stays in the box, as in any combobox. */
export class Picker {
  private readonly box = byId("picker", HTMLElement);
  private readonly heading = byId("picker-heading", HTMLElement);
  private readonly list = byId("suggestions", HTMLElement);
  private suggestions: readonly Suggestion[] = [];
  private index = -1;

  constructor(
    private readonly input: HTMLInputElement,
    private readonly take: (suggestion: Suggestion) => void,
  ) {
    this.box.onmousedown = (event) => event.preventDefault();
  }

  get first(): Suggestion | undefined {
    return this.suggestions[0];
  }

  get highlighted(): Suggestion | undefined {
    return this.suggestions[this.index];
  }

  show(heading: string, suggestions: readonly Suggestion[]): void {
    this.suggestions = suggestions;
    this.heading.textContent = heading;
    this.box.hidden = heading === "";
    this.input.ariaExpanded = `${suggestions.length > 0}`;
    const items = suggestions.map((suggestion, index) =>
      element(
        "div",
        { id: `suggestion-${index}`, role: "option", onclick: () => this.take(suggestion) },
        element("strong", {}, suggestion.label),
        element("span", {}, suggestion.detail),
      ),
    );
    this.list.replaceChildren(...items);
    this.highlight(-1);
  }

  hide(): void {
    this.show("", []);
  }

  step(by: 1 | -1): void {
    const count = this.suggestions.length;
    this.highlight((Math.max(this.index, by < 0 ? 0 : -1) + by + count) % count);
  }

  private highlight(index: number): void {
    this.index = index;
    for (const [each, item] of [...this.list.children].entries()) item.ariaSelected = `${each === index}`;
    const item = this.list.children[index];
    item?.scrollIntoView({ block: "nearest" });
    this.input.setAttribute("aria-activedescendant", item?.id ?? "");
  }
}
