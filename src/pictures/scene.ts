import type { SKRSContext2D } from "@napi-rs/canvas";

/** A drawing that is painted once and kept: equal keys must paint equal pixels. */
export interface Sprite {
  readonly key: string;
  readonly width: number;
  readonly height: number;
  paint(context: SKRSContext2D): void;
}

export interface Stamp {
  readonly sprite: Sprite;
  readonly x: number;
  readonly y: number;
}

/** A picture as sprites in place, the lowest first. Building one does not load canvas. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  readonly stamps: readonly Stamp[];
}
