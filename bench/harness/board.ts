import {
  type Button,
  buttonsOf,
  type Channel,
  isPrivate,
  type Message,
  textOf,
  withoutPrefix,
} from "../../src/playground/stand-in/index.js";

/** What a member can tell from one of Gato's English boards, of this release or an earlier one. */
export interface Board {
  readonly message: Message;
  readonly matchId: string;
  /** Its list of the last few moves. */
  readonly lastMoves: string;
  /** True as long as no move is taken back. */
  readonly played: number;
  readonly isOver: boolean;
  /** Absent while the bot thinks, and at the end. */
  readonly moverId: string | undefined;
}

const TABLE_BUTTON = /^(?:move|select|refresh|resign|ask-resign|review):[cd]:([^:]+):(\d+):(.*)$/;

export function buttonsFor(message: Message, action: string): Button[] {
  return buttonsOf(message).filter(
    (each) => !each.disabled && withoutPrefix(each.custom_id).startsWith(`${action}:`),
  );
}

export function argumentOf({ custom_id }: Button): string {
  return TABLE_BUTTON.exec(withoutPrefix(custom_id))?.[3] ?? "";
}

function parse(message: Message): Board | undefined {
  const text = textOf(message);
  const ids = buttonsOf(message).map(({ custom_id }) => withoutPrefix(custom_id));
  const [, matchId, step] = TABLE_BUTTON.exec(ids.find((id) => TABLE_BUTTON.test(id)) ?? "") ?? [];
  const isOver = ids.some((id) => id.startsWith("review:"));
  if (!matchId || !(isOver || / · Move \d+/.test(text))) return undefined;
  const lastMoves = /^-# Last moves: (.*)$/m.exec(text)?.[1] ?? "";
  const moverId = /\*\*: <@(\d+)> · Move \d+/.exec(text)?.[1];
  return { message, matchId, lastMoves, played: Number(step), isOver, moverId };
}

/** The crowd shares its cores with the bot, so it reads each message once. */
const parsed = new WeakMap<Message, Board | undefined>();

/** Nothing for any other message, such as a challenge or a refusal. */
export function readBoard(message: Message): Board | undefined {
  if (!parsed.has(message)) parsed.set(message, parse(message));
  return parsed.get(message);
}

/** The boards that everyone in a channel sees, from the top down. */
export function boardsIn(channel: Channel): Board[] {
  return channel.messages.flatMap((message) => (!isPrivate(message) && readBoard(message)) || []);
}
