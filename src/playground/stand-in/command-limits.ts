import { Locale } from "discord.js";
import { z } from "zod";
import {
  type CommandDefinition,
  type CommandOption,
  CommandType,
  type Described,
  isBranch,
  type Localizations,
  OptionType,
} from "../shared/commands.js";
import { demand } from "./errors.js";
import { areDistinct, parseBody, text } from "./message-limits.js";

const LONGEST_COMMAND = 8000;

const localized = (value: z.ZodType<string>) => z.partialRecord(z.enum(Locale), value.nullable()).nullish();
const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u)
  .refine((each) => each === each.toLowerCase(), "a name must be in lower case");
const described = {
  name,
  name_localizations: localized(name),
  description: text(100),
  description_localizations: localized(text(100)),
};

export const choicesSchema = z
  .array(
    z.object({
      name: text(100),
      name_localizations: localized(text(100)),
      value: z.union([text(100), z.number()]),
    }),
  )
  .max(25);

const option: z.ZodType<CommandOption> = z.object({
  ...described,
  type: z.int().min(1).max(11),
  required: z.boolean().nullish(),
  autocomplete: z.boolean().nullish(),
  choices: choicesSchema.nullish(),
  options: z.lazy(() => z.array(option).max(25).nullish()),
  channel_types: z.array(z.int()).nullish(),
  min_length: z.int().min(0).max(6000).nullish(),
  max_length: z.int().min(1).max(6000).nullish(),
  min_value: z.number().nullish(),
  max_value: z.number().nullish(),
});

const slashCommand = z.object({
  ...described,
  type: z.literal(CommandType.slash).nullish(),
  nsfw: z.boolean().nullish(),
  options: z.array(option).max(25).nullish(),
  contexts: z
    .array(z.literal([0, 1, 2]))
    .min(1)
    .nullish(),
  integration_types: z
    .array(z.literal([0, 1]))
    .min(1)
    .nullish(),
  default_member_permissions: z.string().regex(/^\d+$/).nullish(),
});

/** Menu entries and an Activity's Entry Point, which an application may have beside its slash commands. */
const otherCommand = slashCommand.omit({ options: true }).extend({
  type: z.literal([CommandType.user, CommandType.message, CommandType.entryPoint]),
  name: text(32),
  name_localizations: localized(text(32)),
  description: z.string().max(100).default(""),
  handler: z.literal([1, 2]).nullish(),
});

const MOST_COMMANDS = [
  [CommandType.slash, 100],
  [CommandType.user, 15],
  [CommandType.message, 15],
  [CommandType.entryPoint, 1],
] as const;

function checkNames(siblings: readonly Described[], where: string): void {
  for (const locale of ["default", ...Object.values(Locale)]) {
    const names = siblings.map((each) => each.name_localizations?.[locale] ?? each.name);
    demand(areDistinct(names), `${where}: a name is used twice (${locale})`);
  }
}

function checkOptions(
  options: readonly CommandOption[],
  parentType: number | undefined,
  where: string,
): void {
  checkNames(options, where);
  demand(options.every(isBranch) || !options.some(isBranch), `${where}: subcommands beside other options`);
  for (const [index, each] of options.entries()) {
    const place = `${where} ${each.name}`;
    if (parentType === OptionType.group)
      demand(each.type === OptionType.subcommand, `${place}: not a subcommand`);
    else if (parentType !== undefined) demand(!isBranch(each), `${place}: nested too deeply`);
    demand(
      !each.required || index === 0 || options[index - 1]?.required,
      `${place}: required after optional`,
    );
    demand(!(each.autocomplete && each.choices?.length), `${place}: both choices and autocomplete`);
    demand(isBranch(each) || !each.options?.length, `${place}: only subcommands have options`);
    const valueType = each.type === OptionType.string ? "string" : "number";
    demand(
      (each.choices ?? []).every(({ value }) => typeof value === valueType),
      `${place}: a choice's type`,
    );
    checkOptions(each.options ?? [], each.type, place);
  }
}

/** Discord counts the longest translation of each name and description. */
function sizeOf(node: Described & Pick<CommandOption, "options" | "choices">): number {
  const longest = (plain: string, translations: Localizations | undefined): number =>
    Math.max(plain.length, ...Object.values(translations ?? {}).map((each) => each?.length ?? 0));
  return [
    longest(node.name, node.name_localizations),
    longest(node.description, node.description_localizations),
    ...(node.choices ?? []).map(
      (each) => longest(each.name, each.name_localizations) + `${each.value}`.length,
    ),
    ...(node.options ?? []).map(sizeOf),
  ].reduce((sum, size) => sum + size);
}

export function parseCommand(body: unknown): CommandDefinition {
  const { type } = parseBody(z.object({ type: z.int().nullish() }), body);
  if ((type ?? CommandType.slash) !== CommandType.slash) return parseBody(otherCommand, body);
  const command = parseBody(slashCommand, body);
  checkOptions(command.options ?? [], undefined, `/${command.name}`);
  demand(sizeOf(command) <= LONGEST_COMMAND, `/${command.name}: over ${LONGEST_COMMAND} characters in all`);
  return command;
}

/** The limits on one scope's commands together. */
export function checkCommandList(commands: readonly CommandDefinition[]): void {
  for (const [type, most] of MOST_COMMANDS) {
    const ofType = commands.filter((each) => each.type === type);
    demand(ofType.length <= most, `more than ${most} commands of type ${type}`);
    checkNames(ofType, "commands");
  }
}
