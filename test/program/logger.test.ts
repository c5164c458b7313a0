import { DiscordAPIError } from "discord.js";
import { describe, expect, it } from "vitest";
import { createLogger } from "../../src/program/logger.js";
import { TOKEN } from "./folders.js";

function logged(write, secrets = []) {
  const lines = [];
  write(createLogger({ secrets, destination: { write: (line) => lines.push(line) } }));
  expect(lines).toHaveLength(1);
  return lines[0];
}

function discordError(route) {
  const body = { files: [{ name: "board.png", data: Buffer.alloc(50_000) }], body: { content: "a board" } };
  const url = `https://discord.com/api/v10${route}`;
  return new DiscordAPIError({ message: "Unknown interaction", code: 10062 }, 10062, 404, "POST", url, body);
}

const PLACES = {
  "the message": (logger, text) => logger.error(`failed at ${text} today`),
  "a format argument": (logger, text) => logger.error("failed at %s", text),
  "a nested field": (logger, text) => logger.error({ a: [{ b: text }] }, "failed"),
  "a child's binding": (logger, text) => logger.child({ text }).error("failed"),
  "a bare error": (logger, text) => logger.error(new Error(text)),
  "a cause's cause": (logger, text) =>
    logger.error({ err: new Error("a", { cause: new Error("b", { cause: text }) }) }),
  "an aggregate": (logger, text) => logger.error({ err: new AggregateError([new Error(text)]) }, "failed"),
};

describe.each(Object.entries(PLACES))("a secret in %s", (_, write) => {
  it.each([
    [`Bot ${TOKEN}`, TOKEN.slice(-20), []],
    ["/interactions/12/s3cret/callback", "s3cret", []],
    ["/webhooks/12/s3cret/messages/%40original", "s3cret", []],
    [btoa("interaction:12:s3cret"), btoa("interaction:12:s3cret").slice(16), []],
    ["postgres://gato:a@s3cret@db/gato", "s3cret", []],
    ["postgres://db/gato?password=s3cret", "s3cret", []],
    ['odd"s3cret\\', "s3cret", ['odd"s3cret\\']],
  ])("is hidden (%#)", (text, secret, secrets) => {
    const line = logged((logger) => write(logger, text), secrets);
    expect(line).toContain("[hidden]");
    expect(line).not.toContain(secret);
  });
});

it("keeps what explains a Discord error, and drops its token and its request", () => {
  const error = discordError("/interactions/12/s3cret/callback");
  for (const fields of [{ err: error }, { other: [error] }, { err: new Error("late", { cause: error }) }]) {
    const line = logged((logger) => logger.warn(fields, "failed"));
    expect(line).toContain('"code":10062,"status":404,"method":"POST"');
    expect(line).toContain("/interactions/12/[hidden]/callback");
    expect(line).not.toMatch(/s3cret|a board|board\.png/);
  }
});

it("drops fields that are named as secrets, and gives only the size of bytes", () => {
  const fields = { interaction: { id: "1", token: "x" }, password: "y", picture: Buffer.alloc(9) };
  const line = JSON.parse(logged((logger) => logger.info(fields, "seen")));
  expect(line).toMatchObject({ interaction: { id: "1" }, picture: "[9 bytes]" });
  expect([line.interaction.token, line.password]).toEqual([undefined, undefined]);
});

it("survives an error that causes itself, and a password that is also JSON", () => {
  const error = new Error("loop");
  error.cause = error;
  const line = JSON.parse(logged((logger) => logger.error({ err: error }), ["50"]));
  expect(line).toMatchObject({ level: 50, err: { message: "loop", cause: { message: "loop" } } });
});
