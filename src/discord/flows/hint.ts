import type { Move } from "../../engine/game.js";
import type { Judgement } from "../../engine/judgement.js";
import { accept, present, refuse } from "../../engine/result.js";
import type { Catalogue } from "../../locales/index.js";
import { mayUseHelp } from "../../tables/moves.js";
import { liveMatch } from "../../tables/players.js";
import type { MatchTable } from "../../tables/table.js";
import type { Handled, Request } from "../request.js";
import { respond } from "../respond.js";
import { lines } from "../views/components.js";
import { frameOf } from "../views/frames.js";

function advice({ proven, advantage }: Judgement, move: Move, { hint }: Catalogue): string {
  if (!proven) return hint.guess(move);
  if (advantage === 0) return hint.draws(move);
  return advantage > 0 ? hint.wins(move) : hint.loses(move);
}

export async function giveHint(request: Request, table: MatchTable): Handled {
  const { services, memberId, words } = request;
  const allowed = mayUseHelp(table, memberId, services.clock());
  if (!allowed.ok) return allowed;
  const judged = await services.analyst.judge(table);
  if (!judged.ok) return judged;

  // Marked only now, so that a hint that never came costs nothing, and before it is shown.
  const marked = await services.tables.act(table, (current) => {
    const live = liveMatch(current);
    if (!live.ok || live.value.id !== table.id || live.value.step !== table.step) {
      return refuse({ reason: "search-cancelled" });
    }
    return accept(live.value.assisted ? live.value : { ...live.value, assisted: true });
  });
  if (!marked.ok) return marked;

  const { game } = table.setup;
  const better = present(judged.value.move, "a move in an unfinished game");
  const frame = { ...frameOf(game, table.match, words), better, caption: words.hint.caption(better) };
  const text = lines(advice(judged.value, better, words), `-# ${words.hint.assisted}`);
  return respond(
    request,
    "private",
    await services.painter.illustrate({ game, frame, text }, [memberId], words),
  );
}
