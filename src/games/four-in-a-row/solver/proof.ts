import type { Board } from "./board.js";
import { Prover } from "./prover.js";
import { Table } from "./table.js";

/** How a position ends with best play, for the side to move, and a column that makes sure of it. */
export type Proof =
  { readonly result: "win" | "draw"; readonly column: number } | { readonly result: "loss" };

export interface Attempt {
  readonly proof: Proof | undefined;
  readonly nodes: number;
}

/** 4 MB, taken at the first search. */
const TABLE_BITS = 18;
let table: Table | undefined;

/** Each search starts from an empty table, so its answer depends on nothing that came before. */
export function searchProof(board: Board, maxNodes: number): Attempt {
  table ??= new Table(TABLE_BITS);
  table.clear();
  const prover = new Prover(table);
  for (const result of ["win", "draw"] as const) {
    const succeeds = prover.succeeds(board, result === "win", maxNodes - prover.nodes);
    if (succeeds === false) continue;
    return { proof: succeeds && { result, column: prover.column }, nodes: prover.nodes };
  }
  return { proof: { result: "loss" }, nodes: prover.nodes };
}
