export type Side = "x" | "o";
export const SIDES = ["x", "o"] as const;

export function opponentOf(side: Side): Side {
  return side === "x" ? "o" : "x";
}
