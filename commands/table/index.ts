import { allowedHost } from "../../src/discord/allowed-host.js";
import { readTableRef, tableButtonId } from "../../src/discord/button-id.js";
import { button, rowsOf, sentence } from "../../src/discord/components.js";
import type { Feature } from "../../src/discord/feature.js";
import { refusalMessage } from "../../src/discord/refusal-message.js";
import { type Handled, type Request, refusalIn } from "../../src/discord/request.js";
import type { Manner } from "../../src/discord/transport/reply.js";
import { placeOf, refusalAt, whereaboutsOf } from "../../src/discord/whereabouts.js";
import { staleness } from "../../src/tables/decide.js";
import { liveMatch, onOwnTurn } from "../../src/tables/players.js";
import { isLive, isPrivate, type Place, type Table } from "../../src/tables/table.js";
import type { Parts } from "../parts.js";
import { type ButtonNeeds, boardButtons, hostsBarOnRestart } from "./buttons.js";
import { resignRatedMatches } from "./leaving.js";
import { type FileNeeds, sendMatchFile } from "./match-file.js";
import { textBoardMessage } from "./text-board.js";
import { readTyped, suggestMoves } from "./typed-moves.js";

type Needs = ButtonNeeds & FileNeeds & Pick<Parts, "catalogue" | "clock" | "preferences" | "starter">;

/** A command, once it is known which place it is about. `text` is its one option. */
type Typed = (request: Request, place: Place, table: Table | undefined, text: string) => Handled;

/** What is left of a button's 100 characters. No move is typed in more. */
const TEXT_IN_A_BUTTON = 48;

function mannerAt(place: Place): Manner {
  return isPrivate(place) ? "private" : "post";
}

function askWhich(
  request: Request,
  command: string,
  text: string,
  [here, own]: readonly [Table, Table],
): Handled {
  const { words } = request;
  const rest = `${command}:${text.slice(0, TEXT_IN_A_BUTTON)}`;
  const rows = rowsOf(
    button(words.say("button-in-channel"), tableButtonId("which", here, rest), "blue"),
    button(words.say("button-in-private"), tableButtonId("which", own, rest), "blue"),
  );
  return request.answer("private", sentence(words.say("which-match"), rows));
}

/** Playing a match that has begun: `/move`, `/reset`, `/restart`, `/board`, and the board's buttons. */
export const table: Feature<Needs> = {
  name: "table",
  words: new URL("./words/", import.meta.url),

  define: (define) => [
    {
      ...define.command("move"),
      options: [{ ...define.text("command-move-to"), required: true, autocomplete: true }],
    },
    define.command("reset"),
    define.command("restart"),
    {
      ...define.command("board"),
      options: [
        define.choice("command-board-format", ["image", "text"], (words, format) =>
          words.say(`command-board-format-${format}`),
        ),
      ],
    },
  ],

  serve(needs) {
    const { actAndShow, catalogue, clock, hall, preferences, starter } = needs;

    const typed: Record<string, Typed> = {
      async move(request, place, table, text) {
        const live = liveMatch(table);
        // Out of turn, the hall has the better refusal, and may by then have taken the opponent's move.
        const own = live.ok ? onOwnTurn(live.value, request.memberId) : live;
        const move = own.ok ? readTyped(own.value, text, request.words, catalogue) : undefined;
        if (own.ok && move?.ok === false)
          return { reason: "bad-input", game: own.value.setup.game, fault: move };
        const notation = move?.ok ? move.value : text;
        return refusalIn(await actAndShow(request, mannerAt(place), place, { kind: "move", text: notation }));
      },
      async board(request, place, table, format) {
        if (format !== "text")
          return refusalIn(await actAndShow(request, mannerAt(place), place, { kind: "resume" }));
        if (table?.kind !== "match") return { reason: table ? "challenge-waiting" : "no-match" };
        return request.answer("private", textBoardMessage(table, request.memberId, request.words));
      },
      async restart(request, place, table) {
        if (table?.kind === "match" && !isLive(table)) return starter.again(request, table);
        const host = isPrivate(place) ? undefined : await allowedHost(request, preferences);
        if (host?.ok === false) return host;
        const forbidden = await hostsBarOnRestart(needs, request, table);
        if (forbidden) return forbidden;
        return refusalIn(
          await actAndShow(request, mannerAt(place), place, { kind: "offer", offer: "restart" }),
        );
      },
    };

    const whereverPlayed =
      (name: string, option = "") =>
      async (request: Request): Handled => {
        const { place, table, both } = await whereaboutsOf(hall, request, clock());
        const text = request.options.text(option) ?? "";
        return both ? askWhich(request, name, text, both) : typed[name]?.(request, place, table, text);
      };

    return {
      commands: {
        move: whereverPlayed("move", "to"),
        board: whereverPlayed("board", "format"),
        restart: whereverPlayed("restart"),
        async reset(request) {
          const found = hall.liveAt(request.place) ? undefined : await whereaboutsOf(hall, request, clock());
          const place = found?.table && isLive(found.table) ? found.place : request.place;
          return refusalIn(await actAndShow(request, mannerAt(place), place, { kind: "clear" }));
        },
      },
      forget: (memberId) => resignRatedMatches(hall, memberId),
      suggestions: {
        async move(request) {
          const { memberId, options, words } = request;
          const live = liveMatch((await whereaboutsOf(hall, request, clock())).table);
          if (!live.ok || !onOwnTurn(live.value, memberId).ok) return [];
          return suggestMoves(live.value, options.text("to") ?? "", words, catalogue);
        },
      },
      buttons: {
        ...boardButtons(needs),
        file: (request, fields) => sendMatchFile(needs, request, fields),
        async which(request, fields) {
          const ref = readTableRef(fields);
          const [name = "", ...text] = ref.argument.split(":");
          const place = placeOf(request, ref);
          const table = await hall.read(place);
          const stale = staleness(table, { by: request.actor, at: ref });
          if (stale) return request.answer("update", refusalMessage(refusalAt(ref, stale), request.words));
          return Object.hasOwn(typed, name)
            ? typed[name]?.(request, place, table, text.join(":"))
            : { reason: "outdated" };
        },
      },
    };
  },
};
