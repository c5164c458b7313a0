import { liveRows } from "../discord/board/match-buttons.js";
import { button, panel, rowsOf, sentence } from "../discord/components.js";
import { frameOf, framesOf } from "../discord/frames.js";
import { positionInText } from "../discord/match-phrases.js";
import type { Attachment, Message } from "../discord/transport/message.js";
import { advance } from "../engine/match.js";
import { present } from "../engine/result.js";
import { catalogueOf, type Offering } from "../gato.js";
import { momentAt } from "../hall/moment.js";
import type { Games, PlayableGame } from "../kit/view.js";
import { ENGLISH, type SharedWords } from "../locales/catalogue.js";
import { renderGif } from "../render/animation.js";
import { renderPng } from "../render/render.js";
import { seatInvitation } from "../tables/seating.js";
import type { MatchTable } from "../tables/table.js";

/** One kind of message: what is posted, and what it is then edited into. */
export interface Sample {
  readonly name: string;
  make(): Promise<readonly [Message, Message]>;
}

const NOTE = "A test by `gato doctor`. It is deleted in a moment.";

/** A game's opening, and the table after a move. */
function firstTables(game: PlayableGame): [MatchTable, MatchTable] {
  const host = { place: { key: "0" }, memberId: "0", language: ENGLISH, idleMinutes: 1 };
  const invitation = { setup: { game, options: {} }, rival: { kind: "member", id: host.memberId } } as const;
  const table = seatInvitation(host, invitation, momentAt(Date.now())) as MatchTable;
  const move = present(game.moves(table.match.position)[0], "an opening move");
  return [table, { ...table, step: 1, match: advance(game, table.match, move) }];
}

async function board(table: MatchTable, words: SharedWords, isPictured: boolean): Promise<Message> {
  const {
    setup: { game },
    match,
  } = table;
  const own = words.of(game);
  const rows = liveRows(table, game.view.controls(match.position, own), words);
  if (!isPictured) return panel(`${NOTE}\n${positionInText(game, match.position, words)}`, rows);
  const data = await renderPng(game.view.picture(frameOf(game, match, words)));
  return panel(NOTE, rows, { name: `${game.id}.png`, type: "image/png", data, description: own.say("name") });
}

/** Each kind of message that Gato sends, with the real controls and pictures of the games on offer. */
export function sampleMessages(offering: Offering & { readonly games: Games }): Sample[] {
  const words = catalogueOf(offering).in(ENGLISH);
  const games = [...offering.games.values()];
  const first = present(games[0], "a game on offer");
  const boards = (name: string, game: PlayableGame, ...pictured: [boolean, boolean]): Sample => ({
    name,
    make() {
      const [before, after] = firstTables(game);
      return Promise.all([board(before, words, pictured[0]), board(after, words, pictured[1])]);
    },
  });
  const replay = (): Attachment => {
    const scenes = framesOf(firstTables(first)[1], words).map((frame) => first.view.picture(frame));
    return { name: "replay.gif", type: "image/gif", data: renderGif(scenes), description: NOTE };
  };
  const log: Attachment = {
    name: "moves.txt",
    type: "text/plain",
    data: Buffer.from(NOTE),
    description: NOTE,
  };
  const note = sentence(NOTE, rowsOf(button("Test", "test", "grey", true)));
  return [
    { name: "plain text", make: async () => [note, sentence(NOTE)] },
    ...games.map((game) => boards(game.id, game, true, true)),
    boards("a text board that gains a picture", first, false, true),
    boards("a picture that gives way to text", first, true, false),
    { name: "a replay", make: async () => [panel(NOTE), panel(NOTE, [], replay())] },
    { name: "a text file", make: async () => [{ ...note, file: log }, note] },
  ];
}
