import { buttonId } from "../../src/discord/button-id.js";
import { button, panel, rowsOf } from "../../src/discord/components.js";
import type { Request } from "../../src/discord/request.js";
import type { Message } from "../../src/discord/transport/message.js";
import type { Parts } from "../parts.js";

export type Needs = Pick<Parts, "api" | "boards" | "illustrator" | "records" | "reporter">;

/** A request that is known to come from a moderator in a server. */
export interface Moderation extends Needs {
  readonly request: Request;
  readonly guildId: string;
}

export function confirmation({ words }: Request, question: string, label: string, id: string): Message {
  return panel(
    question,
    rowsOf(
      button(label, id, "red"),
      button(words.say("moderate-button-cancel"), buttonId("moderate-cancel")),
    ),
  );
}
