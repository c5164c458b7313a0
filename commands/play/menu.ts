import { InteractionContextType } from "discord.js";
import { allowedHost } from "../../src/discord/allowed-host.js";
import { lines, panel } from "../../src/discord/components.js";
import { GAMES_AS_BUTTONS } from "../../src/discord/game-choice.js";
import { audienceOf, MAX_ALT_TEXT } from "../../src/discord/illustrator.js";
import { type AnyRefusal, chosenIn, type Handled, type Request } from "../../src/discord/request.js";
import type { Attachment, Message } from "../../src/discord/transport/message.js";
import type { Manner } from "../../src/discord/transport/reply.js";
import type { Result } from "../../src/engine/result.js";
import type { PlayableGame } from "../../src/kit/view.js";
import { renderPng } from "../../src/render/render.js";
import { type Invitation, whyUnrated } from "../../src/tables/seating.js";
import { PACES } from "../../src/tables/table.js";
import type { Parts } from "../parts.js";
import { waitingList } from "../starting/waiting-list.js";
import { invitationFor } from "../starting/wish.js";
import {
  ANYONE,
  againstGato,
  type Choice,
  choiceFor,
  formatChoice,
  levelOf,
  memberOf,
  optionsOf,
  parseChoice,
  SOMEONE,
  withOption,
} from "./choice.js";
import { gameRows, settingRows } from "./controls.js";
import { gallery } from "./gallery.js";
import type { LastLevels } from "./levels.js";

export type MenuNeeds = Pick<
  Parts,
  "games" | "illustrator" | "ownId" | "preferences" | "reporter" | "starter"
>;

function hasCompany({ interaction }: Request): boolean {
  return interaction.context !== InteractionContextType.BotDM;
}

/** The two pages of `/play`: the games, and then how to play one of them. */
export class Menu {
  constructor(
    private readonly needs: MenuNeeds,
    private readonly levels: LastLevels,
  ) {}

  /** It refuses at once where no game may start, and not after everything has been chosen. */
  async showGames(request: Request, manner: Manner): Handled {
    const { games, preferences, starter } = this.needs;
    const { words } = request;
    const host = await allowedHost(request, preferences);
    if (!host.ok) return host;
    const last = await this.lastChoice(request);
    const rows = gameRows(games, words, last && (await this.choiceOf(request, last.game)));
    const waiting = await waitingList(starter.open.lobby, request);
    const below = waiting.text === undefined ? [] : panel(waiting.text, waiting.rows).components;
    const withPicture = (picture?: Attachment): Message => {
      const menu = panel(words.say("play-choose-game"), rows, picture);
      return { ...menu, components: [...menu.components, ...below], names: waiting.names };
    };
    return request.answer(manner, {
      ...withPicture(await this.pictureOfGames(request)),
      withoutPicture: () => withPicture(),
    });
  }

  async showGame(request: Request, game: PlayableGame): Handled {
    return this.show(request, await this.choiceOf(request, game));
  }

  async startAgainstGato(request: Request, game: PlayableGame): Handled {
    return this.start(request, againstGato(await this.choiceOf(request, game)));
  }

  /** `part` names the select that was used: an option goes by its place among the game's. */
  change(request: Request, choice: Choice, part: string): Handled {
    const [value = ""] = chosenIn(request) ?? [];
    const changes: Readonly<Record<string, Partial<Choice>>> = {
      rival: { opponent: value },
      member: { opponent: value === this.needs.ownId() ? againstGato(choice).opponent : value || SOMEONE },
      side: { side: choice.game.sides.find((side) => side === value) },
      pace: { pace: PACES.find((pace) => pace === value) ?? choice.pace },
    };
    const isOption = /^\d$/.test(part);
    return this.show(
      request,
      isOption ? withOption(choice, Number(part), Number(value)) : { ...choice, ...changes[part] },
    );
  }

  async start(request: Request, choice: Choice): Handled {
    if (choice.opponent === SOMEONE) return { reason: "outdated" };
    const invitation = this.invitationOf(request, choice);
    if (!invitation.ok) return invitation;
    const refusal = await this.needs.starter.start(request, invitation.value);
    if (!refusal)
      await this.remember(request, choice).catch((error) => this.needs.reporter.failed("store", error));
    return refusal;
  }

  private async show(request: Request, choice: Choice): Handled {
    const invitation = this.invitationOf(request, choice);
    if (!invitation.ok) return invitation;
    const { game } = choice;
    const own = request.words.of(game);
    const name = own.say("name");
    const isRated = (side?: string): boolean => !whyUnrated(request, { ...invitation.value, side });
    const terms = isRated(choice.side) ? "play-rated" : isRated() && "play-casual-by-side";
    const text = lines(`## ${name}`, own.say("summary"), terms && `-# ${own.say(terms)}`);
    const frame = { position: game.setup(invitation.value.setup.options), caption: name };
    const rows = settingRows(choice, request.words, hasCompany(request), isRated());
    return request.answer(
      "update",
      await this.needs.illustrator.illustrate({ game, frame, text, rows }, audienceOf(request)),
    );
  }

  /** A member who is still to be picked counts as anyone. */
  private invitationOf(request: Request, choice: Choice): Result<Invitation, AnyRefusal> {
    const { game, opponent, side, pace } = choice;
    const open = [ANYONE, SOMEONE].includes(opponent);
    const wish = { game, opponent: memberOf(choice), open, level: levelOf(choice), side, pace };
    return invitationFor(request, { ...wish, options: optionsOf(choice) }, this.needs.ownId());
  }

  /** The choice as the member left it, or a fresh one of `game`, at the level that they last played it. */
  private async choiceOf(request: Request, game: PlayableGame): Promise<Choice> {
    const choice = choiceFor(game, await this.lastChoice(request));
    const level = await this.levels.of(request.memberId, game);
    return level && levelOf(choice) ? { ...choice, opponent: level } : choice;
  }

  private async lastChoice(request: Request): Promise<Choice | undefined> {
    const { games, preferences } = this.needs;
    const last = parseChoice((await preferences.member(request.memberId)).lastChoice, games);
    return last && !hasCompany(request) ? againstGato(last) : last;
  }

  /** Never whom they challenged: that member may be in no other server of theirs, and may erase their records. */
  private async remember({ memberId }: Request, choice: Choice): Promise<void> {
    const { preferences } = this.needs;
    const lastChoice = formatChoice(memberOf(choice) ? { ...choice, opponent: SOMEONE } : choice);
    const settings = await preferences.member(memberId);
    if (settings.lastChoice !== lastChoice)
      await preferences.saveMember(memberId, { ...settings, lastChoice });
  }

  private async pictureOfGames({ memberId, place, words }: Request): Promise<Attachment | undefined> {
    const { games, preferences, reporter } = this.needs;
    if ((await preferences.member(memberId)).textBoards) return undefined;
    const { theme } = await preferences.server(place.guildId);
    const failed = (error: unknown): undefined => reporter.failed("picture", error);
    const nameOf = (game: PlayableGame): string => words.of(game).say("name");
    const all = [...games.values()].slice(0, GAMES_AS_BUTTONS);
    const data = await renderPng(gallery(all, nameOf, failed), theme).catch(failed);
    const description = words.say("play-picture", { games: all.map(nameOf) }).slice(0, MAX_ALT_TEXT);
    return data && { name: "games.png", type: "image/png", data, description };
  }
}
