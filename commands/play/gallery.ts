import { pick, seededRandom } from "../../src/engine/random.js";
import type { Pen, Scene, Sprite } from "../../src/kit/scene.js";
import type { PlayableGame } from "../../src/kit/view.js";

const WIDTH = 900;
const MARGIN = 8;
/** Enough for a board to show what is played on it. */
const MOVES_SHOWN = 5;

function sceneOf(game: PlayableGame, caption: string): Scene {
  const random = seededRandom(1);
  let position = game.setup({}, 1);
  for (let ply = 0; ply < MOVES_SHOWN; ply++) {
    const next = game.play(position, pick(game.moves(position), random));
    if (game.outcome(next)) break;
    position = next;
  }
  return game.view.picture({ position, caption });
}

function paintSmall(pen: Pen, { backdrop, stamps }: Scene, size: number): void {
  const { width, height } = backdrop;
  const scale = (size - 2 * MARGIN) / Math.max(width, height);
  pen.placed({ x: (size - width * scale) / 2, y: (size - height * scale) / 2, scale }, () => {
    pen.box(-6, -6, width + 12, height + 12, 16, { fill: "ink" });
    for (const { sprite, x, y } of [{ sprite: backdrop, x: 0, y: 0 }, ...stamps]) {
      pen.placed({ x, y }, () =>
        pen.inside(`M0 0H${sprite.width}V${sprite.height}H0Z`, () => sprite.paint(pen)),
      );
    }
  });
}

/** Each game's own picture, made small. A game that cannot draw itself leaves a gap, and goes to `onFailure`. */
export function gallery(
  games: readonly PlayableGame[],
  nameOf: (game: PlayableGame) => string,
  onFailure: (error: unknown) => void,
): Scene {
  const columns = Math.ceil(Math.sqrt(games.length));
  const size = Math.floor(WIDTH / Math.max(columns, 2));
  const [width, height] = [
    columns * size + 2 * MARGIN,
    Math.ceil(games.length / columns) * size + 2 * MARGIN,
  ];
  const tile = (game: PlayableGame): Sprite => ({
    key: `gallery ${size} ${game.id} ${nameOf(game)}`,
    width: size,
    height: size,
    paint(pen) {
      try {
        paintSmall(pen, sceneOf(game, nameOf(game)), size);
      } catch (error) {
        onFailure(error);
      }
    },
  });
  return {
    backdrop: {
      key: `gallery ${width} ${height}`,
      width,
      height,
      paint: (pen) => pen.box(0, 0, width, height, 0, { fill: "sand" }),
    },
    stamps: games.map((game, index) => ({
      sprite: tile(game),
      x: MARGIN + (index % columns) * size,
      y: MARGIN + Math.floor(index / columns) * size,
    })),
    cuts: [],
  };
}
