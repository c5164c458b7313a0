import { StartupError } from "../base/startup-error.js";
import {
  commandsIn,
  findStrays,
  forServersOnly,
  type Get,
  type Signature,
  type Survey,
  survey,
} from "../discord/transport/command-survey.js";
import { commandDefinitions, type Offering } from "../gato.js";
import { type Application, explaining } from "./doctor-discord.js";

export function examineCommands(
  application: Application,
  guildId: string | undefined,
  offering: Offering,
): Promise<string> {
  return explaining(application.rest, compareCommands(application, guildId, offering));
}

async function compareCommands(
  { id, rest }: Application,
  guildId: string | undefined,
  offering: Offering,
): Promise<string> {
  const home = { applicationId: id, guildId };
  const read: Get = (route, query) => rest.get(route, { query });
  const wanted = commandDefinitions(guildId !== undefined, offering);
  const present = await commandsIn(read, home);
  const asWanted = survey(present, wanted);
  const hasNoUserInstall =
    asWanted.outdated.length > 0 && isUpToDate(survey(present, forServersOnly(wanted)));
  const strays = await findStrays(read, home, wanted, undefined);
  const differences = [
    ...listed("missing", asWanted.missing),
    ...listed("out of date", hasNoUserInstall ? [] : asWanted.outdated),
    ...strays.flatMap(({ scope, commands }) => listed(`also ${placeOf(scope.guildId)}`, commands)),
  ];
  if (differences.length > 0) {
    throw new StartupError(
      `Not as this version registers them ${placeOf(guildId)} (${differences.join("; ")}): start the bot once, and it puts them right.`,
    );
  }
  return [
    `all ${wanted.length} are registered ${placeOf(guildId)}`,
    ...(hasNoUserInstall ? ["User Install is off, under Installation in the developer portal"] : []),
    ...listed("not Gato's, and left alone", asWanted.foreign),
  ].join("; ");
}

function isUpToDate({ missing, outdated }: Survey): boolean {
  return missing.length + outdated.length === 0;
}

function placeOf(guildId: string | undefined): string {
  return guildId ? `in server ${guildId}` : "for every server";
}

function listed(state: string, commands: readonly Signature[]): string[] {
  return commands.length > 0 ? [`${state}: ${commands.map(({ name }) => `/${name}`).join(" ")}`] : [];
}
