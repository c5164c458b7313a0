import { writeSync } from "node:fs";
import type { DestinationStream } from "pino";
import { SECOND } from "../base/time.js";

/** A reader that has stopped reading must not stop the matches. */
const LONGEST_STALL = SECOND;
const STALL_STEP = 5;

/**
 * Writes at once, so that the last lines before an exit or a kill are never lost. A line that cannot be written,
 * as on a full disk, is dropped and counted. `describeLoss` gives the line that says so once there is room.
 */
export function logOutput(
  describeLoss: (lines: number, cause: string) => string,
  writeSome: (bytes: Buffer) => number = (bytes) => writeSync(1, bytes),
): DestinationStream {
  let lost = 0;
  let cause = "";
  let isMidLine = false;

  const writeWhole = (line: string): void => {
    let rest = Buffer.from(isMidLine ? `\n${line}` : line);
    for (let stalled = lost > 0 ? LONGEST_STALL : 0; rest.length > 0; ) {
      try {
        rest = rest.subarray(writeSome(rest));
        isMidLine = rest.length > 0;
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "EAGAIN" || stalled >= LONGEST_STALL) throw error;
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, STALL_STEP);
        stalled += STALL_STEP;
      }
    }
  };

  return {
    write(line) {
      try {
        if (lost > 0) writeWhole(describeLoss(lost, cause));
        lost = 0;
        writeWhole(line);
      } catch (error) {
        lost++;
        cause = String((error as NodeJS.ErrnoException).code);
      }
    },
  };
}
