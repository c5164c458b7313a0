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
  /** The server that has the bot. */
  readonly guildId: string;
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
export async function startPlayground({
  port,
  privilegedIntents,
}: {
  port: number;
  privilegedIntents?: boolean;
}): Promise<Playground> {
  const page = await listen(port);
  const discord = await startStandIn({ privilegedIntents });
  const cast = new Cast(discord);
  const stopServing = servePage(page.server, cast);
  return {
    url: page.origin,
    apiUrl: discord.apiUrl,
    token: discord.token,
    guildId: cast.home.id,
    async close() {
      stopServing();
      await Promise.all([page.close(), discord.close()]);
    },
  };
}
