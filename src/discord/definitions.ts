import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import { commands } from "../../commands/index.js";

const ANYWHERE = {
  integration_types: [ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall],
  contexts: [
    InteractionContextType.Guild,
    InteractionContextType.BotDM,
    InteractionContextType.PrivateChannel,
  ],
};

/** What the bot registers. Only global commands can say where they may be installed and used. */
export function commandDefinitions(guildOnly: boolean): RESTPostAPIChatInputApplicationCommandsJSONBody[] {
  return commands.map(({ definition }) => ({
    type: ApplicationCommandType.ChatInput,
    ...definition,
    ...(guildOnly ? {} : ANYWHERE),
  }));
}
