import { expect, test } from "vitest";
import {
  become,
  button,
  countOf,
  lastMessage,
  messageBox,
  send,
  suggestionsOf,
  textOf,
  usePlayground,
} from "./tabs.js";

const { open, stop, startAgain } = usePlayground();

test("what a member types stays text", async () => {
  const page = await open();
  for (const text of [
    '<img src="/missing.png" onerror="document.title = 1"> <b>bold</b> &amp; <!-- hidden -->',
    "<script>document.title = 1</script>",
    "[tap](javascript:document.title=1) <javascript:document.title=1>",
    "![picture](https://site.invalid/a.png)",
    "<t:99999999999999999999:R> @everyone",
  ]) {
    await send(page, text);
    await textOf(lastMessage(page).locator(".body")).toBe(text);
  }
  await messageBox(page).fill("/start tic-tac-toe <b>bold</b>");
  await page.keyboard.press("Enter");
  await textOf(page.getByRole("alert")).toContain("<b>bold</b>");
  expect(await page.locator("article .body :not(.text, p)").count()).toBe(0);
  expect(await page.title()).toBe("Gato playground");
});

test("Discord's markdown is drawn", async () => {
  const page = await open();
  for (const [text, selector, shown] of [
    ["**a *b***", "strong em", "b"],
    ["__a__ ~~b~~", "u", "a"],
    ["`**a** <b>`", "code", "**a** <b>"],
    ["```x . o```", "pre", "x . o"],
    ["## a", "h3", "a"],
    ["-# a **b**", ".subtext strong", "b"],
    ["a ||b||", ".spoiler", "b"],
    ["\\*a\\* 2_3_4", "p", "*a* 2_3_4"],
    ["on <t:1000000000:D>", "time", expect.stringContaining("2001")],
  ]) {
    await send(page, text);
    await textOf(lastMessage(page).locator(`.body ${selector}`)).toEqual(shown);
  }
});

test("a countdown runs in the page", async () => {
  const page = await open();
  await send(page, `<t:${Math.floor(Date.now() / 1000) + 50}:R>`);
  const time = lastMessage(page).locator(".body time");
  await textOf(time).toMatch(/^in \d+ seconds$/);
  await textOf(time).not.toBe(await time.innerText());
});

test("a stranger's mention is an unknown user until a message brings their name", async () => {
  const page = await open();
  const cleo = (await page.getByRole("button", { name: /^Cleo/ }).getAttribute("id")).replace("person-", "");
  await send(page, `<@${cleo}>`);
  await textOf(lastMessage(page)).toContain("@unknown-user");
  await become(page, "Cleo");
  await send(page, "hello");
  await become(page, "Ana");
  await textOf(page.locator("article").first()).toContain("@Cleo");

  await become(page, "Mo");
  await button(lastMessage(page), "Delete").click();
  await countOf(page.locator("article")).toBe(1);
});

test("a line that cannot be sent stays in the box, with the reason", async () => {
  const page = await open();
  for (const [line, reason] of [
    ["/poker", "no such command"],
    ["/start morris level:silly", "one of"],
    ["/start trap-the-cat blocks:99", "at most"],
    [`/move ${"a".repeat(201)}`, "200 characters"],
  ]) {
    await messageBox(page).fill(line);
    await page.keyboard.press("Enter");
    await textOf(page.getByRole("alert")).toContain(reason);
    await expect.poll(() => messageBox(page).inputValue()).toBe(line);
  }
  expect(await page.locator("article").count()).toBe(0);
});

test("the picker and private replies follow the member's language", async () => {
  const page = await open();
  await page.getByLabel("Language of this member").selectOption("pt-BR");
  await page.locator("#language[lang=pt-BR]").waitFor();
  await button(page, "Show the commands").click();
  await suggestionsOf(page).toContainEqual(expect.stringContaining("jogo-da-velha"));
  await send(page, "/move b2");
  await textOf(lastMessage(page)).toContain("partida");

  await become(page, "Ben");
  await button(page, "Show the commands").click();
  await suggestionsOf(page).toContain("/start tic-tac-toe");
});

test("a tab keeps its member over a reload, and finds a restarted playground", async () => {
  const page = await open();
  await become(page, "Ben");
  await page.reload();
  await page.locator("#play:enabled").waitFor();
  await send(page, "hello");
  await textOf(lastMessage(page)).toMatch(/Ben.*hello/s);

  await stop();
  await textOf(page.getByRole("alert")).toContain("has stopped");
  await startAgain();
  await countOf(page.locator("article")).toBe(0);
  await button(page, "Play Trap the Cat").click();
  await textOf(lastMessage(page)).toContain("Move 1");
});

test("a game night pings its role, whose button gives it, and a command's mention types the command", async () => {
  const page = await open();
  await become(page, "Mo");
  await send(page, "/settings server time-zone:Madrid players-role:@Players");
  await send(page, "/tournament create game:morris format:swiss name:Cup starts-at:friday 8pm repeat:weekly");
  await textOf(lastMessage(page)).toMatch(/@Players.*Cup.*The sign-up is open/s);
  await lastMessage(page).getByRole("button", { name: /Pings/ }).click();
  await textOf(page.getByRole("button", { name: /^Mo/ })).toContain("@Players");
  await send(page, "/tournament history");
  await page.getByRole("link", { name: "/tournament create" }).click();
  expect(await messageBox(page).inputValue()).toBe("/tournament create ");
});
