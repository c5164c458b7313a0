import { extname } from "node:path";
import { type Attachment, flatten, Kind, type Media, type Message } from "../shared/messages.js";
import { demand } from "./errors.js";
import type { MessageBody } from "./message-limits.js";
import type { World } from "./world.js";

export interface Upload {
  /** The n of its `files[n]` field, which the body's `attachments` use as an id. */
  readonly slot: string;
  readonly filename: string;
  readonly bytes: Buffer;
}

const CONTENT_TYPES: Record<string, string> = {
  ".png": "image/png",
  ".gif": "image/gif",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".webp": "image/webp",
};
const REFERENCE = "attachment://";

/** Weak, so that a picture lives exactly as long as some copy of its message. */
const contents = new WeakMap<Attachment, Buffer>();

export function bytesOf(attachment: Attachment): Buffer | undefined {
  return contents.get(attachment);
}

/** Without a list, uploads join the old attachments. With one, only what it names is there afterwards. */
export function attachmentsAfter(
  world: World,
  message: Message,
  listed: MessageBody["attachments"],
  uploads: readonly Upload[],
): Attachment[] {
  const store = (upload: Upload, filename: string, description?: string): Attachment => {
    const id = world.nextId();
    const url = `${world.origin}/attachments/${message.channel_id}/${id}/${encodeURIComponent(filename)}`;
    const content_type = CONTENT_TYPES[extname(filename)] ?? "application/octet-stream";
    const attachment = {
      id,
      filename,
      description,
      content_type,
      size: upload.bytes.length,
      url,
      proxy_url: url,
    };
    if (world.options.keepPictures !== false) contents.set(attachment, upload.bytes);
    return attachment;
  };
  if (listed === undefined)
    return [...message.attachments, ...uploads.map((each) => store(each, each.filename))];
  return (listed ?? []).map(({ id, filename, description }) => {
    const upload = uploads.find(({ slot }) => slot === id);
    if (upload) return store(upload, filename ?? upload.filename, description ?? undefined);
    const kept = message.attachments.find((each) => each.id === id);
    demand(kept, `attachment ${id} is neither uploaded nor on the message`);
    return kept;
  });
}

/** Replaces each `attachment://` in a freshly parsed body with the address that serves the file. */
export function resolveReferences(body: MessageBody, attachments: readonly Attachment[]): void {
  const inComponents = flatten(body.components ?? []).flatMap((each): Media[] => {
    if (each.type === Kind.gallery) return each.items.map((item) => item.media);
    if (each.type === Kind.thumbnail) return [each.media];
    return each.type === Kind.file ? [each.file] : [];
  });
  for (const media of [...inComponents, ...(body.embeds ?? []).map((embed) => embed.image)]) {
    if (!media?.url.startsWith(REFERENCE)) continue;
    const attachment = attachments.findLast(({ filename }) => REFERENCE + filename === media.url);
    demand(attachment, `${media.url} is not among the attachments`);
    media.url = attachment.url;
  }
}

/** The file behind the path of an attachment's address, while its message still has it. */
export function fileAt(world: World, path: string): { contentType: string; bytes: Buffer } | undefined {
  const [, folder, channelId = "", id] = path.split("/");
  if (folder !== "attachments") return undefined;
  const messages = world.channels.get(channelId)?.messages ?? [];
  const attachment = messages.flatMap((message) => message.attachments).find((each) => each.id === id);
  const bytes = attachment && bytesOf(attachment);
  return bytes && { contentType: attachment.content_type, bytes };
}
