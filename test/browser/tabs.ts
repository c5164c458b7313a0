import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { launchChromium, runPlayground } from "../../scripts/browser.js";

import { DEFAULT_ADMISSION } from "../../src/discord/admission.js";

export { send } from "../../scripts/browser.js";

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const lastMessage = (page) => page.locator("article").last();
export const messageBox = (page) => page.getByRole("combobox", { name: "Message" });
export const textOf = (locator) => expect.poll(() => locator.innerText());
export const countOf = (locator) => expect.poll(() => locator.count());
export const suggestionsOf = (page) =>
  expect.poll(() => page.locator("[role=option] strong").allInnerTexts());

/** Uses one of the bot's controls, then waits for its answer and until the next press would be no double tap. */
export async function press(page, use) {
  const isPress = (response) => /"kind":"control"/.test(response.request().postData() ?? "");
  await Promise.all([page.waitForResponse(isPress), use()]);
  await page.waitForTimeout(2 * DEFAULT_ADMISSION.doubleTap);
}

export async function become(page, name) {
  const person = page.getByRole("button", { name: new RegExp(`^${name}`) });
  await person.click();
  await expect.poll(() => person.getAttribute("aria-pressed")).toBe("true");
}

/**
 * Gives each test the built program, freshly started, and a way to open tabs on it. Every test then also
 * proves that the page threw nothing, broke no rule of its own policy, and asked no other address for anything.
 */
export function usePlayground() {
  let browser = null;
  let playground = null;
  let problems = [];
  let addresses = [];
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());
  beforeEach(async () => {
    [problems, addresses] = [[], []];
    playground = await runPlayground();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    await playground.stop();
    expect(problems).toEqual([]);
    expect([...new Set(addresses.map((address) => new URL(address).host))]).toEqual([
      new URL(playground.url).host,
    ]);
  });
  return {
    async open(options = {}) {
      const page = await browser.newPage(options);
      page.on("request", (request) => addresses.push(request.url()));
      page.on("websocket", (socket) => addresses.push(socket.url()));
      page.on("pageerror", (error) => problems.push(error.message));
      page.on(
        "console",
        (line) => /Content.Security.Policy/i.test(line.text()) && problems.push(line.text()),
      );
      await page.goto(playground.url);
      await page.locator("#play:enabled").waitFor();
      return page;
    },
    stop: () => playground.stop(),
    async startAgain() {
      playground = await runPlayground(Number(new URL(playground.url).port));
    },
  };
}
