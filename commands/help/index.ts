import { buttonId } from "../../src/discord/button-id.js";
import { button, lines, panel, rowsOf } from "../../src/discord/components.js";
import type { Feature, RunningFeatures } from "../../src/discord/feature.js";
import { audienceOf, type Illustrator } from "../../src/discord/illustrator.js";
import type { Handled, Request } from "../../src/discord/request.js";
import type { Games, PlayableGame } from "../../src/kit/view.js";

interface Needs {
  readonly features: RunningFeatures;
  readonly games: Games;
  readonly illustrator: Illustrator;
}

function showOverview({ features, games }: Needs, request: Request): Handled {
  const { words } = request;
  const all = [...games.values()];
  const commands = [...features.values()].flatMap((feature) => Object.keys(feature.commands ?? {}));
  const text = lines(
    "## Gato",
    words.say("help-intro"),
    ...all.map((game) => `- **${words.of(game).say("name")}**: ${words.of(game).say("summary")}`),
    `### ${words.say("help-commands")}`,
    ...commands.map((name) => `- \`/${words.command(name)}\`: ${words.say(`command-${name}.description`)}`),
    `-# ${words.say("help-choose-game")}`,
  );
  const rows = rowsOf(...all.map((game) => button(words.of(game).say("name"), buttonId("rules", game.id))));
  return request.answer("private", panel(text, rows));
}

async function showRules({ illustrator }: Needs, request: Request, game: PlayableGame): Handled {
  const own = request.words.of(game);
  const name = own.say("name");
  const start = own.say("help-start", { subcommand: own.say("command") });
  const text = lines(`## ${name}`, own.say("rules"), own.say("typing"), `-# ${start}`);
  const frame = { position: game.setup(), caption: name };
  return request.answer("private", await illustrator.illustrate({ game, frame, text }, audienceOf(request)));
}

export const help: Feature<Needs> = {
  name: "help",
  words: new URL("./words/", import.meta.url),
  define: (define) => [{ ...define.command("help"), options: [define.game("command-help-game")] }],
  serve: (needs) => ({
    commands: {
      help(request) {
        const game = needs.games.get(request.options.text("game") ?? "");
        return game ? showRules(needs, request, game) : showOverview(needs, request);
      },
    },
    buttons: {
      async rules(request, [id = ""]) {
        const game = needs.games.get(id);
        return game ? showRules(needs, request, game) : { reason: "outdated" };
      },
    },
  }),
};
