import type { Feature } from "../src/discord/feature.js";
import { daily } from "./daily/index.js";
import { help } from "./help/index.js";
import { hint } from "./hint/index.js";
import { matches } from "./matches/index.js";
import { moderate } from "./moderate/index.js";
import type { Parts } from "./parts.js";
import { play } from "./play/index.js";
import { records } from "./records/index.js";
import { review } from "./review/index.js";
import { series } from "./series/index.js";
import { settings } from "./settings/index.js";
import { start } from "./start/index.js";
import { starting } from "./starting/index.js";
import { table } from "./table/index.js";
import { tournament } from "./tournament/index.js";

/** The list of features, in the order that their commands are registered. */
export const features: readonly Feature<Parts>[] = [
  start,
  starting,
  table,
  help,
  hint,
  review,
  daily,
  records,
  settings,
  moderate,
  play,
  matches,
  series,
  tournament,
];
