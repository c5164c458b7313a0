import { userMention } from "discord.js";
import { buttonId } from "../../src/discord/button-id.js";
import { panel } from "../../src/discord/components.js";
import type { Handled } from "../../src/discord/request.js";
import { confirmation, type Moderation } from "./moderation.js";

export async function askListing(
  { records, request, guildId }: Moderation,
  memberId: string,
  listed: boolean,
): Handled {
  const { words } = request;
  const member = userMention(memberId);
  if ((await records.unlisted(guildId)).includes(memberId) !== listed) {
    return { reason: listed ? "member-not-hidden" : "member-hidden", facts: { member } };
  }
  const question = words.say(listed ? "moderate-ask-unhide" : "moderate-ask-hide", { member });
  const label = words.say(listed ? "moderate-button-unhide" : "moderate-button-hide");
  const id = buttonId(listed ? "moderate-unhide" : "moderate-hide", memberId);
  return request.answer("private", { ...confirmation(request, question, label, id), names: [memberId] });
}

export async function changeListing(
  { records, request, guildId }: Moderation,
  memberId: string,
  listed: boolean,
): Handled {
  await records.setListed(guildId, memberId, listed);
  const text = request.words.say(listed ? "moderate-unhidden" : "moderate-hidden", {
    member: userMention(memberId),
  });
  return request.answer("update", { ...panel(text), names: [memberId] });
}
