const REGIONS = [
  "Africa",
  "America",
  "Antarctica",
  "Asia",
  "Atlantic",
  "Australia",
  "Europe",
  "Indian",
  "Pacific",
];

/** As the names are written: `São Paulo` becomes `sao_paulo`. */
function spelled(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .trim()
    .toLowerCase()
    .replace(/\s*\/\s*/g, "/")
    .replace(/\s+/g, "_");
}

function known(timeZone: string): string[] {
  try {
    return [new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone];
  } catch {
    return [];
  }
}

/**
 * The zone that a name or its city stands for. Abbreviations and offsets are not read: `Intl` takes BST for
 * Bangladesh, and an offset would not follow the clocks when they change.
 */
export function timeZoneNamed(text: string): string | undefined {
  const name = spelled(text);
  if (name === "utc") return "UTC";
  const candidates = REGIONS.map((region) => region.toLowerCase()).map((region) =>
    name.startsWith(`${region}/`) ? name : `${region}/${name}`,
  );
  const zones = new Set(candidates.flatMap(known));
  return zones.size === 1 ? [...zones][0] : undefined;
}

export function timeZonesLike(text: string): string[] {
  const listed = ["UTC", ...Intl.supportedValuesOf("timeZone")].filter((zone) =>
    zone.toLowerCase().includes(spelled(text)),
  );
  // The list lacks the newer names of some cities, such as Kyiv.
  return listed.length > 0 ? listed : [timeZoneNamed(text) ?? []].flat();
}
