import { ApplicationCommandOptionType, InteractionContextType, PermissionFlagsBits } from "discord.js";
import { panel } from "../../src/discord/components.js";
import type { ButtonHandler, Feature } from "../../src/discord/feature.js";
import type { Handled, Request } from "../../src/discord/request.js";
import { askListing, changeListing } from "./listing.js";
import type { Moderation, Needs } from "./moderation.js";
import { askSeason, beginSeason } from "./seasons.js";
import { askVoid, listMatches, voidMatch } from "./voiding.js";

/** Asked at every step: a server can offer the command to anyone, and a button can outlast a role. */
async function asModerator(
  needs: Needs,
  request: Request,
  act: (moderation: Moderation) => Handled,
): Handled {
  const { guildId } = request.place;
  if (guildId === undefined) return { reason: "server-only" };
  return request.actor.isModerator
    ? act({ ...needs, request, guildId })
    : { reason: "moderate-needs-permission" };
}

function ask(moderation: Moderation): Handled {
  const { subcommand, text } = moderation.request.options;
  if (subcommand === "season") return askSeason(moderation);
  const memberId = text("member") ?? "";
  return subcommand === "void"
    ? listMatches(moderation, memberId)
    : askListing(moderation, memberId, subcommand === "unhide");
}

export const moderate: Feature<Needs> = {
  name: "moderate",
  words: new URL("./words/", import.meta.url),
  define: (define) => [
    {
      ...define.command("moderate"),
      contexts: [InteractionContextType.Guild],
      default_member_permissions: String(PermissionFlagsBits.ManageMessages),
      options: [
        ...["command-moderate-void", "command-moderate-hide", "command-moderate-unhide"].map((key) => ({
          ...define.named(key),
          type: ApplicationCommandOptionType.Subcommand as const,
          options: [
            {
              ...define.named("command-moderate-member"),
              type: ApplicationCommandOptionType.User as const,
              required: true,
            },
          ],
        })),
        { ...define.named("command-moderate-season"), type: ApplicationCommandOptionType.Subcommand },
      ],
    },
  ],
  serve(needs) {
    const step =
      (act: (moderation: Moderation, ...fields: string[]) => Handled): ButtonHandler =>
      (request, fields) =>
        asModerator(needs, request, (moderation) => {
          request.reply.plan("update");
          return act(moderation, ...fields);
        });
    return {
      commands: { moderate: (request) => asModerator(needs, request, ask) },
      pagers: ["moderate-page"],
      buttons: {
        "moderate-page": step((moderation, memberId, page) =>
          listMatches(moderation, memberId, Number(page) || 0),
        ),
        "moderate-pick": step(askVoid),
        "moderate-void": step(voidMatch),
        "moderate-hide": step((moderation, memberId) => changeListing(moderation, memberId, false)),
        "moderate-unhide": step((moderation, memberId) => changeListing(moderation, memberId, true)),
        "moderate-season": step((moderation, season) => beginSeason(moderation, Number(season))),
        "moderate-cancel": (request) =>
          request.answer("update", panel(request.words.say("moderate-cancelled"))),
      },
    };
  },
};
