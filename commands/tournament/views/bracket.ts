import { paintCrown } from "../../../src/kit/art/props.js";
import type { Pen } from "../../../src/kit/scene.js";
import type { Words } from "../../../src/kit/words.js";
import { gamePoints } from "../rules/pairing.js";
import {
  type Corner,
  type Pairing,
  plannedRounds,
  type Round,
  type Tournament,
  winnerOf,
} from "../rules/tournament.js";
import { drawnName, pointsText, writtenName } from "./names.js";
import { MARGIN, ROW_HEIGHT, ROWS_A_PAGE, SHEET_TOP, type Sheet, sceneOf, strip, WIDTH } from "./sheet.js";

const ROUNDS_A_PAGE = Math.log2(ROWS_A_PAGE);
const NAMES_RIGHT = 290;
const NAME_ROOM = NAMES_RIGHT - MARGIN - 62;
const BADGE_WIDTH = 56;
const LAST_BADGE = WIDTH - MARGIN - BADGE_WIDTH / 2;

/** Where two lines meet. It shows the seed of whoever went through. */
interface Junction {
  readonly text: string;
  readonly winner: Corner | null;
  readonly isLive: boolean;
}

interface Tree {
  readonly places: readonly { readonly seed: string; readonly name: string; readonly isOut: boolean }[];
  readonly junctions: readonly (readonly Junction[])[];
  readonly isCrowned: boolean;
}

function paintTree(pen: Pen, { places, junctions, isCrowned }: Tree): void {
  const xOf = (depth: number): number =>
    NAMES_RIGHT + ((LAST_BADGE - NAMES_RIGHT) * depth) / junctions.length;
  const yOf = (depth: number, index: number): number => (index + 0.5) * 2 ** depth * ROW_HEIGHT;
  const all = junctions.flatMap((round, depth) =>
    round.map((junction, index) => ({ ...junction, depth, index })),
  );
  for (const { depth, index, winner } of all) {
    for (const corner of [0, 1]) {
      const path = `M${xOf(depth)} ${yOf(depth, 2 * index + corner)}H${xOf(depth + 1)}V${yOf(depth + 1, index)}`;
      pen.shape(path, winner === corner ? { line: "blue", width: 7 } : { line: "tan", width: 3 });
    }
  }
  for (const { depth, index, text, isLive } of all) {
    const [x, y] = [xOf(depth + 1), yOf(depth + 1, index)];
    const fill = isLive ? "sky" : text ? "mint" : "sand";
    pen.box(x - BADGE_WIDTH / 2, y - 16, BADGE_WIDTH, 32, 16, { fill });
    pen.text(isLive ? "•" : text, x, y, { size: 24, colour: "ink" });
  }
  if (isCrowned) {
    pen.placed({ x: LAST_BADGE, y: yOf(junctions.length, 0) - 27, scale: 0.44 }, () => paintCrown(pen));
  }
  places.forEach(({ seed, name, isOut }, row) => {
    const y = yOf(0, row);
    pen.box(
      MARGIN,
      y - 19,
      NAMES_RIGHT - MARGIN,
      38,
      8,
      isOut ? { fill: "paper", line: "sand", width: 2 } : { fill: "sand" },
    );
    pen.text(seed, MARGIN + 48, y, { size: 22, colour: "oak", align: "right" });
    pen.text(name, MARGIN + 56, y, {
      size: 25,
      colour: isOut ? "oak" : "cocoa",
      align: "left",
      room: NAME_ROOM,
    });
  });
}

/** The rounds before the last four, which a large bracket shows in sections. */
function earlyRounds(tournament: Tournament): number {
  return Math.max(0, plannedRounds(tournament) - ROUNDS_A_PAGE);
}

function hasReachedLastPage(tournament: Tournament): boolean {
  return tournament.rounds.length > earlyRounds(tournament);
}

/** The last sixteen come first once they are known, and then the sections that led there. */
export function bracketPages(tournament: Tournament): number {
  const sections = earlyRounds(tournament) > 0 ? 2 ** plannedRounds(tournament) / ROWS_A_PAGE : 0;
  return sections + Number(hasReachedLastPage(tournament));
}

function lineOf(tournament: Tournament, pairing: Pairing, words: Words): string[] {
  const { players, verdict } = pairing;
  const first = verdict?.winner ?? 0;
  const corners = [first, first === 0 ? 1 : 0] as const;
  const [one, other] = corners.map((corner) => {
    const player = players[corner];
    if (player === null) return undefined;
    return words.say("tournament-seeded", { seed: player + 1, name: writtenName(tournament, player, words) });
  });
  if (!one || (!other && verdict?.winner === null)) return [];
  const score = corners.map((corner) => pointsText(gamePoints(pairing, corner))).join("–");
  const by = verdict?.winner === null ? "nobody" : (verdict?.by ?? "playing");
  return [words.say("tournament-result", { one, other: other ?? "", score, by })];
}

export function bracket(tournament: Tournament, page: number, title: string, words: Words): Sheet {
  const section = page - Number(hasReachedLastPage(tournament));
  const [first, end] =
    section < 0 ? [earlyRounds(tournament), plannedRounds(tournament)] : [0, earlyRounds(tournament)];
  const size = section < 0 ? 2 ** (end - first) : ROWS_A_PAGE;
  const widths = Array.from({ length: end - first }, (_, depth) => size / 2 ** (depth + 1));
  const rounds = widths.map((width, depth): Round => {
    const from = Math.max(0, section) * width;
    return tournament.rounds[first + depth]?.slice(from, from + width) ?? [];
  });

  const losers = rounds
    .flat()
    .flatMap((pairing) =>
      pairing.verdict ? pairing.players.filter((player) => player !== winnerOf(pairing)) : [],
    );
  const places = (rounds[0] ?? [])
    .flatMap(({ players }) => players)
    .map((player) =>
      player === null
        ? { seed: "", name: "–", isOut: true }
        : {
            seed: String(player + 1),
            name: drawnName(tournament, player, NAME_ROOM, words),
            isOut: losers.includes(player),
          },
    );
  const junctions = widths.map((length, depth) =>
    Array.from({ length }, (_, index): Junction => {
      const pairing = rounds[depth]?.[index];
      const through = pairing ? winnerOf(pairing) : null;
      return {
        text: through === null ? "" : String(through + 1),
        winner: pairing?.verdict?.winner ?? null,
        isLive: pairing !== undefined && !pairing.verdict && tournament.stage === "playing",
      };
    }),
  );
  const tree: Tree = { places, junctions, isCrowned: section < 0 && Boolean(junctions.at(-1)?.[0]?.text) };

  const lines = rounds.flatMap((round, depth) => {
    const results = round.flatMap((pairing) => lineOf(tournament, pairing, words));
    const left = plannedRounds(tournament) - first - depth;
    return results.length > 0
      ? [words.say("tournament-stage", { left, round: first + depth + 1 }), ...results]
      : [];
  });
  return { scene: sceneOf(title, size, [strip(SHEET_TOP, size * ROW_HEIGHT, tree, paintTree)]), lines };
}
