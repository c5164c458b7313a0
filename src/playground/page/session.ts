import type { Vocabulary } from "../shared/command-line.js";
import type { Action, ActionResult, Snapshot, Viewpoint } from "../shared/protocol.js";
import { byId } from "./dom.js";
import { Memory } from "./memory.js";

const RECONNECT_MS = 1000;
const OFFLINE = "The playground has stopped. Start it again, and this page will reconnect.";

export function vocabularyOf(snapshot: Snapshot): Vocabulary {
  return {
    ...snapshot,
    locale: snapshot.people.find(({ id }) => id === snapshot.memberId)?.locale ?? "en-US",
  };
}

export function isModerating({ people, places, memberId, channelId }: Snapshot): boolean {
  const isModerator = people.find(({ id }) => id === memberId)?.role === "moderator";
  return isModerator && places.find(({ id }) => id === channelId)?.kind !== "private";
}

/** This tab's link to the playground: who it is, what it sees, and what it does. */
export class Session {
  readonly memory = new Memory();
  snapshot: Snapshot | undefined;
  /** A message that a link led to, until it has been shown. */
  wantedMessageId: string | undefined;
  /** Puts a line in the message box. */
  compose: (line: string) => void = () => {};
  private readonly notice = byId("notice", HTMLElement);
  private socket: WebSocket | undefined;
  private viewpoint: Viewpoint = {
    memberId: sessionStorage.getItem("memberId") ?? "",
    channelId: sessionStorage.getItem("channelId") ?? "",
  };

  connect(show: (snapshot: Snapshot) => void): void {
    const socket = new WebSocket(`ws://${location.host}/live`);
    this.socket = socket;
    socket.onopen = () => this.look({});
    socket.onmessage = ({ data }) => {
      this.snapshot = JSON.parse(data) as Snapshot;
      this.memory.note(this.snapshot);
      show(this.snapshot);
    };
    socket.onclose = () => {
      this.tell(OFFLINE);
      setTimeout(() => this.connect(show), RECONNECT_MS);
    };
  }

  look(change: Partial<Viewpoint>, messageId?: string): void {
    this.viewpoint = { ...this.viewpoint, ...change };
    this.wantedMessageId = messageId;
    for (const [key, id] of Object.entries(this.viewpoint)) sessionStorage.setItem(key, id);
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.tell(undefined);
    this.socket.send(JSON.stringify(this.viewpoint));
  }

  /** Says what went wrong, above the message box. */
  tell(problem: string | undefined): void {
    if (this.notice.textContent !== problem) this.notice.textContent = problem ?? "";
  }

  /** Acts as the member, and in the channel, that the page shows. */
  async ask(action: Action): Promise<ActionResult> {
    const { memberId, channelId } = this.snapshot ?? this.viewpoint;
    try {
      const response = await fetch("/actions", {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ memberId, channelId, action }),
      });
      return (await response.json()) as ActionResult;
    } catch {
      return { problem: OFFLINE };
    }
  }

  /** Like `ask`, and shows any problem. */
  async act(action: Action): Promise<ActionResult> {
    this.tell(undefined);
    const result = await this.ask(action);
    if (result.problem) this.tell(result.problem);
    return result;
  }
}
