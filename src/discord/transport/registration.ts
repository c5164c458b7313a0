import { DiscordAPIError, PermissionFlagsBits, type REST, RESTJSONErrorCodes } from "discord.js";
import type { Logger } from "pino";
import { StartupError } from "../../base/startup-error.js";
import { SECOND } from "../../base/time.js";
import { within } from "../../base/within.js";
import {
  commandsIn,
  type Definition,
  findStrays,
  forServersOnly,
  type Get,
  isOutsideServer,
  type Registered,
  routeOf,
  type Scope,
  type Survey,
  survey,
} from "./command-survey.js";
import { hasCode } from "./errors.js";
import { patiently, spanOf } from "./patience.js";

/** A start waits this long for the commands. After that they are registered while the bot plays. */
const START_WAIT = 10 * SECOND;

/** Answers need none of these. They are for boards in new threads, reminders, and edits after 15 minutes. */
const PERMISSIONS =
  PermissionFlagsBits.ViewChannel |
  PermissionFlagsBits.SendMessages |
  PermissionFlagsBits.AttachFiles |
  PermissionFlagsBits.CreatePublicThreads |
  PermissionFlagsBits.SendMessagesInThreads;

export type Definitions = (guildOnly: boolean) => Definition[];

export function inviteUrl(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${PERMISSIONS}`;
}

function refusesUserInstall(error: unknown): boolean {
  return error instanceof DiscordAPIError && JSON.stringify(error.rawError).includes("integration_types");
}

/** Lets Gato know its own commands after their words or names have changed. */
export interface CommandMemory {
  read(): Promise<Registered | undefined>;
  write(registered: Registered): Promise<void>;
}

export interface RegistrationOptions {
  readonly memory?: CommandMemory;
  /**
   * Inside another bot, which may be registering its own commands at the same moment: a clash of names is an
   * error, and no other scope is looked at. Called once the names are known to be free.
   */
  readonly asGuest?: { namesAreFree(): void } | undefined;
  /** Ends a registration that is still waiting. */
  readonly signal?: AbortSignal;
}

/** One bringing of Discord's lists up to date. It changes only Gato's own commands, and only those that differ. */
class Registration {
  constructor(
    private readonly rest: REST,
    private readonly home: Scope,
    private readonly logger: Pick<Logger, "warn">,
    private readonly options: RegistrationOptions,
    private readonly outlastsStart: () => void,
  ) {}

  async run(wanted: readonly Definition[]): Promise<void> {
    const { memory, asGuest } = this.options;
    const earlier = await memory?.read();
    const present = await commandsIn(this.get, this.home);
    const state = survey(present, wanted, earlier?.commands);
    if (asGuest && state.clashing.length > 0) throw clashOf(state);
    asGuest?.namesAreFree();
    try {
      await this.update(wanted, state);
    } catch (error) {
      if (!refusesUserInstall(error)) throw error;
      const narrowed = forServersOnly(wanted);
      await this.update(narrowed, survey(present, narrowed, earlier?.commands));
      this.logger.warn(
        "User Install is off, so Gato plays only where it was added. Turn it on under Installation in the developer portal.",
      );
    }
    for (const { scope, commands } of asGuest ? [] : await findStrays(this.get, this.home, wanted, earlier)) {
      await this.remove(scope, commands);
    }
    const commands = wanted.map(({ name, description }) => ({ name, description }));
    await memory?.write({ guildId: this.home.guildId, commands });
  }

  private async update(wanted: readonly Definition[], state: Survey): Promise<void> {
    const route = routeOf(this.home);
    const changed = [...state.missing, ...state.outdated];
    // One PUT is quicker than many POSTs under their rate limit, but it replaces the scope's whole list.
    if (changed.length > 1 && state.foreign.length === state.clashing.length && !this.options.asGuest) {
      await this.request((signal) => this.rest.put(route, { body: wanted, signal }));
      return;
    }
    for (const body of changed) await this.request((signal) => this.rest.post(route, { body, signal }));
    await this.remove(this.home, state.leftOver);
  }

  private async remove(scope: Scope, commands: readonly { id: string }[]): Promise<void> {
    for (const { id } of commands) {
      await this.request((signal) => this.rest.delete(`${routeOf(scope)}/${id}`, { signal })).catch(
        (error) => {
          if (!hasCode(error, RESTJSONErrorCodes.UnknownApplicationCommand)) throw error;
        },
      );
    }
  }

  private readonly get: Get = (route, query) =>
    this.request((signal) => this.rest.get(route, { query, signal }));

  private request(send: (signal: AbortSignal | undefined) => Promise<unknown>): Promise<unknown> {
    const { signal } = this.options;
    // discord.js never takes its listener off a signal, so each request gets one of its own.
    return patiently(() => send(signal && AbortSignal.any([signal])), {
      signal,
      waiting: (cause, milliseconds) => {
        if (milliseconds >= SECOND)
          this.logger.warn(`${cause}, so the commands are registered in ${spanOf(milliseconds)}.`);
        if (milliseconds > START_WAIT) this.outlastsStart();
      },
    });
  }
}

function clashOf({ clashing }: Survey): StartupError {
  const names = clashing.map(({ name }) => `/${name}`).join(", ");
  return new StartupError(
    `This bot already has ${names}, which Gato will not replace. Give Gato's commands other names with prefix, as in attach(client, { prefix: "gato-" }).`,
  );
}

function explain(error: unknown, { applicationId, guildId }: Scope): StartupError {
  if (error instanceof StartupError) return error;
  if (guildId && isOutsideServer(error)) {
    return new StartupError(
      `The bot is not in the server that DISCORD_GUILD_ID names. Check the id, or invite the bot there: ${inviteUrl(applicationId)}`,
    );
  }
  const cause = error instanceof Error ? error.message.replace(/\s+/g, " ") : String(error);
  return new StartupError(`Discord did not accept the commands (${cause}).`);
}

/** Throws a `StartupError` if Discord refuses. Where Discord only makes it wait, it goes on in the background. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  guildId: string | undefined,
  commandDefinitions: Definitions,
  logger: Pick<Logger, "warn" | "error">,
  options: RegistrationOptions = {},
): Promise<void> {
  const home = { applicationId, guildId };
  let isAwaited = true;
  const outcome = new Promise<void>((resolve, reject) => {
    new Registration(rest, home, logger, options, resolve)
      .run(commandDefinitions(guildId !== undefined))
      .then(resolve, (error: unknown) => {
        if (options.signal?.aborted) resolve();
        else if (isAwaited) reject(explain(error, home));
        else logger.error(explain(error, home).message);
      });
  });
  await within(START_WAIT, outcome);
  isAwaited = false;
}
