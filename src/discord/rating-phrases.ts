import { userMention } from "discord.js";
import type { SharedWords } from "../locales/catalogue.js";
import type { RatingChange } from "../tables/table.js";
import { dotted, lines } from "./components.js";

export function ratingText(rating: number, isProvisional = false): string {
  return isProvisional ? `${rating}?` : `${rating}`;
}

/** "@Ana 1000 → **1009?** (+9)", with why it is so much or so little, and what a provisional rating needs. */
export function ratingChangeText(change: RatingChange, words: SharedWords): string {
  const { memberId, before, after, provisional, reason, opponentsNeeded: count = 0 } = change;
  const gain = `${after < before ? "−" : "+"}${Math.abs(after - before)}`;
  const notes = dotted(
    reason && words.say(`rating-reason-${reason}`),
    count > 0 && words.say("rating-needs", { count }),
  );
  return lines(
    `${userMention(memberId)} ${before} → **${ratingText(after, provisional)}** (${gain})`,
    notes !== "" && `-# ${notes}`,
  );
}
