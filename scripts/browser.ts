import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Browser, chromium, type Page } from "playwright-core";

const BROWSER_NAMES = ["chromium", "chromium-browser", "google-chrome"];
const PROGRAM = fileURLToPath(new URL("../dist/src/main.js", import.meta.url));

/** The browser named by `CHROMIUM_PATH`, or else one on the PATH. */
export function launchChromium(): Promise<Browser> {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = BROWSER_NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(
    existsSync,
  );
  const executablePath = process.env.CHROMIUM_PATH ?? onPath;
  if (!executablePath) throw new Error("Chromium is not on the PATH. Install it, or set CHROMIUM_PATH.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export interface RunningPlayground {
  readonly url: string;
  stop(): Promise<void>;
}

/** Runs the built `gato playground` away from any `.env` of this checkout, and waits for its address. */
export async function runPlayground(port = 0): Promise<RunningPlayground> {
  const program = spawn(process.execPath, [PROGRAM, "playground"], {
    cwd: tmpdir(),
    env: { PORT: `${port}` },
  });
  const exit = once(program, "exit");
  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    const listen = (chunk: Buffer): void => {
      output += chunk;
      const address = /Open (http:\/\/127\.0\.0\.1:\d+)\s/.exec(output)?.[1];
      if (address) resolve(address);
    };
    program.stdout.on("data", listen);
    program.stderr.on("data", listen);
    exit.then(() => reject(new Error(`The playground ended:\n${output}`)), reject);
  });
  return {
    url,
    async stop() {
      program.kill("SIGTERM");
      await exit;
    },
  };
}

/** Types a line into the page's message box, and waits until the bot has answered it. */
export async function send(page: Page, line: string): Promise<void> {
  await page.getByRole("combobox", { name: "Message" }).fill(line);
  const answered = page.waitForResponse((response) =>
    /"kind":"(command|say)"/.test(response.request().postData() ?? ""),
  );
  await page.keyboard.press("Enter");
  await answered;
}
