import { accept } from "../../engine/result.js";
import { dayOf, isAttemptUnderWay, seatDaily } from "../../tables/daily.js";
import { dailyPlace, perform } from "../perform.js";
import type { Handled, Request } from "../request.js";
import { hostOf } from "./start.js";

/** Resumes today's attempt, or begins one. It counts only if the member has no result for today. */
export async function playDaily(request: Request): Handled {
  const place = dailyPlace(request);
  const host = { ...(await hostOf(request)), place };
  return perform(request, place, "private", async (table, now) => {
    if (isAttemptUnderWay(table, now)) {
      return accept(table.language === host.language ? table : { ...table, language: host.language });
    }
    const result = await request.services.store.daily.result(host.memberId, dayOf(now));
    return accept(seatDaily(host, result === undefined, now));
  });
}
