import { readCustomId, readTableRef } from "../../src/discord/custom-id.js";
import {
  type Button,
  buttonsOf,
  type Message,
  textOf,
  unmarked,
} from "../../src/playground/stand-in/index.js";

/** What a member can tell from one of Gato's English boards. */
export interface Board {
  readonly message: Message;
  readonly matchId: string;
  /** The last few moves, by their number from 1. */
  readonly shown: ReadonlyMap<number, string>;
  readonly played: number;
  readonly isOver: boolean;
  /** Absent while the bot thinks, and at the end. */
  readonly moverId: string | undefined;
}

export function buttonsFor(message: Message, action: string): Button[] {
  return buttonsOf(message).filter(({ custom_id }) => unmarked(custom_id).startsWith(`${action}:`));
}

export function argumentOf({ custom_id }: Button): string {
  return readTableRef(readCustomId(custom_id ?? "").fields).argument;
}

/** Nothing for any other message, such as a challenge or a refusal. */
export function readBoard(message: Message): Board | undefined {
  const [resign] = buttonsFor(message, "resign");
  const [review] = buttonsFor(message, "review");
  const id = (resign ?? review)?.custom_id;
  if (!id) return undefined;
  const text = textOf(message);
  const log = /^-# Last moves: (.*)$/m.exec(text)?.[1] ?? "";
  const shown = new Map([...log.matchAll(/(\d+)\. (\S+)/g)].map(([, at, move = ""]) => [Number(at), move]));
  return {
    message,
    matchId: readTableRef(readCustomId(id).fields).id,
    shown,
    played: Math.max(0, ...shown.keys()),
    isOver: resign === undefined,
    moverId: /\*\*: <@(\d+)> · Move \d+/.exec(text)?.[1],
  };
}
