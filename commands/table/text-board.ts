import { dotted, lines, sentence } from "../../src/discord/components.js";
import { viewerOf } from "../../src/discord/frames.js";
import { lineUp, positionInText, statusOf } from "../../src/discord/match-phrases.js";
import type { Message } from "../../src/discord/transport/message.js";
import { positionsOf, sidesOf } from "../../src/engine/match.js";
import { moveList } from "../../src/kit/move-list.js";
import type { SharedWords } from "../../src/locales/catalogue.js";
import type { MatchTable } from "../../src/tables/table.js";

const MAX_CONTENT = 2000;

/** The diagram, the whole log and the position text. A log too long for a message comes as a file. */
export function textBoardMessage(table: MatchTable, memberId: string, words: SharedWords): Message {
  const { setup, match } = table;
  const log = moveList(setup.game, positionsOf(setup.game, match), match.moves, words.of(setup.game));
  const [own, other] = sidesOf(setup.game, match, memberId);
  const viewer = own !== undefined && other === undefined ? own : viewerOf(setup.game, match);
  const withLog = (logLine: string): string =>
    lines(
      `**${words.of(setup.game).say("name")}**`,
      lineUp(table, words),
      statusOf(table, words),
      positionInText(setup.game, match.position, words, viewer),
      logLine,
      words.say("board-position"),
      `\`${setup.game.formatPosition(match.position)}\``,
    );
  const whole = withLog(
    log.length > 0 ? words.say("board-log", { moves: dotted(...log) }) : words.say("board-no-moves"),
  );
  if (whole.length <= MAX_CONTENT) return sentence(whole);
  const data = Buffer.from(`${log.join("\n")}\n`);
  return {
    ...sentence(withLog(words.say("board-log-attached"))),
    file: {
      name: "moves.txt",
      type: "text/plain",
      data,
      description: words.say("board-length", { moves: log.length }),
    },
  };
}
