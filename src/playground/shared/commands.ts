/** Slash commands as a bot registers them. */

export const OptionType = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  role: 8,
  number: 10,
} as const;

export const CommandType = { slash: 1, user: 2, message: 3, entryPoint: 4 } as const;

export type Localizations = Partial<Record<string, string | null>> | null;

export interface Named {
  name: string;
  name_localizations?: Localizations;
}

export interface Described extends Named {
  description: string;
  description_localizations?: Localizations;
}

export interface Choice extends Named {
  value: string | number;
}

export interface CommandOption extends Described {
  type: number;
  required?: boolean | null;
  autocomplete?: boolean | null;
  choices?: Choice[] | null;
  options?: CommandOption[] | null;
  channel_types?: number[] | null;
  min_length?: number | null;
  max_length?: number | null;
  min_value?: number | null;
  max_value?: number | null;
}

export interface CommandDefinition extends Described {
  type?: number | null;
  options?: CommandOption[] | null;
  contexts?: number[] | null;
  integration_types?: number[] | null;
  default_member_permissions?: string | null;
}

export interface Command extends CommandDefinition {
  id: string;
  guild_id?: string;
}

/** What a member can run: a command without subcommands, or one subcommand. */
export interface Runnable {
  /** The command, then its group and subcommand where it has them. */
  readonly path: readonly Described[];
  readonly options: readonly CommandOption[];
}

export function isBranch(option: CommandOption): boolean {
  return option.type === OptionType.subcommand || option.type === OptionType.group;
}

export function runnablesOf(node: CommandDefinition, above: readonly Described[] = []): Runnable[] {
  const path = [...above, node];
  const options = node.options ?? [];
  return options.some(isBranch)
    ? options.flatMap((option) => runnablesOf(option, path))
    : [{ path, options }];
}

/** Such as `start tic-tac-toe`. */
export function nameOf(runnable: Runnable): string {
  return runnable.path.map((part) => part.name).join(" ");
}
