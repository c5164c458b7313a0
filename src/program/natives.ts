import { createRequire } from "node:module";
import { StartupError } from "../base/startup-error.js";

export const REINSTALL = "install Gato again on this machine (npm ci in a checkout)";

const EVERYWHERE = "linux-x64 linux-arm64 linux-arm darwin-x64 darwin-arm64 win32-x64".split(" ");

/** The packages with compiled code, and the platforms that each has a binary for. */
const NATIVES = {
  "@napi-rs/canvas": {
    platforms: [...EVERYWHERE, "win32-arm64", "android-arm64", "linux-riscv64"],
    otherwise: "Gato cannot run on it",
  },
  libsql: { platforms: EVERYWHERE, otherwise: "set DATABASE_URL to a PostgreSQL database" },
};

export type Native = keyof typeof NATIVES;

export function nativesFor(databaseUrl: string): Native[] {
  return databaseUrl.startsWith("postgres") ? ["@napi-rs/canvas"] : ["@napi-rs/canvas", "libsql"];
}

/** By `require`, since Node 20 also reports a failed `import` of CommonJS as an uncaught error. */
export function loadNative(
  name: Native,
  platform = `${process.platform}-${process.arch}`,
  load: (name: string) => unknown = createRequire(import.meta.url),
): void {
  try {
    load(name);
  } catch (error) {
    const { platforms, otherwise } = NATIVES[name];
    if (!platforms.includes(platform)) {
      throw new StartupError(
        `${name} has no binary for ${platform}, only for ${platforms.join(", ")}: ${otherwise}.`,
      );
    }
    const [cause] = (error as Error).message.split(/\n|\. /);
    throw new StartupError(
      `${name} cannot load its binary for ${platform} (${cause}): ${REINSTALL}, without --omit=optional.`,
    );
  }
}
