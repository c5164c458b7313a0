/** A command, a subcommand or an option: the part of each that decides what a member can type. */
export interface CommandOutline {
  readonly name: string;
  readonly type?: number | undefined;
  readonly description?: string | undefined;
  readonly required?: boolean | undefined;
  readonly autocomplete?: boolean | undefined;
  readonly choices?: readonly { readonly value: unknown }[] | undefined;
  readonly options?: readonly CommandOutline[] | undefined;
}

const CHAT_INPUT = 1;

/** How the registered commands differ from the wanted ones, in a few words each. Empty if they agree. */
export function commandDifferences(
  wanted: readonly CommandOutline[],
  registered: readonly CommandOutline[],
): string[] {
  const outlines = new Map(registered.map((command) => [command.name, outline(command)]));
  const groups = {
    missing: wanted.filter(({ name }) => !outlines.has(name)),
    "out of date": wanted.filter(
      (each) => outlines.has(each.name) && outlines.get(each.name) !== outline(each),
    ),
    "left over": registered.filter(({ name }) => !wanted.some((each) => each.name === name)),
  };
  return Object.entries(groups)
    .filter(([, commands]) => commands.length > 0)
    .map(([state, commands]) => `${state}: ${commands.map(({ name }) => `/${name}`).join(" ")}`);
}

/** Discord adds fields of its own and drops those at their defaults, so the JSON cannot be compared whole. */
function outline(command: CommandOutline): string {
  const { name, type = CHAT_INPUT, description = "", required = false, autocomplete = false } = command;
  const choices = (command.choices ?? []).map(({ value }) => value);
  const options = (command.options ?? []).map(outline);
  return `${JSON.stringify([name, type, description, required, autocomplete, choices])}(${options.join()})`;
}
