import { setImmediate as nextTurn } from "node:timers/promises";
import type { Frame } from "../src/kit/view.js";
import { renderGif } from "../src/render/animation.js";
import { forgetPictures, renderPng } from "../src/render/render.js";
import { drawNaively } from "./pictures/baseline.js";
import { distinctFrames, SUBJECTS, type Subject } from "./pictures/matches.js";
import { check } from "./report.js";

const LEAST_SPEED_UP = 4;
const WARM_PICTURES = 500;
const ROUNDS = 20;
const PICTURES_A_ROUND = 50;
const MEMORY_PICTURES = 100_000;
/** By then every cache is full. */
const SETTLED_PICTURES = 20_000;
const MOST_GROWTH = 1.15;
const LONGEST_MATCH = 401;

/** Sums the CPU time of every thread, so work in the thread pool counts too. */
class Meter {
  private microseconds = 0;
  private bytes = 0;
  private pictures = 0;

  async add(render: () => Buffer | Promise<Buffer>): Promise<void> {
    const start = process.cpuUsage();
    const { length } = await render();
    const { user, system } = process.cpuUsage(start);
    this.microseconds += user + system;
    this.bytes += length;
    this.pictures++;
  }

  get milliseconds(): number {
    return this.microseconds / 1000 / this.pictures;
  }

  get kilobytes(): number {
    return this.bytes / 1000 / this.pictures;
  }

  toString(): string {
    return `${this.milliseconds.toFixed(2).padStart(7)} ms ${this.kilobytes.toFixed(1).padStart(6)} KB`;
  }
}

function draw({ game }: Subject, frame: Frame): Promise<Buffer> {
  return renderPng(game.view.picture(frame));
}

function report(name: string, figures: string): void {
  console.log(`  ${name.padEnd(14)}${figures}`);
}

/** `rival` runs between rounds, so that a busy machine slows both alike. */
async function measure(subject: Subject, rival?: () => Promise<void>): Promise<Meter> {
  forgetPictures();
  const frames = distinctFrames(subject, WARM_PICTURES + ROUNDS * PICTURES_A_ROUND, 1);
  for (const frame of frames.splice(0, WARM_PICTURES)) await draw(subject, frame);
  const meter = new Meter();
  while (frames.length > 0) {
    for (const frame of frames.splice(0, PICTURES_A_ROUND)) await meter.add(() => draw(subject, frame));
    await rival?.();
  }
  return meter;
}

async function compareWithBaseline(): Promise<void> {
  console.log("Pictures: CPU and size of the 11×11 board, never the same one twice");
  const baseline = new Meter();
  drawNaively();
  const ours = await measure(SUBJECTS["trap-the-cat"], () => baseline.add(drawNaively));
  const speedUp = baseline.milliseconds / ours.milliseconds;
  report("baseline", `${baseline}`);
  report("gato", `${ours}  ${speedUp.toFixed(1)} times less CPU`);
  check(`at least ${LEAST_SPEED_UP} times less CPU`, speedUp >= LEAST_SPEED_UP);
  check("no more bytes", ours.kilobytes <= baseline.kilobytes);
}

async function measureEveryGame(): Promise<void> {
  console.log(`A new picture, the first picture of all, and a GIF of ${LONGEST_MATCH} frames`);
  for (const [id, subject] of Object.entries(SUBJECTS)) {
    const frames = distinctFrames(subject, LONGEST_MATCH, 2);
    const [first, gif] = [new Meter(), new Meter()];
    forgetPictures();
    for (const frame of frames.slice(0, 1)) await first.add(() => draw(subject, frame));
    await gif.add(() => renderGif(frames.map((frame) => subject.game.view.picture(frame))));
    report(id, `${await measure(subject)} | ${first} | ${gif}`);
  }
}

async function measureMemory(): Promise<void> {
  console.log(
    `Resident memory over ${MEMORY_PICTURES} pictures of all games, at its highest in each stretch`,
  );
  const peaks: number[] = [];
  let peak = 0;
  for (let drawn = 0; drawn < MEMORY_PICTURES; ) {
    for (const subject of Object.values(SUBJECTS)) {
      for (const frame of distinctFrames(subject, 200, drawn)) {
        await draw(subject, frame);
        // As between a bot's turns: native memory is given back only when the event loop turns.
        await nextTurn();
        drawn++;
      }
      peak = Math.max(peak, process.memoryUsage.rss() / 1e6);
    }
    if (drawn % SETTLED_PICTURES !== 0) continue;
    report(`to ${drawn}`, `${peak.toFixed(0).padStart(7)} MB`);
    peaks.push(peak);
    peak = 0;
  }
  const [settled = 0] = peaks;
  check(`within ${MOST_GROWTH} times the first stretch`, Math.max(...peaks) <= settled * MOST_GROWTH);
}

// Memory first, since what the baseline and the GIFs leave behind would hide growth.
await measureMemory();
await compareWithBaseline();
await measureEveryGame();
