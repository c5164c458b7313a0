import { element } from "./dom.js";

const STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

const SECONDS_IN = { year: 31_536_000, month: 2_592_000, day: 86_400, hour: 3600, minute: 60 } as const;

function fromNow(date: Date, locale: string): string {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, size] = Object.entries(SECONDS_IN).find(([, each]) => Math.abs(seconds) >= each) ?? [
    "second",
    1,
  ];
  return new Intl.RelativeTimeFormat(locale).format(
    Math.round(seconds / size),
    unit as Intl.RelativeTimeFormatUnit,
  );
}

/** `style` is one of Discord's letters; `R` is relative to now. */
export function timeElement(date: Date, style: string, locale: string): HTMLTimeElement {
  const text = style === "R" ? fromNow(date, locale) : date.toLocaleString(locale, STYLES[style]);
  // A countdown inside the log would otherwise be read aloud at every tick.
  const properties = { dateTime: date.toISOString(), lang: locale, ariaLive: "off" };
  return element("time", { ...properties, className: style === "R" ? "relative" : "" }, text);
}

export function refreshRelativeTimes(): void {
  for (const time of document.querySelectorAll<HTMLTimeElement>("time.relative")) {
    const text = fromNow(new Date(time.dateTime), time.lang);
    if (time.textContent !== text) time.textContent = text;
  }
}
