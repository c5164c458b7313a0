import { isDeepStrictEqual } from "node:util";
import {
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  DiscordAPIError,
  RESTJSONErrorCodes,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  type RouteLike,
  Routes,
} from "discord.js";
import pLimit from "p-limit";
import { hasCode } from "./errors.js";

export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

/** Discord keeps no mark of who made a command, so Gato knows its own by name and description. */
export type Signature = Pick<Definition, "name" | "description">;

/** What an earlier start registered. */
export interface Registered {
  readonly guildId?: string | undefined;
  readonly commands: readonly Signature[];
}

export interface Scope {
  readonly applicationId: string;
  /** Without it, every server. */
  readonly guildId?: string | undefined;
}

/** How the commands of one scope stand against those that Gato wants there. */
export interface Survey {
  readonly missing: readonly Definition[];
  readonly outdated: readonly Definition[];
  /** Gato's, and no longer wanted. */
  readonly leftOver: readonly APIApplicationCommand[];
  /** Not Gato's. */
  readonly foreign: readonly APIApplicationCommand[];
  /** Those of `foreign` that have the name of a wanted one. */
  readonly clashing: readonly APIApplicationCommand[];
}

export type Get = (route: RouteLike, query?: URLSearchParams) => Promise<unknown>;

/** `DISCORD_GUILD_ID` is for small bots, and a request for each server would hold up a large one. */
const MAX_SEARCHED_SERVERS = 100;
const SEARCHES_AT_ONCE = 8;

export function routeOf({ applicationId, guildId }: Scope): RouteLike {
  return guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
}

export async function commandsIn(get: Get, scope: Scope): Promise<APIApplicationCommand[]> {
  const query = new URLSearchParams({ with_localizations: "true" });
  return (await get(routeOf(scope), query)) as APIApplicationCommand[];
}

export function isOutsideServer(error: unknown): boolean {
  return hasCode(error, RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.UnknownGuild);
}

/** For an application whose User Install is off. */
export function forServersOnly(definitions: readonly Definition[]): Definition[] {
  return definitions.map((each) => ({
    ...each,
    integration_types: [ApplicationIntegrationType.GuildInstall],
  }));
}

export function survey(
  present: readonly APIApplicationCommand[],
  wanted: readonly Definition[],
  earlier: readonly Signature[] = [],
): Survey {
  const namesake = ({ name }: Signature) => present.find((each) => isSlash(each) && each.name === name);
  const isWanted = (command: APIApplicationCommand) => wanted.some((each) => namesake(each) === command);
  const own = present.filter((command) => isAmong(command, [...wanted, ...earlier]));
  const foreign = present.filter((command) => !own.includes(command));
  return {
    missing: wanted.filter((each) => !namesake(each)),
    outdated: wanted.filter((each) => {
      const registered = namesake(each);
      return registered !== undefined && differs(each, registered);
    }),
    leftOver: own.filter((command) => !isWanted(command)),
    foreign,
    clashing: foreign.filter(isWanted),
  };
}

export interface Stray {
  readonly scope: Scope;
  readonly commands: readonly APIApplicationCommand[];
}

/** Gato's commands outside `home`, where members would see each of them twice. */
export async function findStrays(
  get: Get,
  home: Scope,
  wanted: readonly Definition[],
  earlier: Registered | undefined,
): Promise<Stray[]> {
  const query = new URLSearchParams({ limit: String(MAX_SEARCHED_SERVERS) });
  const servers = (await get(Routes.userGuilds(), query).catch((error: unknown) => {
    // A proxy need not carry the route, and the server of the last start is searched all the same.
    if (error instanceof DiscordAPIError && error.status === 404) return [];
    throw error;
  })) as { id: string }[];
  const others = new Set([undefined, earlier?.guildId, ...servers.map(({ id }) => id)]);
  others.delete(home.guildId);
  const known = [...wanted, ...(earlier?.commands ?? [])];
  const strays = await pLimit(SEARCHES_AT_ONCE).map(others, async (guildId) => {
    const scope = { applicationId: home.applicationId, guildId };
    const present = await commandsIn(get, scope).catch((error: unknown) => {
      if (isOutsideServer(error)) return [];
      throw error;
    });
    // Where one command is surely Gato's, so are its namesakes, in the words of another version.
    const wasHere = present.some((command) => isAmong(command, known));
    const isOwn = (command: APIApplicationCommand) =>
      isSlash(command) && known.some(({ name }) => name === command.name);
    return { scope, commands: wasHere ? present.filter(isOwn) : [] };
  });
  return strays.filter(({ commands }) => commands.length > 0);
}

function isSlash({ type }: APIApplicationCommand): boolean {
  return type === ApplicationCommandType.ChatInput;
}

function isAmong(command: APIApplicationCommand, signatures: readonly Signature[]): boolean {
  return (
    isSlash(command) &&
    signatures.some(({ name, description }) => name === command.name && description === command.description)
  );
}

const ALWAYS_COMPARED = [
  "name_localizations",
  "description_localizations",
  "options",
  "default_member_permissions",
];

/** A field that Gato leaves out at the top is Discord's to fill in, but for those that an update may drop. */
function differs(wanted: Definition, registered: APIApplicationCommand): boolean {
  const [ours, theirs] = [Object(essence(wanted)), Object(essence(registered))];
  return [...Object.keys(wanted), ...ALWAYS_COMPARED].some(
    (field) => !isDeepStrictEqual(ours[field], theirs[field]),
  );
}

/** Discord may leave a translation that equals the default text out of its reply. */
function withoutEchoes(part: object, name: string, field: unknown): unknown {
  if (!name.endsWith("_localizations")) return field;
  const text: unknown = Reflect.get(part, name.replace("_localizations", ""));
  return Object.fromEntries(Object.entries(field ?? {}).filter(([, translation]) => translation !== text));
}

/** Discord drops whatever is at its default, and keeps no order in a list of numbers. */
function essence(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value === false ? undefined : (value ?? undefined);
  if (Array.isArray(value)) {
    const items = value.every((item) => typeof item === "number") ? value.toSorted() : value.map(essence);
    return items.length > 0 ? items : undefined;
  }
  const fields = Object.entries(value)
    .filter(([name]) => !name.endsWith("_localized"))
    .map(([name, field]) => [name, essence(withoutEchoes(value, name, field))])
    .filter(([, field]) => field !== undefined);
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}
