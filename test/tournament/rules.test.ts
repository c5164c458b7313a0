import { describe, expect, test } from "vitest";
import { podiumOf, scoresOf, standingsOf } from "../../commands/tournament/rules/standings.js";
import {
  cancel,
  checkIn,
  join,
  leave,
  remove,
  start,
  withoutMember,
  withResult,
} from "../../commands/tournament/rules/steps.js";
import {
  FORMATS,
  MAX_ENTRANTS,
  plannedRounds,
  winnerOf,
} from "../../commands/tournament/rules/tournament.js";
import { begun, game, played, playedOut, playOut, signedUp, timedOut } from "./support.js";

const FIRST = { round: 0, board: 0 };
const sizesTo = (last) => Array.from({ length: last - 1 }, (_, index) => index + 2);
const pairsOf = (round) => round.map(({ players }) => players);
const meetingsOf = ({ rounds }) =>
  pairsOf(rounds.flat()).flatMap((pair) =>
    pair.some((player) => player !== null) ? `${pair.toSorted()}` : [],
  );

describe("a pairing", () => {
  test.each([
    ["more game points", [game(1), game(null, 3)], { winner: 1, by: "games" }],
    ["the quicker of two wins", [game(0, 11), game(1, 7)], { winner: 1, by: "quicker-win" }],
    ["nothing with equal wins", [game(0), game(1)], { winner: null, by: "draw" }],
    ["nothing with two draws", [game(null, 5), game(null, 9)], { winner: null, by: "draw" }],
    ["nothing if the shorter win was on time", [timedOut(0), game(0)], { winner: null, by: "draw" }],
    [
      "nothing if the shorter win was no race",
      [{ ...game(1, 3), isRace: false }, game(0)],
      { winner: null, by: "draw" },
    ],
    [
      "a win on the board that a longer game did not better",
      [game(0, 7), { ...game(1, 9), isRace: false }],
      { winner: 0, by: "quicker-win" },
    ],
    ["one absence", [timedOut(0), timedOut(0, [1])], { winner: 1, by: "forfeit" }, [0]],
    ["two absences", [timedOut(0), timedOut(1)], { winner: null, by: "forfeit" }, [0, 1]],
  ])("is decided by %s", (_, games, verdict, absent = []) => {
    const { rounds, entrants } = played(begun("swiss", 2), FIRST, ...games);
    expect(rounds[0][0].verdict).toEqual(verdict);
    expect(entrants.flatMap(({ withdrawn }, player) => (withdrawn === "absent" ? player : []))).toEqual(
      absent,
    );
  });

  const LEVEL = [game(null), game(null)];
  test.each([
    [[], undefined],
    [[game(1)], undefined],
    [[game(1), game(null)], { winner: 1, by: "play-off" }],
    [[game(0, 9), game(1, 7)], { winner: 1, by: "quicker-win" }],
    [[game(0), game(1)], undefined],
    [[...LEVEL, game(1)], { winner: 1, by: "play-off" }],
  ])("that is level in a knockout goes to a play-off (%#)", (games, verdict) => {
    expect(played(begun("knockout", 2), FIRST, ...LEVEL, ...games).rounds[0][0].verdict).toEqual(verdict);
  });

  test("that is drawn five times goes to either seed about as often", () => {
    const winners = Array.from({ length: 200 }, (_, id) => {
      const end = played(begun("knockout", 2, { id: `${id}` }), FIRST, ...LEVEL, ...LEVEL, game(null));
      expect(end.rounds[0][0].verdict.by).toBe("held-draw");
      return podiumOf(end)[0][0];
    });
    expect(Math.abs(winners.filter((player) => player === 0).length - 100)).toBeLessThan(25);
  });

  test("keeps a latecomer who checked in, though they never had a move", () => {
    const late = played(begun("swiss", 2), FIRST, timedOut(0));
    expect(checkIn(late, FIRST, "bystander").reason).toBe("tournament-not-awaited");
    const { entrants } = played(checkIn(late, FIRST, "m0").value, FIRST, timedOut(1));
    expect(entrants.map(({ withdrawn }) => withdrawn)).toEqual([undefined, "absent"]);
  });

  test("takes each result once", () => {
    const once = withResult(begun("swiss", 4), FIRST, 0, game(0));
    expect(withResult(once, FIRST, 0, game(1))).toBe(once);
    const cancelled = cancel(once).value;
    expect(withResult(cancelled, FIRST, 1, game(1))).toBe(cancelled);
  });
});

test("entrants are seeded by rating, the unrated last as they joined", () => {
  const ratings = new Map(Object.entries({ m1: 900, m3: 1200 }));
  const { entrants } = start(signedUp("swiss", 4), ratings).value;
  expect(entrants.map(({ memberId }) => memberId)).toEqual(["m3", "m1", "m0", "m2"]);
});

test("a step that cannot be taken says why", () => {
  const out = played(begun("knockout", 4), FIRST, game(0), game(0));
  const steps = {
    entered: join(signedUp("swiss", 2), "m0", ""),
    full: join(signedUp("round-robin", 16), "new", ""),
    begun: join(out, "new", ""),
    "too-few": start(signedUp("swiss", 1), new Map()),
    "not-entered": leave(out, "m3"),
    over: cancel(cancel(out).value),
  };
  expect(Object.values(steps).map(({ reason }) => reason)).toEqual(
    Object.keys(steps).map((why) => `tournament-${why}`),
  );
});

test("first rounds follow the seeding", () => {
  expect(pairsOf(begun("swiss", 7).rounds[0]).join(" ")).toBe("0,3 1,4 2,5 6,");
  expect(pairsOf(begun("knockout", 6).rounds[0]).join(" ")).toBe("0, 3,4 1, 2,5");
});

test("level points go to whoever beat the stronger opponents", () => {
  const beats = ["0>2", "0>3", "1>0", "1>3", "2>1", "3>2"];
  let tournament = begun("round-robin", 4);
  for (let index = 0; index < 6; index++) {
    const slot = { round: index >> 1, board: index & 1 };
    const won = game(beats.includes(tournament.rounds[slot.round][slot.board].players.join(">")) ? 0 : 1);
    tournament = played(tournament, slot, won, won);
  }
  expect(standingsOf(tournament).map(({ player }) => player)).toEqual([1, 0, 2, 3]);
});

test("in a Swiss, Buchholz comes before Sonneborn-Berger and game points", () => {
  const won = (players, ...games) => ({ players, games, verdict: { winner: 0, by: "games" } });
  const [narrowly, clearly] = [
    [game(0), game(null)],
    [game(0), game(0)],
  ];
  const rounds = [
    [won([0, 3], ...clearly), won([1, 4], ...clearly), won([2, 5], ...clearly)],
    [won([1, 0], ...clearly), won([5, 3], ...clearly), won([4, 2], ...narrowly)],
  ];
  const standings = standingsOf(signedUp("swiss", 6, { stage: "finished", rounds }));
  expect(standings.map(({ player, tieBreaks }) => [player, ...tieBreaks])).toEqual([
    [1, 2, 2, 4],
    [4, 3, 1, 1.5],
    [2, 2, 1, 2.5],
    [0, 2, 0, 2],
    [5, 1, 0, 2],
    [3, 2, 0, 0],
  ]);
});

test("players who are level on everything share their medal", () => {
  expect(podiumOf(played(begun("round-robin", 2), FIRST, game(null), game(null)))).toEqual([[0, 1], [], []]);
});

test("the games that a leaver gives up count as lost", () => {
  const left = leave(played(begun("swiss", 2), FIRST, game(0)), "m0").value;
  expect(
    standingsOf(left).map(({ player, points, tieBreaks }) => [player, points, tieBreaks.at(-1)]),
  ).toEqual([
    [1, 1, 1],
    [0, 0, 1],
  ]);
  expect(standingsOf(leave(begun("swiss", 2), "m0").value)[0].tieBreaks.at(-1)).toBe(2);
});

test("whoever was removed stays out, and so does whoever removed a player in play", () => {
  const removed = remove(signedUp("swiss", 9), "m1", "boss").value;
  expect([join(removed, "m1", "").reason, join(removed, "boss", "").ok]).toEqual(["tournament-barred", true]);
  const playing = remove(start(removed, new Map()).value, "m2", "boss").value;
  expect(["m1", "m2", "boss"].map((id) => join(playing, id, "").reason)).toEqual(
    Array(3).fill("tournament-barred"),
  );
  expect(JSON.stringify(withoutMember(playing, "boss"))).not.toContain("boss");
});

test.each([
  [1, 0],
  [2, 1],
  [3, 2],
  [4, 2],
  [5, 3],
])("a Swiss of %i rounds takes late entrants during %i, and pairs them next", (roundsAsked, open) => {
  for (const now of playOut(begun("swiss", 16, { roundsAsked }), 1, 0)) {
    const joined = join(now, "late", "Late");
    expect(joined.ok).toBe(now.stage === "playing" && now.rounds.length <= open);
    if (!joined.ok) continue;
    const { rounds } = playedOut(joined.value, 2, 0);
    expect(rounds.map((round) => pairsOf(round).flat().includes(16))).toEqual(
      rounds.map((_, round) => round >= now.rounds.length),
    );
    expect(rounds).toHaveLength(roundsAsked);
  }
});

test("a late entrant adds no round, and does not begin with the bye", () => {
  const joined = join(begun("swiss", 4), "late", "Late").value;
  const next = [0, 1].reduce((now, board) => played(now, { round: 0, board }, game(0), game(0)), joined);
  expect(plannedRounds(next)).toBe(2);
  expect(pairsOf(next.rounds[1])).not.toContainEqual([4, null]);
});

test.each(FORMATS)("a %s of every size ends, with sound rounds and a sound podium", (format) => {
  for (const size of sizesTo(MAX_ENTRANTS[format])) {
    // Large fields get fewer Swiss rounds, as the matching is the slow part.
    const end = playedOut(begun(format, size, { roundsAsked: size > 32 && size < 127 ? 2 : 7 }), size);
    expect(end.stage).toBe("finished");
    const meetings = meetingsOf(end).filter((pair) => format !== "knockout" || !pair.includes("null"));
    if (format !== "knockout") expect(new Set(meetings).size).toBe(meetings.length);
    for (const [index, round] of end.rounds.entries()) {
      const players = pairsOf(round)
        .flat()
        .filter((player) => player !== null);
      expect(new Set(players).size).toBe(players.length);
      const due =
        format === "knockout" && index > 0
          ? end.rounds[index - 1].map(winnerOf).filter((player) => player !== null)
          : end.entrants.flatMap(({ withdrawn }, player) => (withdrawn ? [] : player));
      expect(due.filter((player) => !players.includes(player))).toEqual([]);
    }
    if (format !== "swiss") expect(end.rounds).toHaveLength(plannedRounds(end));
    const podium = podiumOf(end).flat();
    expect(new Set(podium).size).toBe(podium.length);
    expect(podium.filter((player) => end.entrants[player].withdrawn)).toEqual([]);
  }
});

test.each(FORMATS)("a %s that nobody leaves has a champion, and gives a point for each pairing", (format) => {
  for (const size of sizesTo(16)) {
    const end = playedOut(begun(format, size), size, 0);
    const points = scoresOf(end).reduce((sum, score) => sum + score.points, 0);
    expect(points).toBe(format === "round-robin" ? (size * (size - 1)) / 2 : end.rounds.flat().length);
    expect(podiumOf(end)[0].length).toBeGreaterThan(0);
  }
});

/** The least sum of squared gaps over every legal round, by trying them all. Infinity if there is none. */
function leastGaps(field, gap) {
  const [one, ...rest] = field;
  if (!one) return 0;
  const met = one.encounters.map(({ opponent }) => opponent);
  const costs = rest.map((other, index) =>
    met.includes(other.player) ? Infinity : gap(one, other) + leastGaps(rest.toSpliced(index, 1), gap),
  );
  return Math.min(...costs);
}

test("a Swiss round is as level as any legal one, and is found whenever one exists", () => {
  let deadEnds = 0;
  for (let seed = 0; seed < 160; seed++) {
    let before = signedUp("swiss", 3 + (seed % 8), { roundsAsked: 15 });
    for (const now of playOut(start(before, new Map()).value, seed, seed % 2 ? 0.1 : 0)) {
      const ended = now.stage === "finished" && now.rounds.length < plannedRounds(now);
      const paired = now.rounds.length > before.rounds.length;
      before = now;
      if (!paired && !ended) continue;
      const scores = scoresOf(ended ? now : { ...now, rounds: now.rounds.slice(0, -1) });
      const field = scores.filter(({ player }) => !now.entrants[player].withdrawn);
      if (field.length < 2) continue;
      const bye = { player: null, points: Math.min(...field.map(({ points }) => points)) - 0.5 };
      const gap = (one, other) => (one.points - other.points) ** 2;
      const gaps = pairsOf(now.rounds.at(-1)).map(([one, other]) => gap(scores[one], scores[other] ?? bye));
      const least = leastGaps(field.length % 2 ? [...field, bye] : field, gap);
      expect(least).toBe(ended ? Infinity : gaps.reduce((sum, each) => sum + each));
      deadEnds += Number(ended);
    }
  }
  expect(deadEnds).toBeGreaterThan(0);
});

test.each(FORMATS)("erasing a member at any point leaves no trace of them, and a %s whole", (format) => {
  const first = signedUp(format, 5, { organiser: "m2" });
  for (const now of [first, ...playOut(start(first, new Map()).value, 1, 0)]) {
    const erased = withoutMember(now, "m2");
    expect(JSON.stringify(erased)).not.toMatch(/m2|Name 2/);
    if (now.stage === "finished") expect(podiumOf(erased)).toEqual(podiumOf(now));
    else if (now.stage === "playing") expect(playedOut(erased, 2, 0).stage).toBe("finished");
  }
});
