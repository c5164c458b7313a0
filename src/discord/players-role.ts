import { createHash } from "node:crypto";
import { ComponentType, roleMention } from "discord.js";
import { type Clock, HOUR } from "../base/time.js";
import type { Documents } from "../hall/documents.js";
import { WriteConflict } from "../hall/journal.js";
import type { Preferences } from "../hall/preferences.js";
import type { Words } from "../kit/words.js";
import { buttonId } from "./button-id.js";
import { type Button, button, rowsOf } from "./components.js";
import type { Message } from "./transport/message.js";

const PAUSE = "role-ping-pause";
const SERVER_PAUSE = HOUR;
/** Longer than the server's, so that one member cannot use up every ping. */
const MEMBER_PAUSE = 6 * HOUR;

export interface PingNeeds {
  readonly clock: Clock;
  readonly documents: Documents;
  readonly preferences: Preferences;
}

export interface PingCause {
  readonly guildId: string | undefined;
  /** Absent when Gato posts by itself. */
  readonly memberId: string | undefined;
  /** Each has pauses of its own, so that a challenge does not silence a tournament. */
  readonly topic: "challenge" | "tournament";
}

/** Takes or drops `players-role`. */
export function playersRoleButton(words: Words): Button {
  return button(words.say("button-players-role"), buttonId("players-role"));
}

/** Each pause is a document that expires, so it outlasts a restart, and of two who race only one writes it. */
async function startPauses(
  { clock, documents }: PingNeeds,
  { guildId, memberId, topic }: PingCause,
): Promise<boolean> {
  const now = clock();
  const start = (key: string, length: number): Promise<unknown> =>
    documents.write({ kind: PAUSE, key, guildId, revision: 0, data: null, expiresAt: now + length }, now);
  const serverKey = `${guildId} ${topic}`;
  // Hashed, so that it need not be erased with the member, which would end their pause.
  const memberKey = memberId && createHash("sha256").update(`${serverKey} ${memberId}`).digest("base64url");
  if (memberKey && (await documents.read(PAUSE, memberKey, now))) return false;
  try {
    await start(serverKey, SERVER_PAUSE);
    if (memberKey) await start(memberKey, MEMBER_PAUSE);
    return true;
  } catch (error) {
    if (error instanceof WriteConflict) return false;
    throw error;
  }
}

/**
 * Where the server has a `players-role`, adds its button to a message, and its ping if the rate allows one. Call it
 * once, for a new message: an edit or a filled deferral notifies nobody.
 */
export async function withPlayersRole(
  needs: PingNeeds,
  message: Message,
  cause: PingCause,
  words: Words,
): Promise<Message> {
  const { playersRole } = await needs.preferences.server(cause.guildId);
  if (playersRole === undefined) return message;
  const components = [...message.components, ...rowsOf(playersRoleButton(words))];
  if (!(await startPauses(needs, cause))) return { ...message, components };
  const mention = roleMention(playersRole);
  // A message that `names` members is silent.
  const pinging = { ...message, rolePing: playersRole, names: [] };
  return message.content === undefined
    ? { ...pinging, components: [{ type: ComponentType.TextDisplay, content: mention }, ...components] }
    : { ...pinging, components, content: `${mention} ${message.content}` };
}
