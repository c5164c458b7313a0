import pLimit from "p-limit";
import { KeyedQueue } from "../base/keyed-queue.js";
import type { Shards } from "../base/shards.js";
import type { Clock } from "../base/time.js";
import { Unfinished } from "../base/unfinished.js";
import { within } from "../base/within.js";
import type { Judgement } from "../engine/judgement.js";
import type { Match } from "../engine/match.js";
import { botLevelIn } from "../engine/match.js";
import { accept, type Result, refuse } from "../engine/result.js";
import { type Action, SYSTEM, type Transition } from "../tables/action.js";
import { alarmsOf } from "../tables/clocks.js";
import { decide } from "../tables/decide.js";
import { awaitsBot } from "../tables/players.js";
import type { Moment } from "../tables/seating.js";
import { isLive, type MatchTable, type Place, type Table } from "../tables/table.js";
import type { BotBar, Change, HallRefusal, Trouble } from "./change.js";
import { cancelEvent, eventsOf } from "./events.js";
import { type Journal, type Slot, WriteConflict, WriteInDoubt } from "./journal.js";
import { momentAt } from "./moment.js";
import { belongsInMap, type Downtime, Places, seenFrom } from "./places.js";
import type { Search, SearchFault } from "./search.js";
import { Thinking } from "./thinking.js";

export const MAX_LIVE_TABLES = 100_000;
/** How many milliseconds an action waits for the bot's move, to share one write with it. */
const PROMPT = 15;
/** Alarms seen to at once, so that a backlog leaves room for people who are playing. */
const ALARMS_AT_ONCE = 8;

export interface HallOptions {
  readonly journal: Journal;
  readonly search: Search;
  readonly clock: Clock;
  readonly downtime: Downtime;
  readonly maxLive?: number | undefined;
  /** The table that follows a finished match in its place. It is stored in the same write, so it must be pure. */
  readonly sequel?: (ended: MatchTable, when: Moment) => Table | undefined;
  /** Why a member may not begin this match against the bot, or have it move there, if that is so. */
  readonly barsBot?: (table: MatchTable) => BotBar | undefined;
  readonly onTrouble: Trouble;
}

/** `botReply` is there while the bot thinks, and gives nothing if the match moves on first. */
export type Acted = Change & { readonly botReply?: Promise<Change | undefined> | undefined };

function matchIn({ table }: Slot): Match | undefined {
  return table?.kind === "match" ? table.match : undefined;
}

/** Runs every match. Actions enter by `act`, one at a time in a place, and changes leave by `subscribe`. */
export class Hall {
  /** The bot's moves, the alarms and the listeners under way. */
  readonly work: Unfinished;
  private readonly places: Places;
  private readonly thinking: Thinking;
  private readonly actions = new KeyedQueue();
  private readonly listeners = new Set<(change: Change) => unknown>();
  private readonly alarms = pLimit(ALARMS_AT_ONCE);
  /** By table and step, so that the bot's move is made once however often it is asked for. */
  private readonly botReplies = new Map<string, Promise<Change | undefined>>();
  /** Places whose last write may or may not be stored, each with what it held before. */
  private readonly doubts = new Map<string, { readonly place: Place; readonly slot: Slot }>();
  /** Places where the bot's move is due and nothing is making it. */
  private readonly stalled = new Map<string, Place>();
  /** New tables on their way into the journal; they count towards the cap. */
  private opening = 0;
  private isStopped = false;

  constructor(private readonly options: HallOptions) {
    this.places = new Places(options.journal, options.clock, options.downtime);
    this.thinking = new Thinking(options.search);
    this.work = new Unfinished(options.onTrouble);
  }

  get size(): number {
    return this.places.size;
  }

  /** Fills the Map from the journal. */
  async start(shards: Shards): Promise<void> {
    await this.places.restore(shards);
    for (const table of this.tables())
      if (table.kind === "match" && awaitsBot(table)) this.stalled.set(table.key, table);
  }

  /** Ends the searches. Whatever is cut off is in the journal. */
  stop(): void {
    this.isStopped = true;
    this.thinking.stop();
  }

  /** The live tables of this process's channels. */
  tables(): Iterable<Table> {
    return this.places.tables();
  }

  liveAt({ key }: Place): Table | undefined {
    return this.places.liveAt(key);
  }

  /** The time, once whatever was lost up to it has come off the clocks. */
  now(): number {
    return this.places.now();
  }

  /** The place's live table, or else its finished match. */
  async read({ key }: Place): Promise<Table | undefined> {
    this.places.now();
    return (await this.places.read(key)).table;
  }

  /** A listener that throws, or rejects, harms no match. */
  subscribe(listener: (change: Change) => unknown): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  act(place: Place, action: Action): Promise<Result<Acted, HallRefusal>> {
    return this.actions.run(place.key, async () => {
      const stored = await this.settledSlot(place).catch((error) => this.options.onTrouble(error));
      if (!stored) return refuse({ reason: "not-saved" });
      const slot = seenFrom(place, stored);
      const decided = this.decide(slot, action);
      if (!decided.ok) return decided;
      const { table } = decided.value;
      const callsBot =
        action.by.kind === "member" &&
        table?.kind === "match" &&
        table.match !== matchIn(slot) &&
        (awaitsBot(table) || (table.id !== slot.table?.id && botLevelIn(table.match) !== undefined));
      const bar = callsBot ? this.options.barsBot?.(table) : undefined;
      if (bar) return refuse(bar);
      const isChange = table !== slot.table || slot.missingGame !== undefined;
      if (isChange) return this.commit(place, slot, action, await this.withPromptReply(decided.value));
      return accept(this.withBotReply({ place, action, before: slot.table, after: slot.table }));
    });
  }

  /** For a hint or an offer of a draw. The search is cancelled if the match moves on. */
  judge(table: MatchTable, memberId: string): Promise<Result<Judgement, SearchFault>> {
    return this.thinking.judge(table, memberId);
  }

  /** Rings the alarms that are due, and takes up what a failed write has left undone. */
  async tick(): Promise<void> {
    const waiting = [...this.stalled.values(), ...Array.from(this.doubts.values(), ({ place }) => place)];
    this.stalled.clear();
    await Promise.all([
      ...waiting.map((place) => this.alarms(() => this.resume(place))),
      ...this.places.agenda.takeDue(this.places.now()).map((key) => this.alarms(() => this.ring(key))),
    ]);
  }

  private async resume(place: Place): Promise<void> {
    const resumed = this.isStopped ? undefined : await this.act(place, { kind: "resume", by: SYSTEM });
    if (resumed?.ok === false && resumed.reason === "not-saved") this.stalled.set(place.key, place);
  }

  private async ring(key: string): Promise<void> {
    const table = this.places.liveAt(key);
    if (!table || this.isStopped) return;
    await this.act(table, { kind: "alarm", by: SYSTEM });
    const [next] = alarmsOf(this.places.liveAt(key) ?? table);
    if (next && this.places.liveAt(key)) this.places.agenda.note(key, next.at);
  }

  /** The place's slot. If its last write may or may not be stored, the journal is read, and any change published. */
  private async settledSlot(place: Place): Promise<Slot> {
    this.places.now();
    const doubt = this.doubts.get(place.key);
    if (!doubt) return this.places.read(place.key);
    const slot = await this.places.reload(place.key);
    this.doubts.delete(place.key);
    const [before, after] = [doubt.slot.table, slot.table];
    const hasEnded = after?.kind === "match" && !isLive(after) && before !== undefined && isLive(before);
    const action: Action = { kind: "resume", by: SYSTEM };
    const change = { place, action, before, after, ended: hasEnded ? after : undefined };
    if (slot.revision !== doubt.slot.revision) this.publish(change);
    this.withBotReply(change);
    return slot;
  }

  private decide(
    { table, missingGame }: Omit<Slot, "revision">,
    action: Action,
  ): Result<Transition, HallRefusal> {
    if (missingGame !== undefined) {
      const mayClear = action.kind === "clear" && (action.by.kind !== "member" || action.by.isModerator);
      return mayClear ? accept({ table: undefined }) : refuse({ reason: "game-missing" });
    }
    try {
      const when = momentAt(this.options.clock());
      const decided = decide(table, action, when);
      const ended = decided.ok ? decided.value.ended : undefined;
      if (!ended || !decided.ok || decided.value.table !== ended) return decided;
      return accept({ table: this.options.sequel?.(ended, when) ?? ended, ended });
    } catch (error) {
      this.options.onTrouble(error);
      // A member can try another move, but the bot would make the same one for ever.
      return action.by.kind === "bot" ? accept({ table: undefined }) : refuse({ reason: "game-failed" });
    }
  }

  private async withPromptReply(next: Transition): Promise<Transition> {
    const { table } = next;
    if (next.ended || table?.kind !== "match" || !awaitsBot(table) || this.isStopped) return next;
    const reply = (await within(PROMPT, this.thinking.botAction(table)))?.value;
    const both = reply?.kind === "move" ? this.decide({ table }, reply) : undefined;
    return both?.ok && both.value.table ? both.value : next;
  }

  private async commit(
    place: Place,
    slot: Slot,
    action: Action,
    next: Transition,
  ): Promise<Result<Acted, HallRefusal>> {
    const { maxLive = MAX_LIVE_TABLES, clock, onTrouble } = this.options;
    const added = belongsInMap(next.table) && !belongsInMap(slot.table) ? 1 : 0;
    let holds = slot.table;
    this.opening += added;
    try {
      if (added && this.size + this.opening > maxLive)
        return refuse({ reason: "too-many-matches", limit: maxLive });
      const { table: after, ended } = await this.places.write(
        next.table ?? place,
        slot.revision,
        next,
        clock(),
        (stored) =>
          slot.unloaded
            ? [cancelEvent(slot.unloaded, "cleared")]
            : eventsOf(slot.table, action, stored, clock()),
      );
      holds = after;
      const change = { place, action, before: slot.table, after, ended };
      this.publish(change);
      return accept(this.withBotReply(change));
    } catch (error) {
      const isConflict = error instanceof WriteConflict;
      if (!isConflict) onTrouble(error);
      if (!isConflict && !(error instanceof WriteInDoubt)) return refuse({ reason: "not-saved" });
      this.doubts.set(place.key, { place, slot });
      if (!isConflict) return refuse({ reason: "maybe-saved" });
      // The action is not tried again: the other writer may have been handed the very same one.
      await this.settledSlot(place).catch((cause) => onTrouble(cause));
      return refuse({ reason: "changed-elsewhere" });
    } finally {
      this.opening -= added;
      this.thinking.keepTo(place.key, holds);
      if (holds === slot.table && holds?.kind === "match" && awaitsBot(holds))
        this.stalled.set(place.key, place);
    }
  }

  private publish(change: Change): void {
    for (const listener of this.listeners) this.work.add((async () => listener(change))());
  }

  /** The bot thinks outside the place's queue, so that nothing waits for it. Its move is one more action. */
  private withBotReply(change: Change): Acted {
    const { place, after: table } = change;
    if (table?.kind !== "match" || !awaitsBot(table) || this.isStopped) return change;
    const turn = `${table.id} ${table.step}`;
    const play = async (): Promise<Change | undefined> => {
      const action = await this.thinking.botAction(table);
      const played = action && (await this.act(place, action));
      if (played?.ok === false && played.reason === "not-saved") this.stalled.set(place.key, place);
      return played?.ok ? played.value : undefined;
    };
    const botReply = this.botReplies.get(turn) ?? play().finally(() => this.botReplies.delete(turn));
    this.botReplies.set(turn, botReply);
    this.work.add(botReply);
    return { ...change, botReply };
  }
}
