import { setImmediate as nextTurn } from "node:timers/promises";
import { seededRandom, shuffled } from "../src/engine/random.js";
import type { Frame } from "../src/kit/view.js";
import { renderGif } from "../src/render/animation.js";
import { forgetPictures, renderPng } from "../src/render/render.js";
import { THEMES } from "../src/render/themes.js";
import { BASELINES, drawNaively } from "./pictures/baseline.js";
import { distinctFrames, SUBJECTS, type Subject } from "./pictures/matches.js";
import { Meter } from "./pictures/meter.js";
import { check, printRow, quantile, seeds } from "./report.js";

/** The lowest and highest of six repeats are a 97% interval for their median. */
const REPEATS = 6;
const WARM_PICTURES = 500;
const ROUNDS = 10;
const PICTURES_A_ROUND = 30;
const LEAST_SPEED_UP = 4;
const MOST_THEME_COST = 1.1;
const MEMORY_PICTURES = 100_000;
/** By then every cache is full. */
const SETTLED_PICTURES = 20_000;
const MOST_GROWTH = 1.15;
const LONGEST_MATCH = 401;
const WIDTHS = [18, 24, 10, 24, 24];

const LARGEST = SUBJECTS["trap-the-cat"];

function draw({ game }: Subject, frame: Frame, theme?: string): Promise<Buffer> {
  return renderPng(game.view.picture(frame), theme);
}

function interval(values: readonly number[]): string {
  const [least, median, most] = [0, 0.5, 1].map((share) => quantile(values, share).toFixed(2));
  return `${median} (${least}–${most})`;
}

/** The first picture from empty caches, and new ones once they are warm. `rival` runs between rounds. */
async function measure(
  subject: Subject,
  seed: number,
  rival?: () => Promise<void>,
): Promise<{ cold: Meter; warm: Meter }> {
  const frames = distinctFrames(subject, WARM_PICTURES + ROUNDS * PICTURES_A_ROUND, seed);
  const [cold, warm] = [new Meter(), new Meter()];
  forgetPictures();
  for (const frame of frames.slice(0, 1)) await cold.add(() => draw(subject, frame));
  for (const frame of frames.splice(0, WARM_PICTURES)) await draw(subject, frame);
  while (frames.length > 0) {
    for (const frame of frames.splice(0, PICTURES_A_ROUND)) await warm.add(() => draw(subject, frame));
    await rival?.();
  }
  return { cold, warm };
}

async function compareWithBaselines(): Promise<void> {
  console.log(`The 11×11 board, never the same one twice: median of ${REPEATS} repeats (lowest–highest)`);
  const runs: Record<"plain" | "fast" | "cold" | "warm", Meter>[] = [];
  for (const seed of seeds(REPEATS)) {
    const [plain, fast] = [new Meter(), new Meter()];
    const ours = await measure(LARGEST, seed, async () => {
      await plain.add(() => drawNaively(BASELINES.plain));
      await fast.add(() => drawNaively(BASELINES.fast));
    });
    runs.push({ plain, fast, ...ours });
  }
  printRow(["", "CPU, ms", "KB", "fast baseline ÷ this"], WIDTHS);
  const labels = { plain: "default PNG", fast: "fast PNG", cold: "gato, cold", warm: "gato, warm" };
  for (const who of ["plain", "fast", "cold", "warm"] as const) {
    const size = quantile(
      runs.map((run) => run[who].kilobytes),
      0.5,
    ).toFixed(1);
    const ratios = runs.map((run) => run.fast.milliseconds / run[who].milliseconds);
    printRow(
      [labels[who], interval(runs.map((run) => run[who].milliseconds)), size, interval(ratios)],
      WIDTHS,
    );
  }
  check(
    `warm, at least ${LEAST_SPEED_UP} times less CPU than the fast baseline in every repeat`,
    runs.every(({ fast, warm }) => fast.milliseconds >= LEAST_SPEED_UP * warm.milliseconds),
  );
  check(
    "no more bytes than the default PNG",
    runs.every(({ plain, warm }) => warm.kilobytes <= plain.kilobytes),
  );
}

async function compareThemes(): Promise<void> {
  console.log(`The same warm pictures in each theme, as a share of the CPU in ${THEMES[0]}`);
  const runs: number[][] = [];
  for (const seed of seeds(REPEATS)) {
    const frames = distinctFrames(LARGEST, WARM_PICTURES + ROUNDS * PICTURES_A_ROUND, seed);
    const meters = THEMES.map((theme) => ({ theme, meter: new Meter() }));
    forgetPictures();
    // The themes take turns picture by picture, in a new order each time, so a busy machine slows all alike.
    for (const [index, frame] of frames.entries()) {
      for (const { theme, meter } of shuffled(meters, seededRandom(index))) {
        if (index < WARM_PICTURES) await draw(LARGEST, frame, theme);
        else await meter.add(() => draw(LARGEST, frame, theme));
      }
    }
    runs.push(meters.map(({ meter }) => meter.milliseconds / Number(meters[0]?.meter.milliseconds)));
  }
  const shares = THEMES.map((theme, index) => ({
    theme,
    ratios: runs.map((run) => Number(run[index])),
  })).slice(1);
  for (const { theme, ratios } of shares) printRow([theme, interval(ratios)], WIDTHS);
  check(
    `each median within ${MOST_THEME_COST}`,
    shares.every(({ ratios }) => quantile(ratios, 0.5) <= MOST_THEME_COST),
  );
}

async function measureEveryGame(): Promise<void> {
  console.log(`Every game, and one GIF of ${LONGEST_MATCH} frames`);
  printRow(["", "warm, ms", "KB", "cold, ms", "GIF"], WIDTHS);
  for (const [id, subject] of Object.entries(SUBJECTS)) {
    const runs = [];
    for (const seed of seeds(REPEATS)) runs.push(await measure(subject, seed));
    const scenes = distinctFrames(subject, LONGEST_MATCH, 2).map((frame) => subject.game.view.picture(frame));
    const gif = new Meter();
    await gif.add(() => renderGif(scenes));
    printRow(
      [
        id,
        interval(runs.map(({ warm }) => warm.milliseconds)),
        quantile(
          runs.map(({ warm }) => warm.kilobytes),
          0.5,
        ).toFixed(1),
        interval(runs.map(({ cold }) => cold.milliseconds)),
        `${(gif.milliseconds / 1000).toFixed(1)} s, ${(gif.kilobytes / 1000).toFixed(1)} MB`,
      ],
      WIDTHS,
    );
  }
}

async function measureMemory(): Promise<void> {
  console.log(
    `Resident memory over ${MEMORY_PICTURES} pictures of all games and themes, at its highest in each stretch`,
  );
  const peaks: number[] = [];
  for (let drawn = 0; drawn < MEMORY_PICTURES; ) {
    let peak = 0;
    while (drawn < (peaks.length + 1) * SETTLED_PICTURES) {
      for (const subject of Object.values(SUBJECTS)) {
        for (const frame of distinctFrames(subject, 200, drawn)) {
          await draw(subject, frame, THEMES[drawn++ % THEMES.length]);
          // As between a bot's turns: native memory is given back only when the event loop turns.
          await nextTurn();
        }
        peak = Math.max(peak, process.memoryUsage.rss() / 1e6);
      }
    }
    printRow([`to ${drawn}`, `${peak.toFixed(0)} MB`], WIDTHS);
    peaks.push(peak);
  }
  const [settled = 0] = peaks;
  check(`within ${MOST_GROWTH} times the first stretch`, Math.max(...peaks) <= settled * MOST_GROWTH);
}

// Memory first, since what the baselines and the GIFs leave behind would hide growth.
await measureMemory();
await compareWithBaselines();
await compareThemes();
await measureEveryGame();
