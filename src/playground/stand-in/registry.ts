import type { Clock } from "../../base/time.js";
import { type Command, type CommandDefinition, CommandType } from "../shared/commands.js";
import { Allowance } from "./allowance.js";
import { checkCommandList } from "./command-limits.js";
import { ApiError } from "./errors.js";

export const GLOBAL = "global";

const CREATIONS_A_DAY = 200;

interface Surroundings {
  readonly clock: Clock;
  readonly bot: { readonly id: string };
  nextId(): string;
  changed(): void;
}

const typeOf = ({ type }: CommandDefinition): number => type ?? CommandType.slash;
const isSame = (one: CommandDefinition, other: CommandDefinition): boolean =>
  one.name === other.name && typeOf(one) === typeOf(other);

/** Discord does not give back what it was given: it leaves out whatever is null, false or an empty list. */
function withoutDefaults(definition: CommandDefinition): CommandDefinition {
  const isDefault = (value: unknown): boolean =>
    value === null || value === false || (Array.isArray(value) && value.length === 0);
  return JSON.parse(JSON.stringify(definition, (_, value) => (isDefault(value) ? undefined : value)));
}

/** An application's commands, by scope: a server's id, or `GLOBAL`. */
export class Registry {
  private readonly scopes = new Map<string, readonly Command[]>();
  private readonly allowances = new Map<string, Allowance>();

  constructor(private readonly world: Surroundings) {}

  get isEmpty(): boolean {
    return [...this.scopes.values()].every((commands) => commands.length === 0);
  }

  list(scope: string): readonly Command[] {
    return this.scopes.get(scope) ?? [];
  }

  creations(scope: string): Allowance {
    const allowance = this.allowances.get(scope) ?? new Allowance(CREATIONS_A_DAY, this.world.clock);
    this.allowances.set(scope, allowance);
    return allowance;
  }

  find(scope: string, id: string): Command {
    const command = this.list(scope).find((each) => each.id === id);
    if (!command) throw new ApiError(10063);
    return command;
  }

  /** A command keeps its id, and with it the permissions that servers set, for as long as its name is listed. */
  replaceAll(scope: string, definitions: readonly CommandDefinition[]): readonly Command[] {
    const isEntryPoint = (each: CommandDefinition): boolean => each.type === CommandType.entryPoint;
    if (this.list(scope).some(isEntryPoint) && !definitions.some(isEntryPoint)) throw new ApiError(50240);
    const commands = definitions.map((each) => this.stored(scope, each));
    this.save(scope, commands);
    return commands;
  }

  /** Replaces the command with `id`, or else the one of the same name, or else adds one. */
  put(scope: string, definition: CommandDefinition, id?: string): Command {
    const command = this.stored(scope, definition, id);
    const all = this.list(scope);
    const index = all.findIndex((each) => each.id === command.id);
    this.save(scope, index < 0 ? [...all, command] : all.with(index, command));
    return command;
  }

  remove(scope: string, id: string): void {
    const command = this.find(scope, id);
    this.save(
      scope,
      this.list(scope).filter((each) => each !== command),
    );
  }

  clear(scope: string): void {
    this.scopes.delete(scope);
  }

  private stored(scope: string, definition: CommandDefinition, id?: string): Command {
    const { contexts = null, integration_types = [0], ...fields } = withoutDefaults(definition);
    return {
      ...{ default_member_permissions: null, nsfw: false, ...fields },
      ...{ type: typeOf(definition), application_id: this.world.bot.id, version: this.world.nextId() },
      ...(scope === GLOBAL ? { contexts, integration_types, dm_permission: true } : { guild_id: scope }),
      id: id ?? this.list(scope).find((each) => isSame(each, definition))?.id ?? this.world.nextId(),
    };
  }

  private save(scope: string, commands: readonly Command[]): void {
    checkCommandList(commands);
    const created = commands.filter(({ id }) => !this.list(scope).some((old) => old.id === id));
    if (!this.creations(scope).spend(created.length)) throw new ApiError(30034);
    this.scopes.set(scope, commands);
    this.world.changed();
  }
}
