import type { Action } from "../custom-id.js";
import { agreementButtons } from "./agreements.js";
import { boardButtons } from "./board.js";
import type { ButtonHandler } from "./press.js";
import { recordButtons } from "./records.js";
import { startingButtons } from "./starting.js";

/** A filler is always disabled, so it needs no handler. */
const handlers: Readonly<Record<Exclude<Action, "filler">, ButtonHandler>> = {
  ...agreementButtons,
  ...boardButtons,
  ...recordButtons,
  ...startingButtons,
};

export const buttons: ReadonlyMap<string, ButtonHandler> = new Map(Object.entries(handlers));
