import { userMention } from "discord.js";
import { buttonId } from "../../src/discord/button-id.js";
import { panel, sentence } from "../../src/discord/components.js";
import type { Handled } from "../../src/discord/request.js";
import { confirmation, type Moderation } from "./moderation.js";

export async function askSeason({ records, request, guildId }: Moderation): Handled {
  const { words } = request;
  const old = await records.season(guildId);
  const season = old + 1;
  const question = words.say("moderate-ask-season", { season, old });
  const label = words.say("moderate-button-season", { season });
  return request.answer(
    "private",
    confirmation(request, question, label, buttonId("moderate-season", season)),
  );
}

/** Everyone's rating changes, so the channel is told. */
export async function beginSeason(
  { illustrator, records, request, guildId }: Moderation,
  season: number,
): Handled {
  const { words } = request;
  if (!(await records.beginSeason(guildId, season))) {
    return request.answer("update", panel(words.say("moderate-season-had-begun", { season })));
  }
  await request.answer("update", panel(words.say("moderate-season-begun", { season })));
  const shared = await illustrator.publicWords(guildId, words.language);
  const facts = { season, old: season - 1, moderator: userMention(request.memberId) };
  const news = sentence(shared.say("moderate-season-news", facts));
  return request.answer("post", { ...news, names: [request.memberId] });
}
