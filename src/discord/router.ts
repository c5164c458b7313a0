import { type APIInteraction, ApplicationCommandType, InteractionType } from "discord.js";
import { MAX_TEXT_LENGTH } from "../engine/notation.js";
import { StorageFailure, WriteInDoubt } from "../hall/journal.js";
import type { Catalogue } from "../locales/catalogue.js";
import type { Admission, Tap } from "./admission.js";
import { readButtonId } from "./button-id.js";
import { MAX_CHOICES } from "./components.js";
import type { Handlers, RunningFeatures } from "./feature.js";
import { refusalMessage } from "./refusal-message.js";
import type { Reporter } from "./reporter.js";
import { type AnyRefusal, type Handled, type Request, requestOf } from "./request.js";
import type { DiscordApi } from "./transport/api.js";
import { type Manner, Reply } from "./transport/reply.js";

export interface RouterOptions {
  readonly admission: Admission;
  readonly api: DiscordApi;
  readonly catalogue: Catalogue;
  readonly features: RunningFeatures;
  readonly reporter: Reporter;
  /** What stands before the name of every command. */
  readonly prefix: string;
  /** Gato runs inside another bot, so whatever is not plainly its own is left alone. */
  readonly isGuest: boolean;
}

/** Where an interaction goes. Without a handler it is outdated, or someone else's. */
interface Route {
  readonly kind: "command" | "button" | "autocomplete" | "host";
  /** For a press that must not be made twice by one double tap. */
  readonly tap?: Tap | undefined;
  readonly handle?: ((request: Request) => Handled) | undefined;
}

function hasOverlongText({ options }: Request): boolean {
  return Object.values(options.values).some((value) => String(value).length > MAX_TEXT_LENGTH);
}

/** Every interaction comes through here, and each that is Gato's leaves with exactly one answer. */
export class Router {
  constructor(private readonly options: RouterOptions) {}

  async route(interaction: APIInteraction): Promise<void> {
    const route = this.routeOf(interaction);
    if (route && this.options.admission.isNew(interaction.id)) await this.answer(interaction, route);
  }

  /** Answers an interaction that a host bot hands over, which it may have deferred. Gives the member's refusal. */
  serve(interaction: APIInteraction, handle: Route["handle"], deferredAs: Manner | undefined): Handled {
    return this.answer(interaction, { kind: "host", handle }, deferredAs);
  }

  private async answer(interaction: APIInteraction, route: Route, deferredAs?: Manner): Handled {
    const { admission, api, catalogue, reporter } = this.options;
    admission.arrived();
    const failed = (error: unknown): undefined => reporter.failed("discord", error);
    const reply = new Reply(
      api,
      interaction,
      {
        answered(seconds) {
          admission.answered();
          reporter.metrics.answered(route.kind, seconds);
        },
        failed,
      },
      deferredAs,
    );
    const request = requestOf(interaction, reply, catalogue, failed);
    const refusal = await this.dispatch(request, route).catch((error) => this.refusalFor(error));
    if (route.kind === "autocomplete") await reply.suggest([]).catch(failed);
    else if (refusal) await request.answer("private", refusalMessage(refusal, request.words));
    return refusal;
  }

  private handlerOf<Sort extends "commands" | "suggestions" | "buttons">(
    sort: Sort,
    name: string,
  ): NonNullable<Handlers[Sort]>[string] | undefined {
    for (const feature of this.options.features.values()) {
      const handlers = feature[sort];
      if (handlers && Object.hasOwn(handlers, name))
        return handlers[name] as NonNullable<Handlers[Sort]>[string];
    }
    return undefined;
  }

  private tapOf(button: string): Tap | undefined {
    if (button === "move") return "move";
    for (const { pagers } of this.options.features.values()) if (pagers?.includes(button)) return undefined;
    return "other";
  }

  private routeOf(interaction: APIInteraction): Route | undefined {
    const { isGuest, prefix, reporter } = this.options;
    if (interaction.type === InteractionType.MessageComponent) {
      const id = readButtonId(interaction.data.custom_id);
      if (!id) return isGuest ? undefined : { kind: "button" };
      const press = this.handlerOf("buttons", id.name);
      return {
        kind: "button",
        tap: this.tapOf(id.name),
        handle: press && ((request) => press(request, id.fields)),
      };
    }
    const isCommand = interaction.type === InteractionType.ApplicationCommand;
    if (!isCommand && interaction.type !== InteractionType.ApplicationCommandAutocomplete) return undefined;
    const { name: registered, type } = interaction.data;
    const isNamedOurs = type === ApplicationCommandType.ChatInput && registered.startsWith(prefix);
    const name = isNamedOurs ? registered.slice(prefix.length) : "";
    const run = this.handlerOf("commands", name);
    if (isGuest && !run) return undefined;
    if (isCommand) return { kind: "command", handle: run };
    const handle = async (request: Request): Handled => {
      const choices = (await this.handlerOf("suggestions", name)?.(request)) ?? [];
      return void (await request.reply
        .suggest(choices.slice(0, MAX_CHOICES))
        .catch((error) => reporter.failed("discord", error)));
    };
    return { kind: "autocomplete", handle };
  }

  private async dispatch(request: Request, { kind, tap, handle }: Route): Handled {
    const { admission } = this.options;
    const { interaction, memberId, place, reply } = request;
    if (tap && admission.isSecondTap(`${memberId} ${place.key}`, interaction.id, tap)) {
      return void (await reply.ignore());
    }
    const turnedAway = kind === "autocomplete" ? undefined : admission.refusalFor(memberId);
    if (turnedAway) return { reason: turnedAway };
    if (kind !== "host" && hasOverlongText(request))
      return { reason: "too-long", facts: { limit: MAX_TEXT_LENGTH } };
    return handle ? handle(request) : { reason: "outdated" };
  }

  private refusalFor(error: unknown): AnyRefusal {
    this.options.reporter.caught(error);
    if (error instanceof WriteInDoubt) return { reason: "maybe-saved" };
    return { reason: error instanceof StorageFailure ? "not-saved" : "failed" };
  }
}
