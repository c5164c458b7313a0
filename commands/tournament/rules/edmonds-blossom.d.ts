declare module "edmonds-blossom" {
  /** The matching of greatest weight: each vertex's mate, or -1. Weights are whole numbers. */
  export default function blossom(
    edges: readonly (readonly [from: number, to: number, weight: number])[],
    asManyPairsAsPossible: boolean,
  ): number[];
}
