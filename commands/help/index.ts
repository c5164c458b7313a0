import { buttonId } from "../../src/discord/button-id.js";
import { button, lines, panel, rowsOf } from "../../src/discord/components.js";
import type { Feature, RunningFeatures } from "../../src/discord/feature.js";
import { gameControls, gameIn, optionsInRulesButton, suggestGames } from "../../src/discord/game-choice.js";
import { audienceOf, type Illustrator } from "../../src/discord/illustrator.js";
import { chosenIn, type Handled, type Request } from "../../src/discord/request.js";
import type { Games, PlayableGame } from "../../src/kit/view.js";
import type { SharedWords } from "../../src/locales/catalogue.js";

/** Discord's limit on all the text of a message. */
const MAX_TEXT = 4000;

interface Needs {
  readonly features: RunningFeatures;
  readonly games: Games;
  readonly illustrator: Illustrator;
  readonly operator: { readonly privacyUrl?: string | undefined; readonly contact?: string | undefined };
}

function overview({ features, operator }: Needs, words: SharedWords, gameLines: readonly string[]): string {
  const { privacyUrl, contact } = operator;
  const commands = [...features.values()].flatMap((feature) => Object.keys(feature.commands ?? {}));
  return lines(
    "## Gato",
    words.say("help-intro"),
    words.mention("play") && words.say("help-play"),
    words.say("help-buttons"),
    ...gameLines,
    `### ${words.say("help-commands")}`,
    ...commands.map((name) => `- ${words.mention(name)}: ${words.say(`command-${name}.description`)}`),
    privacyUrl && words.say("help-privacy", { url: privacyUrl }),
    contact && words.say("help-contact", { contact }),
    `-# ${words.say("help-choose-game")}`,
  );
}

function showOverview(needs: Needs, request: Request): Handled {
  const { words } = request;
  const games = Array.from(needs.games.values(), (game) => words.of(game));
  const whole = overview(
    needs,
    words,
    games.map((own) => `- **${own.say("name")}**: ${own.say("summary")}`),
  );
  const rows = [
    ...gameControls(
      needs.games,
      words,
      (game) => button(words.of(game).say("name"), buttonId("rules", game.id)),
      buttonId("rules"),
    ),
    ...rowsOf(
      words.mention("play") !== undefined &&
        button(words.say("button-play"), buttonId("play", "games"), "green"),
    ),
  ];
  // The buttons still name the games when there is no room for their summaries.
  return request.answer(
    "private",
    panel(whole.length <= MAX_TEXT ? whole : overview(needs, words, []), rows),
  );
}

async function showRules(
  { illustrator }: Needs,
  request: Request,
  game: PlayableGame,
  options: object = {},
): Handled {
  const own = request.words.of(game);
  const name = own.say("name");
  const text = lines(`## ${name}`, own.say("rules"), `${own.say("help-buttons")} ${own.say("typing")}`);
  const frame = { position: game.setup(options), caption: name };
  const rows = request.words.mention("play")
    ? rowsOf(
        button(own.say("button-play"), buttonId("play", "now", game.id), "green"),
        button(own.say("button-set-up"), buttonId("play", "game", game.id)),
      )
    : [];
  return request.answer(
    "private",
    await illustrator.illustrate({ game, frame, text, rows }, audienceOf(request)),
  );
}

export const help: Feature<Needs> = {
  name: "help",
  words: new URL("./words/", import.meta.url),
  define: (define) => [{ ...define.command("help"), options: [define.game("command-help-game")] }],
  serve: (needs) => ({
    commands: {
      async help(request) {
        const game = gameIn(request, needs.games);
        if (!game.ok) return game;
        return game.value ? showRules(needs, request, game.value) : showOverview(needs, request);
      },
    },
    suggestions: { help: (request) => suggestGames(request, needs.games.values()) },
    buttons: {
      async rules(request, [id = "", ...rest]) {
        const game = needs.games.get(chosenIn(request)?.[0] ?? id);
        return game
          ? showRules(needs, request, game, optionsInRulesButton(game, rest))
          : { reason: "outdated" };
      },
    },
  }),
};
