import {
  type APIApplicationCommandOptionChoice,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
} from "discord.js";
import type { Position } from "../engine/game.js";
import type { BotBar } from "../hall/change.js";
import type { PlayableGame } from "../kit/view.js";
import type { Phrasebook } from "../kit/words.js";
import type { SharedWords } from "../locales/catalogue.js";
import type { Moment } from "../tables/seating.js";
import type { MatchTable, Table } from "../tables/table.js";
import type { Button, Optional } from "./components.js";
import type { CommandDefinition, Definer } from "./definitions.js";
import type { AnyRefusal, Handled, Request } from "./request.js";

/** What a feature adds to the message of a table that it opened. */
export interface BoardExtras {
  /** In place of the game's name. */
  readonly title?: string | undefined;
  /** What the match is part of, as plain text, for a file such as PGN. */
  readonly event?: string | undefined;
  readonly lines?: readonly Optional<string>[];
  /** In place of **Play again**, once the match has ended. */
  readonly endButtons?: readonly Button[] | undefined;
  /** Whom the table's first message calls, if they allow pings. */
  readonly pings?: readonly string[];
  /** See `Message.names`. */
  readonly names?: readonly string[];
}

export type ButtonHandler = (request: Request, fields: readonly string[]) => Handled;

/** All that a running feature answers to. */
export interface Handlers {
  /** These two go by a command's English name, without any prefix. */
  readonly commands?: Readonly<Record<string, (request: Request) => Handled>>;
  readonly suggestions?: Readonly<
    Record<string, (request: Request) => Promise<APIApplicationCommandOptionChoice[]>>
  >;
  /** By the name in a button's or a select's id. */
  readonly buttons?: Readonly<Record<string, ButtonHandler>>;
  /** Those of `buttons` that only turn pages. People tap them quickly, so no tap is taken for a double one. */
  readonly pagers?: readonly string[];

  /** These three are asked only about tables whose `occasion` names this feature. */
  boardExtras?(table: Table, words: SharedWords): BoardExtras | Promise<BoardExtras>;
  /** See `HallOptions.sequel`. */
  sequel?(ended: MatchTable, when: Moment): Table | undefined;
  /** Takes the place of a plain rematch. */
  again?(request: Request, ended: MatchTable): Handled;

  /** Why this member gets no hint in this position, nor sees the bot play it, if that is so. */
  barsHint?(
    memberId: string,
    game: PlayableGame,
    position: Position,
    from?: MatchTable,
  ): Promise<AnyRefusal | undefined>;
  /** See `HallOptions.barsBot`. */
  barsBot?(table: MatchTable): BotBar | undefined;
  /** Lines for a member's `/stats`. */
  profile?(memberId: string, guildId: string | undefined, words: SharedWords): Promise<string[]>;
  /** The member is about to be erased from the store. */
  forget?(memberId: string): Promise<void>;
  /** Runs every few seconds while the bot is connected, and never beside itself. */
  chore?(): Promise<void>;
  /** The bot is stopping: long work should end. */
  stop?(): void;
}

/** One folder under `commands/`. `Needs` are those of the wiring's parts that it is handed. */
export interface Feature<Needs> {
  readonly name: string;
  readonly words: Phrasebook;
  define?(define: Definer): CommandDefinition[];
  serve(needs: Needs): Handlers;
}

/** The running features, by name. The wiring fills it, and those who ask every feature something read it. */
export type RunningFeatures = ReadonlyMap<string, Handlers>;

export function featureOf(features: RunningFeatures, { occasion }: Table): Handlers | undefined {
  return occasion && features.get(occasion.feature);
}

export async function hintBar(
  features: RunningFeatures,
  ...about: Parameters<NonNullable<Handlers["barsHint"]>>
): Handled {
  for (const feature of features.values()) {
    const bar = await feature.barsHint?.(...about);
    if (bar) return bar;
  }
  return undefined;
}

export function botBar(features: RunningFeatures, table: MatchTable): BotBar | undefined {
  return Array.from(features.values(), (feature) => feature.barsBot?.(table)).find((bar) => bar);
}

const ANYWHERE = {
  integration_types: [ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall],
  contexts: [
    InteractionContextType.Guild,
    InteractionContextType.BotDM,
    InteractionContextType.PrivateChannel,
  ],
};

/** What the bot registers. Only global commands can say where they may be installed and used. */
export function commandsOf(
  features: readonly Feature<never>[],
  define: Definer,
  guildOnly: boolean,
): CommandDefinition[] {
  return features
    .flatMap((feature) => feature.define?.(define) ?? [])
    .map(
      ({ integration_types = ANYWHERE.integration_types, contexts = ANYWHERE.contexts, ...definition }) => ({
        type: ApplicationCommandType.ChatInput,
        ...definition,
        ...(guildOnly ? {} : { integration_types, contexts }),
      }),
    );
}
