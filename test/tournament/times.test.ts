import { describe, expect, test } from "vitest";
import { tournament as feature } from "../../commands/tournament/index.js";
import { nightAfter } from "../../commands/tournament/rules/nights.js";
import { readTime } from "../../commands/tournament/rules/typed-time.js";
import { DAY, HOUR } from "../../src/base/time.js";
import { Catalogue } from "../../src/locales/catalogue.js";
import { localTime } from "./support.js";

const catalogue = new Catalogue({ phrasebooks: [feature.words] });
/** A Wednesday, at 13:00 in Madrid. */
const NOW = Date.parse("2027-01-13T12:00Z");

async function read(text, language = "en", timeZone = "Europe/Madrid") {
  const result = await readTime(text, {
    now: NOW,
    timeZone,
    languages: [language, "en"].map((each) => catalogue.in(each)),
  });
  return result.ok ? localTime(result.value, timeZone) : result.reason;
}

describe("a typed time", () => {
  test.each([
    ...[
      "20:00",
      "8pm",
      "8 PM",
      "8:00 p.m.",
      "20.00",
      "20h",
      "20",
      "２０：００",
      " today at 8pm ",
      "wed 20:00",
    ].map((text) => [text, "2027-01-13 20:00"]),
    ...[
      "friday 20:00",
      "Fri, 8pm",
      "8pm on Friday",
      "fridays 20:00",
      "2027-01-15 20:00",
      "2027-01-15T20:00:00",
      "2027/1/15 8pm",
      "<t:1800039600:F>",
      "<t:1800039600>",
    ].map((text) => [text, "2027-01-15 20:00"]),
    ["08:30", "2027-01-14 08:30"],
    ["12am", "2027-01-14 00:00"],
    ["tomorrow 12pm", "2027-01-14 12:00"],
    ["wednesday 13:00", "2027-01-20 13:00"],
    ...["today 12:59", "2027-01-13 13:00", "2026-01-15 20:00", "<t:1:R>"].map((text) => [text, "time-past"]),
    ...["8", "8:00", "friday 10", "8h"].map((text) => [text, "time-half-of-day"]),
    ...["01/02 20:00", "1.2.2027 20:00", "02-01-2027 8pm"].map((text) => [text, "time-date-order"]),
    ...["2027-03-28 02:30", "2027-10-31 02:30"].map((text) => [text, "time-clock-change"]),
    ...["2028-06-01 20:00", "<t:999999999999>"].map((text) => [text, "time-too-far"]),
    ...[
      "",
      "soon",
      "friday",
      "25:00",
      "20:60",
      "13pm",
      "2027-02-30 20:00",
      "2027-00-10 20:00",
      "2027-01-15",
      "next friday 20:00",
      "20:00 EST",
      "20:00 21:00",
      "in 20 minutes",
      "t 20:00",
      "monday 2027-01-15 20:00",
    ].map((text) => [text, "time-unreadable"]),
  ])("%j is %s", async (text, meant) => expect(await read(text)).toBe(meant));

  test.each([
    ["es", "el viernes a las 20:30"],
    ["pt", "sexta às 20h30"],
    ["pt", "sexta-feira 20:30"],
    ["fr", "vendredi à 20h30"],
    ["fr", "vendredi 20 h 30"],
    ["de", "am Freitag um 20:30 Uhr"],
    ["de", "Fr. 20.30"],
    ["ru", "в пятницу в 20:30"],
    ["ru", "friday 8:30pm"],
  ])("in %s, %j is on Friday", async (language, text) =>
    expect(await read(text, language)).toBe("2027-01-15 20:30"),
  );

  test("goes by the server's day, where that is not UTC's", async () => {
    expect(await read("today 20:00", "en", "Pacific/Auckland")).toBe("2027-01-14 20:00");
  });
});

test.each([
  "Europe/Madrid",
  "America/New_York",
  "Australia/Sydney",
  "America/Santiago",
  "Australia/Lord_Howe",
])(
  "a daily night in %s comes once a day for a year, at its own time unless the clocks skip that",
  async (timeZone) => {
    for (const time of ["20:00", "02:15", "00:15"]) {
      const { value: firstAt } = await readTime(time, { now: NOW, timeZone, languages: [] });
      const nights = [firstAt];
      while (nights.length < 366)
        nights.push(await nightAfter({ every: "daily", firstAt }, nights.at(-1), timeZone));
      const gaps = nights.slice(1).map((night, index) => night - nights[index]);
      expect(gaps.filter((gap) => gap !== DAY)).toHaveLength(2);
      expect(gaps.filter((gap) => Math.abs(gap - DAY) > HOUR)).toEqual([]);
      const moved = nights.filter((night) => !localTime(night, timeZone).endsWith(time));
      expect(moved).toHaveLength(Number(time === (timeZone === "America/Santiago" ? "00:15" : "02:15")));
    }
  },
);
