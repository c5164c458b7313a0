import { afterEach, expect, test, vi } from "vitest";
import { eventsOf } from "../../commands/tournament/host.js";
import { cancel, withoutMember } from "../../commands/tournament/rules/steps.js";
import { MINUTE } from "../../src/base/time.js";
import { textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { Club, LOSS, QUICK_WIN } from "./club.js";
import { begun, game, played } from "./support.js";

const allow = vi.fn(() => true);
const live = useLiveBot({ allow });
afterEach(() => allow.mockReset());

test("the host's refusal of a tournament or an entrant is shown privately", async () => {
  const club = new Club(live);
  allow.mockReturnValueOnce("Not today.");
  await club.expectRefusal(() => club.create(), "Not today.");
  const card = await club.create();
  allow.mockReturnValueOnce("Pay first.");
  expect(textOf(await club.ask(club.ana, card, "Join"))).toBe("Pay first.");
  expect(allow.mock.calls.map(([{ players }]) => players)).toEqual([[], [], [club.ana.id]]);
});

test.each([
  ["one player", (players, { ana }) => players.includes(ana.id), "🥇 **Ben**"],
  ["only the pair", (players) => players.length === 2, "both forfeited"],
])("a pairing ends unplayed if the host refuses %s", async (_, refuses, result) => {
  const club = new Club(live);
  await club.create("knockout");
  await club.enter(club.ana, club.ben);
  allow.mockImplementation(({ players }) => !refuses(players, club) || "No coins.");
  await club.command(club.cleo, "tournament start");
  expect(textOf(club.card)).toContain(result);
  expect(textOf(club.channel.messages.find(({ pinged }) => pinged.includes(club.cleo.id)))).toContain(
    "No coins.",
  );
});

test("a round waits for a host that fails, and the end is told once", async () => {
  const writes = vi.spyOn(live.bot.parts.documents, "write");
  const club = new Club(live);
  await club.create("swiss", { name: "Cup" });
  await club.enter(club.ana, club.ben);
  allow.mockRejectedValue(new Error("Down."));
  await club.command(club.cleo, "tournament start");
  for (let look = 0; look < 3; look++) await live.pass(MINUTE);
  expect(textOf(club.card)).toContain("cannot check whether");
  allow.mockReset();
  await live.pass(2 * MINUTE);
  await club.play(club.threads[0], QUICK_WIN, LOSS);
  const standings = [
    { userId: club.ana.id, place: 1, points: 1 },
    { userId: club.ben.id, place: 2, points: 0 },
  ];
  expect(writes.mock.calls.flatMap(([, , events = []]) => events)).toMatchObject([
    { name: "tournamentEnd", data: { name: "Cup", game: "tic-tac-toe", guildId: club.server.id, standings } },
  ]);
  writes.mockRestore();
});

test("a knockout's places go by the round reached, and neither a cancel nor an erasure is an end", () => {
  const first = begun("knockout", 4);
  const slots = [
    { round: 0, board: 0 },
    { round: 0, board: 1 },
    { round: 1, board: 0 },
  ];
  const end = slots.reduce((now, slot) => played(now, slot, game(1), game(1)), first);
  expect(eventsOf(first, end)[0].data.standings.map(({ userId, place }) => `${place} ${userId}`)).toEqual([
    "1 m2",
    "2 m3",
    "3 m0",
    "3 m1",
  ]);
  expect([eventsOf(first, cancel(first).value), eventsOf(end, withoutMember(end, "m0"))]).toEqual([[], []]);
});
