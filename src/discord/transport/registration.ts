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
import { CommandWatch } from "./command-watch.js";
import { hasCode } from "./errors.js";
import type { Emitter } from "./listener.js";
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

const DELETED =
  "Gato's commands were deleted, most likely by your bot's commands.set, so it is putting them back. To avoid that, pass register: false to attach, and call commands.set([...yours, ...gato.commands]).";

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
   * error, no other scope is looked at, and commands that the host deletes are put back.
   */
  readonly asGuest?: { readonly hostRest: Emitter; namesAreFree(): void } | undefined;
  /** Commands that were put back have new ids. */
  readonly onPutBack?: () => void;
  /** Ends a registration that is still waiting, and a guest's watch. */
  readonly signal: AbortSignal;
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

  /** Returns the commands in the form that Discord took them. */
  async run(wanted: readonly Definition[]): Promise<readonly Definition[]> {
    const { memory, asGuest } = this.options;
    const earlier = await memory?.read();
    const present = await commandsIn(this.get, this.home);
    const state = survey(present, wanted, earlier?.commands);
    if (asGuest && state.clashing.length > 0) throw clashOf(state);
    asGuest?.namesAreFree();
    let taken = wanted;
    try {
      await this.update(wanted, state);
    } catch (error) {
      if (!refusesUserInstall(error)) throw error;
      taken = forServersOnly(wanted);
      await this.update(taken, survey(present, taken, earlier?.commands));
      this.logger.warn(
        "User Install is off, so Gato plays only where it was added. Turn it on under Installation in the developer portal.",
      );
    }
    for (const { scope, commands } of asGuest ? [] : await findStrays(this.get, this.home, wanted, earlier)) {
      await this.remove(scope, commands);
    }
    const commands = wanted.map(({ name, description }) => ({ name, description }));
    await memory?.write({ guildId: this.home.guildId, commands });
    return taken;
  }

  /** Only missing commands are put back: two versions that run side by side must not overwrite each other. */
  async keep(wanted: readonly Definition[], watch: CommandWatch): Promise<void> {
    let hasWarned = false;
    while (await watch.next()) {
      const { missing } = survey(await commandsIn(this.get, this.home), wanted);
      if (missing.length === 0) continue;
      if (!hasWarned) this.logger.warn(DELETED);
      hasWarned = true;
      await this.create(missing);
      this.options.onPutBack?.();
    }
  }

  private async create(commands: readonly Definition[]): Promise<void> {
    const route = routeOf(this.home);
    for (const body of commands) await this.request((signal) => this.rest.post(route, { body, signal }));
  }

  private async update(wanted: readonly Definition[], state: Survey): Promise<void> {
    const changed = [...state.missing, ...state.outdated];
    // One PUT is quicker than many POSTs under their rate limit, but it replaces the scope's whole list.
    if (changed.length > 1 && state.foreign.length === state.clashing.length && !this.options.asGuest) {
      await this.request((signal) => this.rest.put(routeOf(this.home), { body: wanted, signal }));
      return;
    }
    await this.create(changed);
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

  private request(send: (signal: AbortSignal) => Promise<unknown>): Promise<unknown> {
    const { signal } = this.options;
    // discord.js never takes its listener off a signal, so each request gets one of its own.
    return patiently(() => send(AbortSignal.any([signal])), {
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
  options: RegistrationOptions,
): Promise<void> {
  const home = { applicationId, guildId };
  const { asGuest, signal } = options;
  const watch = asGuest && new CommandWatch(asGuest.hostRest, applicationId, signal);
  let isAwaited = true;
  const outcome = new Promise<void>((resolve, reject) => {
    const registration = new Registration(rest, home, logger, options, resolve);
    registration
      .run(commandDefinitions(guildId !== undefined))
      .then(async (taken) => {
        resolve();
        isAwaited = false;
        if (watch) await registration.keep(taken, watch);
      })
      .catch((error: unknown) => {
        if (signal.aborted) resolve();
        else if (isAwaited) reject(explain(error, home));
        else logger.error(explain(error, home).message);
      });
  });
  await within(START_WAIT, outcome);
  isAwaited = false;
}
