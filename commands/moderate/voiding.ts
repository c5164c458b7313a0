import { ComponentType, userMention } from "discord.js";
import { buttonId } from "../../src/discord/button-id.js";
import {
  button,
  countdown,
  dotted,
  lines,
  panel,
  type Row,
  rowsOf,
  sentence,
} from "../../src/discord/components.js";
import { headline, lineUp, statusOf } from "../../src/discord/match-phrases.js";
import { chosenIn, type Handled } from "../../src/discord/request.js";
import { membersOf } from "../../src/engine/match.js";
import type { SharedWords } from "../../src/locales/catalogue.js";
import type { MatchTable } from "../../src/tables/table.js";
import { confirmation, type Moderation } from "./moderation.js";

/** As many as a message has room to describe. */
const MATCHES_ON_A_PAGE = 10;
const MAX_LABEL = 100;

function resultOf({ setup: { game }, match }: MatchTable, words: SharedWords): string {
  return dotted(words.of(game).say("name"), headline(game, match.position, match.outcome, words));
}

export async function listMatches(
  { records, request, guildId }: Moderation,
  memberId: string,
  page?: number,
): Handled {
  const { words } = request;
  const member = userMention(memberId);
  const skipped = (page ?? 0) * MATCHES_ON_A_PAGE;
  const found = await records.voidableMatches(guildId, memberId, MATCHES_ON_A_PAGE + 1, skipped);
  const matches = found.slice(0, MATCHES_ON_A_PAGE);
  if (matches.length === 0) return { reason: "nothing-to-void", facts: { member } };
  const entries = matches.map(({ table, finishedAt }, index) =>
    dotted(
      `**${skipped + index + 1}.** ${resultOf(table, words)}`,
      lineUp(table, words),
      Boolean(table.ratingChanges) && words.say("board-rated"),
      countdown(finishedAt),
    ),
  );
  const options = matches.map(({ table }, index) => ({
    label: `${skipped + index + 1}. ${resultOf(table, words)}`.slice(0, MAX_LABEL),
    value: table.id,
  }));
  const menu: Row = {
    type: ComponentType.ActionRow,
    components: [
      {
        type: ComponentType.StringSelect,
        custom_id: buttonId("moderate-pick"),
        placeholder: words.say("moderate-choose"),
        options,
      },
    ],
  };
  const turnTo = (target: number): string => buttonId("moderate-page", memberId, target);
  const turning = rowsOf(
    skipped > 0 && button(words.say("button-previous"), turnTo((page ?? 0) - 1)),
    found.length > matches.length && button(words.say("button-next"), turnTo((page ?? 0) + 1)),
  );
  return request.answer(page === undefined ? "private" : "update", {
    ...panel(lines(words.say("moderate-which-match", { member }), ...entries), [menu, ...turning]),
    names: matches.flatMap(({ table }) => membersOf(table.match)),
  });
}

function describe(table: MatchTable, words: SharedWords): string {
  return lines(
    dotted(`**${words.of(table.setup.game).say("name")}**`, lineUp(table, words)),
    statusOf(table, words),
  );
}

export async function askVoid({ boards, records, request, guildId }: Moderation): Handled {
  const { words } = request;
  const table = await records.match(chosenIn(request)?.[0] ?? "");
  if (table?.guildId !== guildId || table.voided) return { reason: "void-gone" };
  const question = lines(
    describe(table, words),
    await boards.linkTo(table),
    words.say(table.ratingChanges ? "moderate-ask-void-rated" : "moderate-ask-void"),
    `-# ${words.say("moderate-void-is-public")}`,
  );
  const id = buttonId("moderate-void", table.id);
  return request.answer("update", {
    ...confirmation(request, question, words.say("moderate-button-void"), id),
    names: membersOf(table.match),
  });
}

/**
 * The channel is told first, so that no failure or kill leaves a match void in silence. The match's own channel
 * is told too, since a moderator may be working where no member looks.
 */
export async function voidMatch(
  { api, illustrator, records, reporter, request, guildId }: Moderation,
  matchId: string,
): Handled {
  const { interaction, memberId, place, reply, words } = request;
  const answer = (key: string): Handled => request.answer("update", panel(words.say(key)));
  const table = await records.match(matchId);
  if (table?.guildId !== guildId || table.voided) return answer("refusal-void-gone");
  const shared = await illustrator.publicWords(guildId, words.language);
  const notice = sentence(
    lines(shared.say("moderate-void-news", { moderator: userMention(memberId) }), describe(table, shared)),
  );
  const named = { ...notice, names: [memberId, ...membersOf(table.match)] };
  const calling = { ...notice, pings: named.names };
  const isHere = table.key === place.key;
  await reply.ignore();
  const posted = await api
    .answerAgain(interaction, isHere ? calling : named, false)
    .catch((error) => reporter.failed("discord", error));
  if (!posted || posted.isPrivate) return answer("moderate-void-unheard");
  let isVoid = false;
  try {
    isVoid = await records.voidMatch(guildId, matchId);
  } finally {
    if (!isVoid) reporter.background(api.deleteAnswer({ ...interaction, messageId: posted.messageId }));
  }
  if (!isVoid) return answer("refusal-void-gone");
  if (!isHere) await api.post(table.key, calling).catch((error) => reporter.failed("discord", error));
  return answer("moderate-voided");
}
