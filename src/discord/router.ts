import { type APIInteraction, InteractionType } from "discord.js";
import { commands } from "../../commands/index.js";
import { MAX_TEXT_LENGTH } from "../engine/notation.js";
import { buttons } from "./buttons/index.js";
import type { Command } from "./command.js";
import { readCustomId } from "./custom-id.js";
import { type Handled, optionsOf, type Request, requestOf } from "./request.js";
import { respond } from "./respond.js";
import type { Services } from "./services.js";
import { Reply } from "./transport/reply.js";
import { refusalMessage } from "./views/refusal.js";

const MAX_CHOICES = 25;

const KINDS: Partial<Record<InteractionType, string>> = {
  [InteractionType.ApplicationCommand]: "command",
  [InteractionType.MessageComponent]: "button",
  [InteractionType.ApplicationCommandAutocomplete]: "autocomplete",
};

function commandNamed(name: string): Command | undefined {
  return commands.find((command) => command.definition.name === name);
}

function hasOverlongText(request: Request): boolean {
  return Object.values(optionsOf(request).values).some((value) => String(value).length > MAX_TEXT_LENGTH);
}

async function dispatch(request: Request): Handled {
  const { interaction, services, memberId } = request;
  const turnedAway = services.admission.refusalFor(memberId);
  if (turnedAway) return turnedAway;
  if (interaction.type === InteractionType.MessageComponent) {
    const { action, fields } = readCustomId(interaction.data.custom_id);
    return buttons.get(action)?.(request, fields) ?? { reason: "outdated" };
  }
  if (hasOverlongText(request)) return { reason: "too-long", limit: MAX_TEXT_LENGTH };
  const command =
    interaction.type === InteractionType.ApplicationCommand && commandNamed(interaction.data.name);
  return command ? command.run(request) : { reason: "outdated" };
}

async function autocomplete(request: Request, name: string): Promise<void> {
  const { failed } = request.services.reporter;
  const command = hasOverlongText(request) ? undefined : commandNamed(name);
  const choices = await command?.autocomplete?.(request).catch((error) => failed("bug", error));
  await request.reply
    .suggest(choices?.slice(0, MAX_CHOICES) ?? [])
    .catch((error) => failed("discord", error));
}

/** Every interaction comes through here, and leaves with exactly one answer. */
export async function route(services: Services, interaction: APIInteraction): Promise<void> {
  const { admission, api, reporter } = services;
  const kind = KINDS[interaction.type];
  if (!kind || !admission.isNew(interaction.id)) return;
  admission.arrived();
  const reply = new Reply(api, interaction, {
    answered(seconds) {
      admission.answered();
      reporter.metrics.answered(kind, seconds);
    },
    failed: (error) => reporter.failed("discord", error),
  });
  const request = requestOf(services, interaction, reply);
  if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
    return autocomplete(request, interaction.data.name);
  }
  const refusal = await dispatch(request).catch((error) => {
    reporter.failed("bug", error);
    return { reason: "failed" } as const;
  });
  if (refusal) await respond(request, "private", refusalMessage(refusal, request.words));
}
