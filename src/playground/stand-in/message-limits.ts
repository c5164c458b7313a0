import { z } from "zod";
import {
  COMPONENTS_V2,
  type Component,
  flatten,
  Kind,
  LINK_STYLE,
  type Message,
} from "../shared/messages.js";
import { ApiError, demand } from "./errors.js";

export const text = (longest: number) => z.string().min(1).max(longest);
const flag = z.boolean().nullish();
const emoji = z.looseObject({ name: text(32).nullish() }).nullish();
const snowflakes = z.array(z.string().regex(/^\d+$/)).max(100).nullish();
const media = z.object({ url: text(2048).regex(/^(https?|attachment):\/\//) });
const mediaItem = { media, description: text(1024).nullish(), spoiler: flag };

function component<Type extends number, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.object({ type: z.literal(type), id: z.int().min(0).nullish(), ...shape });
}

const button = component(Kind.button, {
  style: z.int().min(1).max(LINK_STYLE),
  label: text(80).nullish(),
  emoji,
  custom_id: text(100).nullish(),
  url: text(512)
    .regex(/^(https?|discord):\/\//)
    .nullish(),
  disabled: flag,
})
  .refine((each) => each.label || each.emoji, "a button needs a label or an emoji")
  .refine(
    (each) => (each.style === LINK_STYLE ? each.url && !each.custom_id : each.custom_id && !each.url),
    "a link button needs a url, any other a custom_id, and none has both",
  );

const selectOption = z.object({
  label: text(100),
  value: text(100),
  description: text(100).nullish(),
  emoji,
  default: flag,
});

const anySelect = {
  custom_id: text(100),
  placeholder: text(150).nullish(),
  min_values: z.int().min(0).max(25).nullish(),
  max_values: z.int().min(1).max(25).nullish(),
  disabled: flag,
};

const userSelect = component(Kind.userSelect, {
  ...anySelect,
  default_values: z.array(z.object({ id: z.string().regex(/^\d+$/), type: z.literal("user") })).nullish(),
}).refine(
  (each) => (each.default_values?.length ?? 0) <= (each.max_values ?? 1),
  "more default values than max_values",
);

const select = component(Kind.select, { ...anySelect, options: z.array(selectOption).min(1).max(25) })
  .refine((each) => areDistinct(each.options.map(({ value }) => value)), "option values must differ")
  .refine((each) => (each.max_values ?? 1) <= each.options.length, "max_values exceeds the options")
  .refine(
    (each) => each.options.filter((option) => option.default).length <= (each.max_values ?? 1),
    "more default options than max_values",
  );

const row = component(Kind.row, {
  components: z
    .array(z.discriminatedUnion("type", [button, select, userSelect]))
    .min(1)
    .max(5)
    .refine(
      (all) => all.length === 1 || all.every(({ type }) => type === Kind.button),
      "a select needs a row of its own",
    ),
});
const textDisplay = component(Kind.text, { content: text(4000).regex(/\S/) });
const blocks = [
  row,
  textDisplay,
  component(Kind.section, {
    components: z.array(textDisplay).min(1).max(3),
    accessory: z.discriminatedUnion("type", [button, component(Kind.thumbnail, mediaItem)]),
  }),
  component(Kind.gallery, { items: z.array(z.object(mediaItem)).min(1).max(10) }),
  component(Kind.file, { file: media }),
  component(Kind.separator, { divider: flag, spacing: z.literal([1, 2]).nullish() }),
] as const;
const container = component(Kind.container, {
  components: z.array(z.discriminatedUnion("type", blocks)).min(1),
  accent_color: z.int().min(0).max(0xffffff).nullish(),
  spoiler: flag,
});

const embed = z.looseObject({
  title: z.string().max(256).nullish(),
  description: z.string().max(4096).nullish(),
  image: media.nullish(),
});

const allowedMentions = z
  .object({
    parse: z.array(z.enum(["users", "roles", "everyone"])).nullish(),
    users: snowflakes,
    roles: snowflakes,
  })
  .refine(
    (each) => !each.parse?.some((kind) => kind !== "everyone" && each[kind]?.length),
    "parse and a list of ids exclude each other",
  );

const attachment = z.object({
  id: z.union([z.string(), z.int()]).transform(String),
  filename: text(1024).nullish(),
  description: z.string().max(1024).nullish(),
});

export const messageBodySchema = z.object({
  content: z.string().max(2000).nullish(),
  embeds: z.array(embed).max(10).nullish(),
  components: z.array(z.discriminatedUnion("type", [...blocks, container])).nullish(),
  attachments: z.array(attachment).max(10).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z.int().nullish(),
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: flag,
});

export type MessageBody = z.infer<typeof messageBodySchema>;

export function areDistinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

export function parseBody<Body>(schema: z.ZodType<Body>, body: unknown): Body {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`);
  throw new ApiError(50035, problems.join("; "));
}

export function displayedTexts(components: readonly Component[]): string[] {
  return flatten(components).flatMap((each) => (each.type === Kind.text ? [each.content] : []));
}

/** The limits that hold for a message as a whole, whether it is new or the result of an edit. */
export function checkWholeMessage({ content, embeds, components, attachments, flags }: Message): void {
  const all = flatten(components);
  const customIds = all.flatMap((each) => ("custom_id" in each && each.custom_id ? [each.custom_id] : []));
  demand(areDistinct(customIds), "a custom_id is used twice");
  demand(attachments.length <= 10, "more than 10 attachments");
  if (flags & COMPONENTS_V2) {
    demand(content === "" && embeds.length === 0, "Components V2 allows no content or embeds");
    demand(all.length <= 40, `${all.length} components, and 40 are allowed`);
    demand(displayedTexts(components).join("").length <= 4000, "more than 4,000 characters of text");
    if (all.length === 0) throw new ApiError(50006);
  } else {
    const onlyRows = components.every(({ type }) => type === Kind.row);
    demand(onlyRows, "components other than rows need the Components V2 flag");
    demand(components.length <= 5, `${components.length} rows, and 5 are allowed`);
    if (content.trim() === "" && embeds.length + all.length + attachments.length === 0)
      throw new ApiError(50006);
  }
}
