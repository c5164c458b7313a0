import { fieldOf } from "../../src/games/trap-the-cat/field.js";
import type { TrapPosition } from "../../src/games/trap-the-cat/position.js";
import { bitAt } from "../../src/games/trap-the-cat/solver/layout.js";
import { Prover } from "../../src/games/trap-the-cat/solver/prover.js";
import { neighbourTable } from "./exhaustive.js";

/** The cat on `cat` escapes, with the trapper to move, whenever the cells of `carrier` are free. */
export interface Lemma {
  readonly cat: number;
  readonly carrier: ReadonlySet<number>;
}

/** Every lemma that the solver finds in this position, in order. If the cat wins, the last one says so. */
export function lemmasOf({ rows }: TrapPosition): Lemma[] {
  const field = fieldOf(rows);
  const cells = [...field.free.keys()];
  const lemmas: Lemma[] = [];
  const prover = new Prover(field, Number.POSITIVE_INFINITY);
  prover.onEscape = (bit, carrier) =>
    lemmas.push({
      cat: cells.findIndex((cell) => bitAt(field, cell) === bit),
      carrier: new Set(cells.filter((cell) => carrier.has(bitAt(field, cell)))),
    });
  prover.winner(field, "trapper");
  return lemmas;
}

/**
 * Checks a proof that the cat escapes, by the rules alone and with none of the solver's theory. A lemma holds
 * if, whatever is blocked, the cat has a step within the carrier to the edge or to an earlier lemma whose
 * carrier is still free.
 */
export function provesEscape({ rows }: TrapPosition, lemmas: readonly Lemma[]): boolean {
  const neighbours = neighbourTable(rows.length);
  const proven: ReadonlySet<number>[][] = neighbours.map((around) =>
    around.length === 0 ? [new Set()] : [],
  );
  for (const { cat, carrier } of lemmas) {
    const waysOut = (neighbours[cat] ?? [])
      .flatMap((step) => (proven[step] ?? []).map((needed) => [step, ...needed]))
      .filter((way) => way.every((cell) => carrier.has(cell)));
    const survives = (block: number): boolean => waysOut.some((way) => !way.includes(block));
    if (waysOut.length === 0 || ![...carrier].every(survives)) return false;
    proven[cat]?.push(carrier);
  }
  const symbols = rows.join("");
  return (proven[symbols.indexOf("c")] ?? []).some((carrier) =>
    [...carrier].every((cell) => symbols[cell] === "."),
  );
}
