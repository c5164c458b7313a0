import { PermissionFlagsBits } from "discord.js";
import { KeyedQueue } from "../../src/base/keyed-queue.js";
import { allowedHost } from "../../src/discord/allowed-host.js";
import type { ActAndShow } from "../../src/discord/board/act.js";
import { given, lines, panel, rowsOf } from "../../src/discord/components.js";
import type { BoardExtras, Feature } from "../../src/discord/feature.js";
import { type AskHost, questionAbout } from "../../src/discord/host-check.js";
import { isInThread, memberMay } from "../../src/discord/permissions.js";
import { type AnyRefusal, type Handled, type Request, refusalIn } from "../../src/discord/request.js";
import { trapTheCat } from "../../src/games/trap-the-cat/index.js";
import { momentAt } from "../../src/hall/moment.js";
import type { Games } from "../../src/kit/view.js";
import type { SharedWords } from "../../src/locales/catalogue.js";
import { isLive, type Table } from "../../src/tables/table.js";
import {
  type Attempt,
  attemptAt,
  DAILY,
  isResumed,
  liveAttemptAt,
  outcomeOf,
  resultAt,
  seatAttempt,
} from "./attempt.js";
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
  readonly askHost: AskHost;
  readonly games: Games;
}

const SPOILER: AnyRefusal = { reason: "daily-spoiler" };

async function resume({ actAndShow }: Needs, request: Request): Handled {
  return refusalIn(await actAndShow(request, "private", request.privatePlace, { kind: "resume" }));
}

/** Opens an attempt in place of `last`. */
async function begin(
  { actAndShow, askHost, clock }: Needs,
  request: Request,
  attempt: Attempt,
  last: Table | undefined,
): Handled {
  const { memberId, privatePlace, words } = request;
  const host = { place: privatePlace, memberId, language: words.language };
  const table = seatAttempt(host, attempt, momentAt(clock()));
  const refusal = await askHost(questionAbout(table, [memberId]));
  if (refusal) return refusal;
  const at = last && { id: last.id };
  return refusalIn(await actAndShow(request, "private", privatePlace, { kind: "open", table, at }));
}

/** Resumes the attempt under way, or shows today's result, or begins today's attempt. */
async function play(needs: Needs, keeper: Scorekeeper, request: Request): Handled {
  const { memberId, place, words } = request;
  const last = await keeper.lastTableOf(memberId);
  const day = keeper.today;
  const underWay = liveAttemptAt(last);
  const resumed = underWay && isResumed(underWay, day) ? underWay : undefined;
  if (place.guildId !== undefined) await needs.daily.enter(place.guildId, memberId, resumed?.day ?? day);
  if (resumed) return resume(needs, request);
  const summary = await keeper.summaryOf(memberId, place.guildId, day);
  if (!summary)
    return begin(needs, request, { day, counted: !(await keeper.hasPlayed(memberId, day)) }, last);
  const text = lines(title(day, words), summaryText(summary, day, words));
  const message = panel(text, rowsOf(practiseButton(day, words), shareButton(day, words)));
  return request.answer("private", { ...message, names: namesIn(summary.standings) });
}

/** It never begins an attempt that counts, and never takes the place of one. */
async function practise(needs: Needs, keeper: Scorekeeper, request: Request, day = keeper.today): Handled {
  const { memberId } = request;
  const last = await keeper.lastTableOf(memberId);
  const underWay = liveAttemptAt(last);
  if (underWay?.counted && isResumed(underWay, keeper.today)) return { reason: "daily-under-way" };
  if (day >= keeper.today && !(await keeper.hasPlayed(memberId, day))) return { reason: "daily-unplayed" };
  const isSame = underWay?.day === day && !underWay.counted;
  return isSame ? resume(needs, request) : begin(needs, request, { day, counted: false }, last);
}

/** Discord would let the answer to a button stand even where the member may not write. */
async function share(
  { illustrator, preferences, reporter }: Needs,
  keeper: Scorekeeper,
  request: Request,
  day: number,
): Handled {
  const { interaction, memberId, place } = request;
  const { SendMessages, SendMessagesInThreads } = PermissionFlagsBits;
  const mayWrite = memberMay(interaction, isInThread(interaction) ? SendMessagesInThreads : SendMessages);
  if (place.guildId !== undefined && !mayWrite) return { reason: "daily-read-only" };
  const host = await allowedHost(request, preferences);
  const { dailyChannel } = await preferences.server(place.guildId);
  if (!host.ok && dailyChannel !== request.roomId) return host;
  const summary = Number.isSafeInteger(day)
    ? await keeper.summaryOf(memberId, place.guildId, day)
    : undefined;
  if (!summary) return { reason: "daily-no-result" };
  const words = await illustrator.publicWords(place.guildId, request.words.language);
  const release = await keeper.claimShare(memberId, day, place.key);
  if (!release) return { reason: "daily-shared" };
  await request.reply.send("post", shareCard(summary, words)).catch((error) => {
    reporter.failed("discord", error);
    return release();
  });
  return undefined;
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
  const onward = day === today ? practiseButton(day, words) : playButton(words);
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
    lines: [
      result.won && table.match.outcome?.reason === "resignation" && words.say("daily-walled-in"),
      summary && summaryText(summary, today, words),
    ],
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
    const today = (request: Request): Handled =>
      members.run(request.memberId, () => play(needs, keeper, request));
    const again = (request: Request, day: number | undefined): Handled =>
      members.run(request.memberId, () => practise(needs, keeper, request, day));
    needs.hall.subscribe(({ ended, after }) => keeper.record(ended ?? after));

    return {
      commands: { daily: today },
      buttons: {
        daily: (request, [day]) => again(request, Number(day) || undefined),
        "daily-today": today,
        "daily-share": (request, [day]) => share(needs, keeper, request, Number(day)),
      },
      again: (request, ended) => again(request, attemptAt(ended)?.day),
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
