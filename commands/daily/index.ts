import { PermissionFlagsBits } from "discord.js";
import { KeyedQueue } from "../../src/base/keyed-queue.js";
import { allowedHost } from "../../src/discord/allowed-host.js";
import type { ActAndShow } from "../../src/discord/board/act.js";
import { given, lines, panel, rowsOf } from "../../src/discord/components.js";
import type { BoardExtras, Feature } from "../../src/discord/feature.js";
import { isInThread, memberMay } from "../../src/discord/permissions.js";
import { type AnyRefusal, type Handled, type Request, refusalIn } from "../../src/discord/request.js";
import { trapTheCat } from "../../src/games/trap-the-cat/index.js";
import { momentAt } from "../../src/hall/moment.js";
import type { Games } from "../../src/kit/view.js";
import type { SharedWords } from "../../src/locales/catalogue.js";
import { isLive, type Table } from "../../src/tables/table.js";
import { attemptAt, DAILY, isResumed, liveAttemptAt, outcomeOf, resultAt, seatAttempt } from "./attempt.js";
import { Herald, type HeraldNeeds } from "./herald.js";
import {
  againstPar,
  namesIn,
  playButton,
  practiseButton,
  shareButton,
  shareCard,
  summaryText,
  title,
} from "./messages.js";
import { Scorekeeper, type ScorekeeperNeeds } from "./scorekeeper.js";

interface Needs extends HeraldNeeds, ScorekeeperNeeds {
  readonly actAndShow: ActAndShow;
  readonly games: Games;
}

const SPOILER: AnyRefusal = { reason: "daily-spoiler" };

/** Resumes the attempt under way, or begins one. `showsResult`: a member who has a result sees that instead. */
async function play(needs: Needs, keeper: Scorekeeper, request: Request, showsResult: boolean): Handled {
  const { actAndShow, clock } = needs;
  const { memberId, place, privatePlace, words } = request;
  const last = await keeper.lastTableOf(memberId);
  const day = keeper.today;
  const underWay = liveAttemptAt(last);
  if (underWay && isResumed(underWay, day)) {
    return refusalIn(await actAndShow(request, "private", privatePlace, { kind: "resume" }));
  }
  const summary = showsResult ? await keeper.summaryOf(memberId, place.guildId, day) : undefined;
  if (summary) {
    const text = lines(title(day, words), summaryText(summary, day, words));
    const message = panel(text, rowsOf(practiseButton(words), shareButton(day, words)));
    return request.answer("private", { ...message, names: namesIn(summary.standings) });
  }
  const attempt = { day, counted: !(await keeper.hasPlayed(memberId, day)) };
  const host = { place: privatePlace, memberId, language: words.language };
  const table = seatAttempt(host, attempt, momentAt(clock()));
  const at = last && { id: last.id };
  return refusalIn(await actAndShow(request, "private", privatePlace, { kind: "open", table, at }));
}

/** Discord would let the answer to a button stand even where the member may not write. */
async function share(
  { illustrator, preferences }: Needs,
  keeper: Scorekeeper,
  request: Request,
  day: number,
): Handled {
  const { interaction, memberId, place } = request;
  const { SendMessages, SendMessagesInThreads } = PermissionFlagsBits;
  const mayWrite = memberMay(interaction, isInThread(interaction) ? SendMessagesInThreads : SendMessages);
  if (place.guildId !== undefined && !mayWrite) return { reason: "daily-read-only" };
  const host = await allowedHost(request, preferences);
  if (!host.ok) return host;
  const summary = Number.isSafeInteger(day)
    ? await keeper.summaryOf(memberId, place.guildId, day)
    : undefined;
  if (!summary) return { reason: "daily-no-result" };
  const words = await illustrator.publicWords(place.guildId, request.words.language);
  return request.answer("post", shareCard(summary, words));
}

async function boardExtras(keeper: Scorekeeper, table: Table, words: SharedWords): Promise<BoardExtras> {
  const attempt = attemptAt(table);
  if (table.kind !== "match" || !attempt) return {};
  const { day, counted } = attempt;
  const { today } = keeper;
  const heading = { title: title(day, words) };
  if (isLive(table)) {
    const isFresh = table.step === 0;
    const notes = [
      isFresh && words.say(counted ? "daily-counts" : "daily-practice"),
      counted && day < today && words.say("daily-overnight"),
      isFresh && `-# ${words.say("daily-scoring")}`,
    ];
    return { ...heading, lines: notes };
  }
  const onward = day === today ? practiseButton(words) : playButton(words);
  const result = resultAt(table);
  if (!result) {
    const { won, blocks } = outcomeOf(table);
    const score = won && `${words.say("daily-trapped", { count: blocks })} ${againstPar(day, blocks, words)}`;
    return { ...heading, lines: [score], endButtons: [onward] };
  }
  await keeper.record(table);
  const summary = await keeper.summaryOf(result.memberId, table.guildId, day);
  return {
    ...heading,
    lines: [summary && summaryText(summary, today, words)],
    names: namesIn(summary?.standings),
    endButtons: given([onward, summary && shareButton(day, words)]),
  };
}

export const daily: Feature<Needs> = {
  name: DAILY,
  words: new URL("./words/", import.meta.url),
  define: (define) => (define.games.has(trapTheCat.id) ? [define.command("daily")] : []),

  serve(needs) {
    if (!needs.games.has(trapTheCat.id)) return {};
    const keeper = new Scorekeeper(needs);
    const herald = new Herald(needs);
    const members = new KeyedQueue();
    const playing = (showsResult: boolean) => (request: Request) =>
      members.run(request.memberId, () => play(needs, keeper, request, showsResult));
    needs.hall.subscribe(({ ended }) => keeper.record(ended));

    return {
      commands: { daily: playing(true) },
      buttons: {
        daily: playing(false),
        "daily-today": playing(true),
        "daily-share": (request, [day]) => share(needs, keeper, request, Number(day)),
      },
      again: playing(false),
      boardExtras: (table, words) => boardExtras(keeper, table, words),
      async barsHint(memberId, game, position) {
        return game.id === trapTheCat.id && (await keeper.wouldSpoil(memberId, position))
          ? SPOILER
          : undefined;
      },
      async profile(memberId, _guildId, words) {
        const days = await keeper.streakOf(memberId);
        return days === undefined ? [] : [words.say("daily-profile", { days })];
      },
      forget: (memberId) => keeper.keepMark(memberId),
      chore: () => herald.postWhatIsDue(),
      stop: () => herald.stop(),
    };
  },
};
