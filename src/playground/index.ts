import { StartupError } from "../base/startup-error.js";
import { Cast } from "./cast.js";
import { type Loopback, listenOnLoopback } from "./loopback.js";
import { servePage } from "./page-server.js";
import { startStandIn } from "./stand-in/index.js";

export interface Playground {
  /** The page, for a browser. */
  readonly url: string;
  /** The stand-in's REST API, and the token that it accepts. */
  readonly apiUrl: string;
  readonly token: string;
  close(): Promise<void>;
}

const PORT_PROBLEMS: Record<string, string> = {
  EADDRINUSE: "is in use, perhaps by another playground. Stop that program, or set",
  EACCES: "is not open to this user. Set",
};

async function listen(port: number): Promise<Loopback> {
  try {
    return await listenOnLoopback(port);
  } catch (error) {
    const problem = PORT_PROBLEMS[(error as NodeJS.ErrnoException).code ?? ""];
    if (!problem) throw error;
    throw new StartupError(`Port ${port} ${problem} PORT to another number (0 picks a free one).`);
  }
}

/** Starts a stand-in for Discord and a chat page onto it. The caller logs the bot in. */
export async function startPlayground({ port }: { port: number }): Promise<Playground> {
  const page = await listen(port);
  const discord = await startStandIn();
  const stopServing = servePage(page.server, new Cast(discord));
  return {
    url: page.origin,
    apiUrl: discord.apiUrl,
    token: discord.token,
    async close() {
      stopServing();
      await Promise.all([page.close(), discord.close()]);
    },
  };
}
