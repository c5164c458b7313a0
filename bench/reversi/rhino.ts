import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { reversi } from "../../src/games/reversi/index.js";
import type { Contender } from "../deep/series.js";

/** Debian's package grhino puts it in a folder that is not on the usual path. */
const PATH = `${process.env.PATH}:/usr/games`;

/** GRhino at one of its five levels, through the Go Text Protocol, for as long as `work` takes. */
export async function withRhino(level: number, work: (rhino: Contender) => Promise<void>): Promise<void> {
  const child = spawn("gtp-rhino", ["-l", String(level)], {
    env: { PATH },
    stdio: ["pipe", "pipe", "inherit"],
  });
  await once(child, "spawn").catch(() => {
    throw new Error("There is no gtp-rhino. Install the package grhino.");
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();

  async function ask(command: string): Promise<string> {
    child.stdin.write(`${command}\n`);
    let answer = "";
    while (answer === "") answer = (await lines.next()).value ?? "? it has stopped";
    if (!answer.startsWith("=")) throw new Error(`gtp-rhino refused "${command}": ${answer}`);
    return answer.slice(1).trim().toLowerCase();
  }

  let known: readonly string[] = [];
  const choose: Contender["choose"] = async ({ turn }, _, moves) => {
    if (known.length === 0 || known.some((move, index) => moves[index] !== move)) {
      await ask("clear_board");
      known = [];
    }
    let position = reversi.setup();
    for (const [index, move] of moves.entries()) {
      if (index >= known.length) await ask(`play ${position.turn} ${move}`);
      position = reversi.play(position, move);
    }
    const move = await ask(`genmove ${turn}`);
    known = [...moves, move];
    return move;
  };
  try {
    await ask("boardsize 8");
    await work({ name: `gtp-rhino -l ${level}`, choose });
  } finally {
    child.kill();
  }
}
