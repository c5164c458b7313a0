const HIDDEN = "[hidden]";

/** Secrets known by their shape or their place. A first group, where there is one, is kept. */
const SECRET_SHAPES = [
  // An interaction's token, in its callback route or its webhook routes.
  /(\/(?:interactions|webhooks)\/\d+\/)[^\s/?"']+/g,
  // The same token alone: it begins with "interaction:" in base64.
  /()aW50ZXJhY3Rpb246[\w-]+/g,
  // A bot token: the bot's id, a time and a signature.
  /()\b[\w-]{22,40}\.[\w-]{6,7}\.[\w-]{27,}/g,
  // A password in a URL, before the host or in the query.
  /(:\/\/[^\s/:@]*:)\S+(?=@)/g,
  /([?&](?:ssl)?password=)[^\s&"']+/gi,
];

/** Replaces each of `secrets`, and whatever else looks like a token or a password. */
export function hideSecrets(text: string, secrets: readonly string[] = []): string {
  const plain = secrets.reduce((rest, secret) => (secret ? rest.replaceAll(secret, HIDDEN) : rest), text);
  return SECRET_SHAPES.reduce((rest, shape) => rest.replace(shape, `$1${HIDDEN}`), plain);
}

/** The passwords in a URL, both as written there and as the server receives them. */
export function passwordsIn(address: string | undefined): string[] {
  if (address === undefined || !URL.canParse(address)) return [];
  const { password, searchParams } = new URL(address);
  const decoded = new URLSearchParams(`password=${password.replace(/[+&]/g, encodeURIComponent)}`);
  return [password, ...decoded.getAll("password"), ...searchParams.getAll("password")].filter(Boolean);
}
