import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { present } from "../../src/engine/result.js";
import type { StandIn } from "../../src/playground/stand-in/index.js";

const PROBE = new URL("./probe.mjs", import.meta.url).href;

/** A built checkout of Gato. */
export interface Build {
  readonly name: string;
  readonly folder: string;
  readonly nodeFlags?: readonly string[];
}

export const THIS_BUILD: Build = { name: "this", folder: fileURLToPath(new URL("../..", import.meta.url)) };

export function programOf({ folder }: Build): string {
  return join(folder, "dist/src/main.js");
}

export interface Usage {
  /** Since the start, over all threads. */
  readonly cpuMilliseconds: number;
  readonly residentBytes: number;
  /** The main thread's heap and buffers. */
  readonly heldBytes: number;
}

/** A bot in a process of its own. It gets none of the caller's settings, so it can reach only the stand-in. */
export class BotProcess {
  /** Resolves once it is logged in, and rejects if it ends first. */
  readonly ready: Promise<void>;
  /** What it logged as an error or worse, and any end that nobody asked for. */
  readonly errors: string[] = [];
  private readonly child: ChildProcess;
  private readonly ended: Promise<unknown>;
  private isEnding = false;

  constructor(discord: StandIn, words: readonly string[], settings: Readonly<Record<string, string>>) {
    this.child = spawn(process.execPath, ["--expose-gc", "--import", PROBE, ...words], {
      cwd: tmpdir(),
      env: { ...settings, DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl },
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    });
    this.child.setMaxListeners(0);
    this.ended = once(this.child, "close");
    this.ready = new Promise((resolve, reject) => {
      createInterface({ input: present(this.child.stdout ?? undefined, "its output") }).on("line", (line) => {
        if (line.includes("Logged in")) resolve();
        if (/^\{"level":[56]0/.test(line)) this.errors.push(line);
      });
      this.child.on("close", (code) => {
        if (!this.isEnding) this.errors.push(`The process ended by itself, with code ${code}.`);
        reject(new Error("The bot ended before it was logged in."));
      });
    });
    // It may be killed while it starts, with nobody waiting.
    this.ready.catch(() => {});
  }

  static gato(discord: StandIn, databaseUrl: string, build = THIS_BUILD): BotProcess {
    return new BotProcess(discord, [...(build.nodeFlags ?? []), programOf(build)], {
      DATABASE_URL: databaseUrl,
    });
  }

  async usage({ collect = false } = {}): Promise<Usage> {
    this.child.send(collect);
    return (await once(this.child, "message"))[0];
  }

  async end(signal: "SIGTERM" | "SIGKILL" = "SIGTERM"): Promise<void> {
    this.isEnding = true;
    this.child.kill(signal);
    await this.ended;
  }
}
