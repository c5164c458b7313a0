import { GAME_IDS, type GameId } from "../../games/index.js";
import { gameOf } from "../../games/playable.js";
import { gameWords } from "../../locales/index.js";
import { code } from "../../locales/markdown.js";
import { customId } from "../custom-id.js";
import type { Handled, Request } from "../request.js";
import { respond } from "../respond.js";
import { button, card, lines, rowsOf } from "../views/components.js";

export function showOverview(request: Request): Handled {
  const { help, games, commands } = request.words;
  const text = lines(
    "## Gato",
    help.intro,
    ...GAME_IDS.map((id) => `- **${games[id].name}**: ${games[id].summary}`),
    `### ${help.commands}`,
    ...Object.values(commands).map(({ name, description }) => `- ${code(`/${name}`)}: ${description}`),
    `-# ${help.chooseGame}`,
  );
  const rows = rowsOf(...GAME_IDS.map((id) => button(games[id].name, customId("rules", id))));
  return respond(request, "private", card(text, rows));
}

export async function showRules(request: Request, game: GameId): Handled {
  const { words, services, memberId } = request;
  const { name, rules, typing, command } = gameWords(words, game);
  const text = lines(`## ${name}`, rules, typing, `-# ${words.help.start(command)}`);
  const frame = { position: gameOf(game).setup(), caption: name };
  return respond(
    request,
    "private",
    await services.painter.illustrate({ game, frame, text }, [memberId], words),
  );
}
