import { createRequire } from "node:module";

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly description: string;
  readonly engines: { readonly node: string };
}

// By the package's own name, which finds the file from src/ and from dist/src/ alike.
export const manifest: Manifest = createRequire(import.meta.url)("gato-bot/package.json");

export const HELP = `Gato ${manifest.version}. ${manifest.description}

Usage:
  gato                        Run the bot, or the playground when there is no token
  gato playground             Play in a browser on this machine, without Discord
  gato playground --no-bot    The same for a bot of your own, with the lines that connect it
  gato doctor                 Check the set-up, and say how to fix what is wrong
  gato doctor --channel <id>  Also post, edit and delete each kind of message in that channel
  gato check <plugin>         Check a game plug-in, and say what is wrong with it
  gato backup <file>          Write the whole database to one file, while the bot runs
  gato restore <file>         Fill the database from that file; with --replace, even if it holds data
  gato --help                 Show this text
  gato --version              Show the version

Settings, from the environment or from .env in the current folder:
  DISCORD_TOKEN       The bot's token; the only one required
  DISCORD_TOKEN_FILE  A file that holds the token, in place of DISCORD_TOKEN
  DISCORD_GUILD_ID    Register the commands in this server only
  DISCORD_API_URL     Base of the REST API, without the version (a proxy or a stand-in)
  DATABASE_URL        file:<path> (default file:data/gato.db), postgres://… or memory
  GATO_KEEP_DAYS      Delete finished matches after this many days (default never)
  GATO_PRIVACY_URL    Your privacy notice, linked in /help
  GATO_CONTACT        Where members can report a problem, shown in /help
  GATO_PLUGINS        More games: paths or package names, with commas between them
  GATO_WORDS          A folder of your own sentences and languages
  SHARD_COUNT         Total shards (default 1)
  SHARD_IDS           The shards that this process runs, such as 0,1 (default all)
  PORT                Serve / and /health to the network; for the playground, its port on loopback (default 3000)
  METRICS_PORT        Serve /metrics and /health on this port
  METRICS_HOST        The address that they are served on (default 127.0.0.1)
  LOG_LEVEL           trace, debug, info (default), warn, error, fatal or silent
  NODE_ENV            With "production", a missing token is an error`;

/** Follows `engines` in package.json. */
export function nodeProblem(version: string): string | undefined {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return undefined;
  return `Gato needs Node ${manifest.engines.node}, and this is ${version}: install a newer one from https://nodejs.org.`;
}
