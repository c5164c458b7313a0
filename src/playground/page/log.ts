import type { Snapshot } from "../shared/protocol.js";
import { moveAmongControls, replaceKeepingFocus } from "./control-keys.js";
import { byId } from "./dom.js";
import { drawMessage } from "./message.js";
import { type Session, vocabularyOf } from "./session.js";

const NEAR_THE_END_PX = 60;

interface Drawn {
  readonly revision: number;
  readonly node: HTMLElement;
}

/** The channel's messages. Only those that changed are drawn again. */
export class Log {
  private readonly scroller = byId("scroller", HTMLElement);
  private readonly list = byId("messages", HTMLElement);
  private drawn = new Map<string, Drawn>();
  private view = "";
  private latest: Snapshot | undefined;

  constructor(private readonly session: Session) {
    this.list.addEventListener("keydown", moveAmongControls);
  }

  async show(snapshot: Snapshot): Promise<void> {
    this.latest = snapshot;
    const reader = { ...vocabularyOf(snapshot), snapshot, session: this.session };
    const view = [snapshot.memberId, snapshot.channelId, reader.locale].join();
    const isNewView = view !== this.view;
    const next = new Map(
      snapshot.messages.map((message): [string, Drawn] => {
        const old = this.drawn.get(message.id);
        if (!isNewView && old?.revision === message.revision) return [message.id, old];
        return [message.id, { revision: message.revision, node: drawMessage(message, reader) }];
      }),
    );
    // With its picture ready, a new board replaces the old one without a flicker or a jump.
    const fresh = [...next.values()].filter(({ node }) => !node.isConnected);
    const pictures = fresh.flatMap(({ node }) => [...node.querySelectorAll("img")]);
    await Promise.allSettled(pictures.map((picture) => picture.decode()));
    if (this.latest !== snapshot) return;

    const { scrollHeight, scrollTop, clientHeight } = this.scroller;
    const wasAtEnd = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX;
    const last = snapshot.messages.at(-1);
    const askedBy = last?.interaction_metadata?.user ?? last?.author;
    const isOwnNews = last && !this.drawn.has(last.id) && askedBy?.id === snapshot.memberId;
    this.replace(next);
    this.view = view;
    if (last && (isNewView || wasAtEnd || isOwnNews)) this.scroller.scrollTop = this.scroller.scrollHeight;
    this.jumpToWanted();
  }

  private replace(next: Map<string, Drawn>): void {
    for (const [id, { node }] of this.drawn) if (!next.has(id)) node.remove();
    let previous: HTMLElement | undefined;
    for (const [id, { node }] of next) {
      const old = this.drawn.get(id)?.node;
      if (old && old !== node) replaceKeepingFocus(old, node);
      else if (!old && previous) previous.after(node);
      else if (!old) this.list.prepend(node);
      previous = node;
    }
    this.drawn = next;
  }

  private jumpToWanted(): void {
    const id = this.session.wantedMessageId;
    if (!id) return;
    this.session.wantedMessageId = undefined;
    const node = this.drawn.get(id)?.node;
    if (!node) this.session.tell("That message is gone.");
    node?.scrollIntoView({ block: "start" });
    node?.focus({ preventScroll: true });
    node?.animate([{ backgroundColor: "#ffc53566" }, {}], 1500);
  }
}
