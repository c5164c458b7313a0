import type { LocalizationMap } from "discord.js";
import { StartupError } from "../../base/startup-error.js";

const MAX_CHARACTERS = 8000;
export const MAX_SUBCOMMANDS = 25;
const MAX_CHOICES = 25;
const MAX_DESCRIPTION = 100;
const NAME = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u;

/** A command, a subcommand, an option or a choice. */
interface Part {
  readonly name: string;
  readonly name_localizations?: LocalizationMap | null;
  readonly description?: string;
  readonly description_localizations?: LocalizationMap | null;
  readonly value?: unknown;
  readonly choices?: readonly Part[];
  readonly options?: readonly Part[];
}

function versionsOf(part: Part, field: "name" | "description"): string[] {
  return [part[field], ...Object.values(part[`${field}_localizations`] ?? {})].flatMap((text) => text ?? []);
}

function lengthOf(text: string): number {
  return [...text].length;
}

/** As Discord counts: each field in its longest translation. */
function sizeOf(part: Part): number {
  const longest = (field: "name" | "description") => Math.max(0, ...versionsOf(part, field).map(lengthOf));
  const own = longest("name") + longest("description") + lengthOf(String(part.value ?? ""));
  return [...(part.options ?? []), ...(part.choices ?? [])].reduce((sum, each) => sum + sizeOf(each), own);
}

export function fitsDiscord(command: Part): boolean {
  return sizeOf(command) <= MAX_CHARACTERS && (command.options?.length ?? 0) <= MAX_SUBCOMMANDS;
}

/** A translated name must differ from its siblings' names, both in English and in its own language. */
function checkSiblings(siblings: readonly Part[], place: string): void {
  for (const part of siblings) {
    const others = siblings.filter((other) => other !== part);
    for (const [locale, name] of [["English", part.name], ...Object.entries(part.name_localizations ?? {})]) {
      const rival = others.find((other) =>
        [other.name, Reflect.get(other.name_localizations ?? {}, String(locale))].includes(name),
      );
      if (!rival) continue;
      throw new StartupError(
        `Discord will not take "${name}" for ${locale}, since it names both ${part.name} and ${rival.name} in ${place}. Change one of them in your words.`,
      );
    }
  }
}

function checkWords(part: Part, path: string): void {
  const name = versionsOf(part, "name").find((each) => !NAME.test(each) || each !== each.toLowerCase());
  if (name !== undefined) {
    throw new StartupError(
      `Discord will not take "${name}" as a name in ${path}. Use at most 32 lower-case letters, digits, - and _, the prefix included.`,
    );
  }
  const description = versionsOf(part, "description").find((each) => lengthOf(each) > MAX_DESCRIPTION);
  if (description !== undefined) {
    throw new StartupError(
      `A description in ${path} is over Discord's ${MAX_DESCRIPTION} characters. Shorten it: "${description}"`,
    );
  }
  const choices = part.choices ?? [];
  const label = choices
    .flatMap((choice) => versionsOf(choice, "name"))
    .find((each) => lengthOf(each) > MAX_DESCRIPTION);
  if (label !== undefined || choices.length > MAX_CHOICES) {
    throw new StartupError(
      `Discord allows ${path} ${MAX_CHOICES} choices of ${MAX_DESCRIPTION} characters. ${label ? `Shorten "${label}".` : "Offer fewer."}`,
    );
  }
  checkSiblings(part.options ?? [], path);
  for (const option of part.options ?? []) checkWords(option, `${path} ${option.name}`);
}

/** Finds before any login what a prefix, plug-ins or a host's words can push past Discord's limits. */
export function checkCommands(commands: readonly Part[]): void {
  checkSiblings(commands, "the list of commands");
  for (const command of commands) {
    checkWords(command, `/${command.name}`);
    const size = sizeOf(command);
    if (size > MAX_CHARACTERS) {
      throw new StartupError(
        `/${command.name} would have ${size} characters, and Discord allows a command ${MAX_CHARACTERS}. Shorten its names and descriptions.`,
      );
    }
  }
}
