import { expect, test } from "vitest";
import { games } from "../../src/index.js";
import {
  become,
  button,
  countOf,
  lastMessage,
  messageBox,
  press,
  send,
  suggestionsOf,
  textOf,
  usePlayground,
} from "./tabs.js";

const { open } = usePlayground();

test("one click starts Trap the Cat, and taps play it to the end against the bot", async () => {
  const page = await open();
  await button(page, "Play Trap the Cat").click();
  const board = lastMessage(page);
  const pictures = new Set();
  for (let move = 1; ; move += 2) {
    await textOf(board).toMatch(new RegExp(`Move ${move}\\b|wins`));
    expect(await board.locator("img").evaluate((picture) => picture.naturalWidth)).toBeGreaterThan(300);
    pictures.add(await board.locator("img").getAttribute("src"));
    if (await button(board, "Play again").isVisible()) break;
    const cell = board.getByRole("button", { name: /^[a-k]\d+$/, disabled: false }).first();
    await press(page, () => cell.click());
  }
  await textOf(board).toMatch(/The (cat|trapper) wins/);
  expect(pictures.size).toBeGreaterThan(2);
  expect(await page.locator("article").count()).toBe(1);
});

test("two tabs stay in step through a challenge, and a private reply shows to its member only", async () => {
  const [ana, ben] = [await open(), await open()];
  await become(ben, "Ben");
  await send(ana, "/start tic-tac-toe opponent:@Ben side:x");
  await textOf(lastMessage(ben)).toMatch(/@Ben, @Ana challenges you.*lapses in 1\d minutes/s);
  await press(ben, () => button(ben, "Accept").click());

  await send(ben, "/move a1");
  await textOf(lastMessage(ben)).toMatch(/not your turn.*Only you can see this/s);
  for (const [index, cell] of ["a1", "a2", "b1", "b2", "c1"].entries()) {
    const page = index % 2 === 0 ? ana : ben;
    await textOf(page.locator("article").first()).toContain(`Move ${index + 1}`);
    await press(page, () => button(page, cell).click());
  }
  for (const page of [ana, ben]) await textOf(page.locator("article").first()).toContain("X wins: @Ana");
  expect(await ana.locator("article").count()).toBe(1);
  await button(ben, "Dismiss").click();
  await countOf(ben.locator("article")).toBe(1);
});

test("a bystander cannot clear a game, and the moderator can", async () => {
  const page = await open();
  await send(page, "/start morris");
  await become(page, "Ben");
  await send(page, "/reset");
  await textOf(lastMessage(page)).toContain("Manage Messages");
  await become(page, "Mo");
  await send(page, "/reset");
  await textOf(lastMessage(page)).toContain("@Mo closed this game as a moderator");
});

test("the keyboard alone picks a command, takes the bot's suggestion and presses buttons", async () => {
  const page = await open();
  const { keyboard } = page;
  await keyboard.type("/tic");
  await keyboard.press("Enter");
  await keyboard.type("opp");
  await keyboard.press("Tab");
  await keyboard.press("ArrowDown");
  await keyboard.press("Enter");
  expect(await messageBox(page).inputValue()).toBe("/start tic-tac-toe opponent:@Ana ");
  await keyboard.press("Enter");
  await textOf(lastMessage(page)).toContain("Move 1");

  await keyboard.type("/move c3");
  await suggestionsOf(page).toEqual([expect.stringContaining("c3")]);
  for (const key of ["ArrowDown", "Enter", "Enter"]) await keyboard.press(key);
  await textOf(lastMessage(page)).toContain("1. c3");

  const focused = () => page.evaluate(() => document.activeElement.textContent);
  for (let presses = 0; presses < 20 && (await focused()) !== "a1"; presses++)
    await keyboard.press("Shift+Tab");
  for (const key of ["ArrowDown", "ArrowRight"]) await keyboard.press(key);
  await press(page, () => keyboard.press("Enter"));
  await textOf(lastMessage(page)).toContain("2. b2");
  expect(await focused()).toMatch(/^[a-c][1-3]$/);
  await keyboard.press("Space");
  await textOf(lastMessage(page)).toContain("Move 4");
});

test("the largest board fits a phone, and its select reaches a far cell", async () => {
  const page = await open({ viewport: { width: 320, height: 640 }, isMobile: true, hasTouch: true });
  await send(page, "/start trap-the-cat blocks:0 level:easy");
  const board = lastMessage(page);
  await board.locator("img").waitFor();
  const boxes = await page
    .locator("article img, .control, #menu, #new-thread")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  expect(boxes.filter(({ left, right }) => left < 0 || right > 320)).toEqual([]);
  const rowTops = await board
    .locator(".row")
    .first()
    .locator("button")
    .evaluateAll((all) => all.map((each) => each.offsetTop));
  expect([rowTops.length, new Set(rowTops).size]).toEqual([5, 1]);

  await press(page, () => board.locator("select").selectOption({ label: "Row 11" }));
  await button(page, "k11").tap();
  await textOf(page.locator("article").first()).toContain("1. k11");
});

test("at 375×667 every game's picture and controls are in view together", async () => {
  const page = await open({ viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true });
  for (const [index, game] of Object.keys(games).entries()) {
    await button(page, "Channels and members").tap();
    await button(page, "#games").tap();
    await button(page, "New thread").tap();
    await textOf(page.locator("#title")).toBe(`thread-${index + 1}`);
    await send(page, `/start ${game} opponent:@Ana`);
    await lastMessage(page).locator("img").waitFor();
    const view = await page.locator("#scroller").boundingBox();
    const boxes = await page
      .locator("article :is(img, .control)")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    expect(
      boxes.filter(({ top, bottom }) => top < view.y || bottom > view.y + view.height),
      game,
    ).toEqual([]);
  }
});

test("a busy channel links its board and opens a thread, and both links jump inside the page", async () => {
  const page = await open();
  await send(page, "/start tic-tac-toe");
  await become(page, "Ben");
  await send(page, "/start atrapados");
  // Not the last message: until the refusal is drawn that is the board, which has a link of its own.
  await page.locator("article.private").getByRole("link").click();
  await textOf(page.locator("article:focus")).toContain("Ana used /start tic-tac-toe");
  const ana = await open();
  await button(ana, "b2").click();
  await textOf(page.locator("article:focus")).toContain("Move 3");
  await button(page, "Play in a new thread").click();
  await page.getByText("Your game is in").getByRole("link").click();
  await textOf(page.locator("#title")).toContain("Atrapados");
  await textOf(lastMessage(page)).toContain("@Ben");
});

test("the menu's user select challenges an extra, who accepts", async () => {
  const page = await open();
  await send(page, "/play");
  const menu = page.locator("article.private");
  await press(page, () => button(menu, "Tic-tac-toe").click());
  const opponent = menu.locator("select", { hasText: "Against a member" });
  await press(page, () => opponent.selectOption({ label: "Against a member" }));
  await press(page, () => menu.getByLabel("Whom do you challenge?").selectOption({ label: "Cleo" }));
  await press(page, () => button(menu, "Play").click());
  await textOf(page.locator("article:not(.private)").last()).toMatch(/@Cleo.*Move \d/s);
});

test("a game starts in every kind of place", async () => {
  const page = await open();
  for (const place of ["#lounge", "#elsewhere", "Gato", "Group chat"]) {
    await button(page, place).click();
    await textOf(page.locator("#title")).toBe(place);
    await countOf(page.locator("article")).toBe(0);
    await send(page, "/start tic-tac-toe level:hard");
    await button(page, "b2").click();
    await textOf(lastMessage(page)).toContain("Move 3");
  }
});
