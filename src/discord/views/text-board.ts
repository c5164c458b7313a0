import { formatPosition } from "../../engine/notation.js";
import { type Catalogue, gameWords } from "../../locales/index.js";
import { code } from "../../locales/markdown.js";
import type { MatchTable } from "../../tables/table.js";
import type { Message } from "../transport/message.js";
import { dotted, lines, sentence } from "./components.js";
import { lineUp, numberedMoves, positionInText, statusOf } from "./phrases.js";

const MAX_CONTENT = 2000;

/** The diagram, the whole log and the position text. A log too long for a message comes as a file. */
export function textBoardMessage(table: MatchTable, words: Catalogue): Message {
  const { setup, match } = table;
  const log = numberedMoves(match.moves);
  const withLog = (logLine: string): string =>
    lines(
      `**${gameWords(words, setup.game).name}**`,
      lineUp(table, words),
      statusOf(table, words),
      positionInText(setup.game, match.position, words),
      logLine,
      words.board.position,
      code(formatPosition(match.position)),
    );
  const whole = withLog(log.length > 0 ? words.board.log(dotted(...log)) : words.board.noMoves);
  if (whole.length <= MAX_CONTENT) return sentence(whole);
  const data = Buffer.from(`${log.join("\n")}\n`);
  return {
    ...sentence(withLog(words.board.logAttached)),
    file: { name: "moves.txt", type: "text/plain", data, description: words.board.length(log.length) },
  };
}
