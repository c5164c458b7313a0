import { StartupError } from "../base/startup-error.js";
import type { Application } from "./doctor-discord.js";
import { nodeProblem } from "./manifest.js";
import { loadNative, nativesFor, REINSTALL } from "./natives.js";
import { oneLine } from "./secrets.js";
import { loadSettings, type Settings } from "./settings.js";
import { WHERE_TO_GET_A_TOKEN } from "./token.js";

// Each check loads its own part, so that a broken native module fails one line and not the whole report.

/** `gato doctor`. Prints a line for each check, and returns whether all passed. It writes only to `channelId`. */
export async function runDoctor(
  environment: NodeJS.ProcessEnv,
  folder: string,
  print: (line: string) => void,
  channelId?: string,
): Promise<boolean> {
  const report = new Report(print);
  await report.check("Node", examineNode, (version) => version);
  const settings = await report.check(
    "Settings",
    () => loadSettings(environment, folder),
    ({ shards }) => `valid; this process runs ${shards.ids.length} of ${shards.count} shard(s)`,
  );
  for (const warning of settings?.warnings ?? []) report.line("note", "Settings", warning);
  report.secrets = settings?.secrets ?? [];
  const canDraw = await report.check("Font", examineFont, () => "text can be drawn");
  if (!settings) {
    report.skip(["Games", "Storage", "Token", "Commands"], "fix the settings first");
    return false;
  }

  const { plugins, wordsFolder: words, token, apiUrl, guildId } = settings;
  const offering = canDraw
    ? await report.check(
        "Games",
        async () => (await import("./offering.js")).loadOffering({ plugins, words }, folder),
        ({ games }) => [...games.keys()].join(", "),
      )
    : report.skip(["Games"], "fix the font first");
  if (offering) {
    const [{ catalogueOf }, { Locale }] = await Promise.all([import("../gato.js"), import("discord.js")]);
    for (const problem of catalogueOf(offering).problems(Object.values(Locale)))
      report.line("note", "Words", problem);
  }
  const application = await examineServices(settings, report);
  if (!application || !offering || !("value" in token)) {
    report.skip(
      ["Commands", ...(channelId ? ["Channel"] : [])],
      `fix the ${application ? "games" : "token"} first`,
    );
    return false;
  }
  const { examineCommands } = await import("./doctor-commands.js");
  await report.check("Commands", () => examineCommands(application, guildId, offering), String);
  if (channelId) {
    const { trialsIn } = await import("./doctor-channel.js");
    for await (const trial of trialsIn(channelId, { token: token.value, apiUrl, offering })) {
      await report.check("Channel", trial, String);
    }
  }
  return report.passed;
}

async function examineServices(settings: Settings, report: Report): Promise<Application | undefined> {
  const { databaseUrl, token, apiUrl } = settings;
  const discord = () => import("./doctor-discord.js");

  await report.check(
    "Storage",
    async () => {
      if (nativesFor(databaseUrl).includes("libsql")) loadNative("libsql");
      return (await import("../store/open.js")).checkStore(databaseUrl);
    },
    String,
  );
  return report.check(
    "Token",
    async () => {
      if ("value" in token) return (await discord()).examineToken(token.value, apiUrl);
      throw new StartupError(`${token.missingBecause}: ${WHERE_TO_GET_A_TOKEN} into .env.`);
    },
    ({ name, id }) => `accepted for ${name} (application ${id})`,
  );
}

function examineNode(): string {
  const problem = nodeProblem(process.versions.node);
  if (problem) throw new StartupError(problem);
  return process.versions.node;
}

async function examineFont(): Promise<true> {
  loadNative("@napi-rs/canvas");
  const { checkFont } = await import("../render/fonts.js");
  if (!checkFont()) throw new StartupError(`The bundled font draws nothing: ${REINSTALL}.`);
  return true;
}

class Report {
  passed = true;
  secrets: readonly string[] = [];

  constructor(private readonly print: (line: string) => void) {}

  line(verdict: "ok" | "FAIL" | "note" | "skip", subject: string, detail: string): void {
    this.print(`${verdict.padEnd(4)}  ${subject.padEnd(8)}  ${oneLine(detail, this.secrets)}`);
  }

  skip(subjects: readonly string[], cure: string): undefined {
    for (const subject of subjects) this.line("skip", subject, cure);
    return undefined;
  }

  /** `examine` returns what it found, or throws a `StartupError` with the cause and the cure. */
  async check<Found>(
    subject: string,
    examine: () => Found | Promise<Found>,
    describe: (found: Found) => string,
  ): Promise<Found | undefined> {
    try {
      const found = await examine();
      this.line("ok", subject, describe(found));
      return found;
    } catch (error) {
      this.passed = false;
      const explained = error instanceof StartupError;
      this.line("FAIL", subject, explained ? error.message : `${error}. If a file is missing, ${REINSTALL}.`);
      return undefined;
    }
  }
}
