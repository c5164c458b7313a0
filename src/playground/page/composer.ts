import { parseLine, readLine } from "../shared/command-line.js";
import { type Action, LONGEST_TEXT } from "../shared/protocol.js";
import { offerFor } from "../shared/suggestions.js";
import { byId } from "./dom.js";
import { Picker } from "./picker.js";
import { type Session, vocabularyOf } from "./session.js";

const TYPING_PAUSE_MS = 80;

/** The message box: plain text is said, and a line that starts with a slash is a command. */
export class Composer {
  private readonly input = byId("line", HTMLInputElement);
  private readonly picker = new Picker(this.input, ({ line }) => this.fill(line));
  private pause: number | undefined;

  constructor(private readonly session: Session) {
    this.input.maxLength = LONGEST_TEXT;
    this.input.oninput = () => this.fill(this.input.value);
    this.input.onfocus = () => this.suggest();
    this.input.onblur = () => this.close();
    this.input.onkeydown = (event) => this.onKey(event);
    byId("composer", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      void this.submit();
    };
    byId("slash", HTMLButtonElement).onclick = () => this.fill("/");
  }

  fill(line: string): void {
    if (this.input.value !== line) this.input.value = line;
    this.session.tell(undefined);
    this.input.focus();
    this.suggest();
  }

  private close(): void {
    clearTimeout(this.pause);
    this.pause = undefined;
    this.picker.hide();
  }

  private suggest(): void {
    const { snapshot } = this.session;
    this.close();
    if (!snapshot || !this.input.value.startsWith("/")) return;
    const { heading, suggestions, live } = offerFor(this.input.value, vocabularyOf(snapshot));
    this.picker.show(heading, suggestions);
    if (!live) return;
    const pause = setTimeout(async () => {
      const { choices = [] } = await this.session.ask(live.action);
      if (this.pause !== pause) return;
      const offered = choices.map(({ name, value }) => ({
        label: name,
        detail: "",
        line: `${live.before}${value} `,
      }));
      this.picker.show(heading, offered);
    }, TYPING_PAUSE_MS);
    this.pause = pause;
  }

  private onKey(event: KeyboardEvent): void {
    const { first, highlighted } = this.picker;
    if (event.key === "Escape") this.close();
    if (!first || event.isComposing || event.shiftKey) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp")
      this.picker.step(event.key === "ArrowDown" ? 1 : -1);
    else if (event.key === "Tab" || (event.key === "Enter" && highlighted))
      this.fill((highlighted ?? first).line);
    else return;
    event.preventDefault();
  }

  private async submit(): Promise<void> {
    const { snapshot } = this.session;
    const line = this.input.value.trim();
    if (!snapshot || line === "") return;
    if (!line.startsWith("/")) return this.send({ kind: "say", text: line });
    const vocabulary = vocabularyOf(snapshot);
    const parsed = parseLine(line, vocabulary);
    if (!parsed) {
      const [closest] = offerFor(line, vocabulary).suggestions;
      if (closest) return this.fill(closest.line);
      return this.session.tell("There is no such command here. Type / to see them all.");
    }
    const { name, values, problem } = readLine(parsed, vocabulary);
    if (!problem) return this.send({ kind: "command", name, values });
    if (parsed.given.every(({ option, text }) => !option && text === "")) this.fill(`${line} `);
    this.session.tell(problem);
  }

  private async send(action: Action): Promise<void> {
    const line = this.input.value;
    this.input.value = "";
    this.close();
    const { problem } = await this.session.act(action);
    if (problem && this.input.value === "") this.input.value = line;
  }
}
