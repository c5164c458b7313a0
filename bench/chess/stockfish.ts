import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

/** Debian installs it outside the usual path. */
const PROGRAM = process.env.STOCKFISH ?? "/usr/games/stockfish";
const MATE = 10_000;

export interface Analysis {
  readonly move: string;
  /** In centipawns for the side to move. A mate is ±10,000. */
  readonly score: number;
}

/** Stockfish as another process, spoken to in UCI. Ask one thing at a time. */
export class Stockfish {
  private readonly lines: AsyncIterator<string>;

  private constructor(private readonly child: ChildProcessWithoutNullStreams) {
    this.lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  }

  static async open(options: Readonly<Record<string, string | number | boolean>> = {}): Promise<Stockfish> {
    const child = spawn(PROGRAM);
    await once(child, "spawn").catch(() => {
      throw new Error(`There is no Stockfish at ${PROGRAM}. Install it, or name it in STOCKFISH.`);
    });
    const stockfish = new Stockfish(child);
    const settings = Object.entries(options).map(([name, value]) => `setoption name ${name} value ${value}`);
    await stockfish.ask([...settings, "isready"], "readyok");
    return stockfish;
  }

  async newGame(): Promise<void> {
    await this.ask(["ucinewgame", "isready"], "readyok");
  }

  /** `limit` is UCI's, such as `depth 14` or `movetime 1000`. `moves` are played from `fen` first. */
  async search(fen: string, moves: readonly string[], limit: string): Promise<Analysis> {
    const lines = await this.ask([`position fen ${fen} moves ${moves.join(" ")}`, `go ${limit}`], "bestmove");
    const last = lines.findLast((line) => / score /.test(line) && !/ multipv [2-9]/.test(line));
    const [, unit, amount] = / score (\w+) (-?\d+)/.exec(last ?? "") ?? [];
    const score = unit === "cp" ? Number(amount) : Number(amount) > 0 ? MATE : -MATE;
    return { move: lines.at(-1)?.split(" ")[1] ?? "", score };
  }

  async perft(fen: string, depth: number): Promise<number> {
    const lines = await this.ask([`position fen ${fen}`, `go perft ${depth}`], "Nodes searched");
    return Number(lines.at(-1)?.split(": ")[1]);
  }

  /** The CPU time that it has used, on Linux. */
  get milliseconds(): number {
    const fields = readFileSync(`/proc/${this.child.pid}/stat`, "utf8").split(" ");
    return 10 * (Number(fields[13]) + Number(fields[14]));
  }

  close(): void {
    this.child.stdin.end("quit\n");
  }

  /** The lines of the answer, up to the one that begins with `end`. */
  private async ask(commands: readonly string[], end: string): Promise<string[]> {
    this.child.stdin.write(`${commands.join("\n")}\n`);
    const lines: string[] = [];
    while (!lines.at(-1)?.startsWith(end)) {
      const line = await this.lines.next();
      if (line.done) throw new Error(`Stockfish ended during "${commands.join("; ")}".`);
      lines.push(line.value);
    }
    return lines;
  }
}
