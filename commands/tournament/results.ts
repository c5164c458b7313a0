import { given } from "../../src/discord/components.js";
import type { Handled, Request } from "../../src/discord/request.js";
import type { Cards } from "./cards.js";
import type { Director } from "./director.js";
import type { History } from "./history.js";
import type { Register } from "./register.js";
import { standingsOf } from "./rules/standings.js";
import { playerOf } from "./rules/tournament.js";
import { historyPage, TOURNAMENTS_A_PAGE } from "./views/history.js";
import { ROWS_A_PAGE } from "./views/sheet.js";

/** A command or a first press opens a new private message, and a page's own buttons change it. */
function mannerFor({ reply }: Request, page: string | undefined): "private" | "update" {
  const manner = page === undefined ? "private" : "update";
  reply.plan(manner);
  return manner;
}

/** Shows members the standings, and the server's past tournaments. */
export class Results {
  constructor(
    private readonly register: Register,
    private readonly history: History,
    private readonly cards: Cards,
    private readonly director: Director,
  ) {}

  /** Without a page it opens at the member's own row. */
  readonly standings = async (request: Request, [id, page]: readonly string[]): Handled => {
    const manner = mannerFor(request, page);
    const current = await this.register.read({ channelId: request.roomId, id });
    const tournament = current ?? (id && (await this.history.read(request.place.guildId, id)));
    if (!tournament) return { reason: "tournament-none" };
    const own = playerOf(tournament, request.memberId);
    const rank =
      tournament.format === "knockout"
        ? 0
        : standingsOf(tournament).findIndex(({ player }) => player === own);
    const shown = page === undefined ? Math.floor(rank / ROWS_A_PAGE) : Number.parseInt(page, 10) || 0;
    if (current && !current.wrappedUp) this.director.visitSoon(current.channelId);
    return request.answer(manner, await this.cards.page(tournament, shown, request.words));
  };

  readonly past = async (request: Request, [wanted]: readonly string[]): Handled => {
    const manner = mannerFor(request, wanted);
    const { guildId } = request.place;
    if (guildId === undefined) return { reason: "server-only" };
    const ids = await this.history.idsIn(guildId);
    if (ids.length === 0) return { reason: "tournament-no-history" };
    const pages = Math.ceil(ids.length / TOURNAMENTS_A_PAGE);
    const page = Math.max(0, Math.min(pages - 1, Number.parseInt(wanted ?? "", 10) || 0));
    const shown = ids.slice(page * TOURNAMENTS_A_PAGE, (page + 1) * TOURNAMENTS_A_PAGE);
    const tournaments = given(await Promise.all(shown.map((id) => this.history.read(guildId, id))));
    const viewings = await Promise.all(tournaments.map((each) => this.cards.viewing(each, request.words)));
    return request.answer(manner, historyPage(viewings, page, pages, request.words));
  };
}
