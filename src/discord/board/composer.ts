import { userMention } from "discord.js";
import { isBetweenPeople, memberIn, membersOf, otherSide, seatOf } from "../../engine/match.js";
import type { Change } from "../../hall/change.js";
import type { Selection } from "../../kit/view.js";
import type { Catalogue, SharedWords } from "../../locales/catalogue.js";
import { ABANDONED_DAYS } from "../../tables/clocks.js";
import { awaitsBot, isAt, memberAwaited } from "../../tables/players.js";
import { isLive, isPrivate, type Table } from "../../tables/table.js";
import { lines } from "../components.js";
import { type BoardExtras, featureOf, type RunningFeatures } from "../feature.js";
import { frameOf } from "../frames.js";
import type { Illustrator } from "../illustrator.js";
import type { Reporter } from "../reporter.js";
import type { Message } from "../transport/message.js";
import type { Address } from "./addresses.js";
import type { Ping } from "./board.js";
import { challengeMessage } from "./challenge-message.js";
import { endRows, liveRows } from "./match-buttons.js";
import { matchText } from "./match-text.js";

export interface ComposerParts {
  readonly catalogue: Catalogue;
  readonly features: RunningFeatures;
  readonly illustrator: Illustrator;
  readonly reporter: Reporter;
}

export interface Showing {
  readonly selection?: Selection | undefined;
  readonly pings?: readonly string[];
  /** The table has had no message yet. */
  readonly isFirst?: boolean;
}

/** What stands in place of a table that `change` took away with no result. */
export function closingNote({ action, before }: Change, words: SharedWords): string {
  const member = action.by.kind === "member" ? userMention(action.by.id) : undefined;
  if (action.kind === "decline") return words.say("challenge-declined", { member });
  if (action.kind === "withdraw") return words.say("challenge-withdrawn", { member });
  if (action.kind === "clear" && action.by.kind === "member" && before && !isAt(before, action.by.id))
    return words.say("note-cleared-by-moderator", { member });
  if (before?.kind === "challenge")
    return words.say(action.kind === "alarm" ? "challenge-lapsed" : "challenge-closed");
  const hasExpired = action.kind === "alarm" || action.kind === "time-up" || action.kind === "pause-clock";
  if (hasExpired) return words.say("note-abandoned", { days: ABANDONED_DAYS });
  return words.say(action.by.kind === "bot" ? "note-game-failed" : "note-closed");
}

/** The answer to a member whose action has left no table to show. */
export function emptiedNote(change: Change, words: SharedWords): string {
  const { action, before } = change;
  if (action.kind !== "clear" || action.by.kind !== "member" || isPrivate(change.place))
    return closingNote(change, words);
  const isPlayer = before !== undefined && isAt(before, action.by.id);
  return words.say(isPlayer ? "note-cleared" : "note-cleared-by-moderator", {
    member: userMention(action.by.id),
  });
}

/** Turns tables into messages. */
export class Composer {
  constructor(private readonly parts: ComposerParts) {}

  async wordsFor(table: Table, { privateIn }: Address): Promise<SharedWords> {
    const { catalogue, illustrator } = this.parts;
    if (isPrivate(table)) return catalogue.in(privateIn ?? table.language);
    return illustrator.publicWords(table.guildId, table.language);
  }

  /** A challenge's target, or else the player to move or to answer, if a person waits and they allow pings. */
  async whomToCall(table: Table, ping: Ping = "turn"): Promise<string[]> {
    const offer = ping === "offer" && table.kind === "match" ? table.offer : undefined;
    const awaited =
      offer && table.kind === "match"
        ? memberIn(seatOf(table.setup.game, table.match, otherSide(table.setup.game, offer.by)))
        : memberAwaited(table);
    if (awaited === undefined) return [];
    if (table.kind === "challenge") return [awaited];
    return isBetweenPeople(table.match) ? this.parts.illustrator.pingable([awaited]) : [];
  }

  async compose(
    table: Table,
    address: Address,
    { selection, pings = [], isFirst }: Showing = {},
  ): Promise<Message> {
    const words = await this.wordsFor(table, address);
    const extras = await this.extrasOf(table, words);
    const invited = isFirst ? await this.parts.illustrator.pingable(extras.pings ?? []) : [];
    const called = [
      ...pings,
      ...invited,
      ...(isFirst && table.kind === "challenge" ? await this.whomToCall(table) : []),
    ];
    // Names are sent silently, which would mute a call.
    const mentions = { pings: called, names: called.length > 0 ? [] : (extras.names ?? []) };
    const message = await this.plainMessage(table, address, words, extras, selection);
    const { withoutPicture } = message;
    return {
      ...message,
      ...mentions,
      withoutPicture: withoutPicture && (() => ({ ...withoutPicture(), ...mentions })),
    };
  }

  private async plainMessage(
    table: Table,
    address: Address,
    words: SharedWords,
    extras: BoardExtras,
    selection?: Selection,
  ): Promise<Message> {
    const more = extras.lines ?? [];
    if (table.kind === "challenge") {
      return challengeMessage(table, words, [...more, !address.mayPost && words.say("challenge-no-pings")]);
    }
    const {
      setup: { game },
      match,
      guildId,
    } = table;
    const awaitsPerson = isLive(table) && !awaitsBot(table);
    const controls = awaitsPerson
      ? game.view.controls(match.position, words.of(game), selection)
      : { rows: [] };
    const board = {
      game,
      frame: { ...frameOf(game, match, words), offered: controls.offered, held: controls.held, selection },
      text: lines(matchText(table, words, extras.title), controls.prompt, ...more),
      rows: isLive(table) ? liveRows(table, controls, words) : endRows(table, words, extras.endButtons),
    };
    return this.parts.illustrator.illustrate(board, { readers: membersOf(match), guildId, words });
  }

  /** A board comes out without its extras, rather than not at all. */
  private async extrasOf(table: Table, words: SharedWords): Promise<BoardExtras> {
    try {
      return (await featureOf(this.parts.features, table)?.boardExtras?.(table, words)) ?? {};
    } catch (error) {
      return this.parts.reporter.caught(error) ?? {};
    }
  }
}
