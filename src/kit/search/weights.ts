import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";

/** The signed bytes of a deflated file. It is read when they are first asked for, so an unused game costs nothing. */
export function weightsIn(file: URL): () => Int8Array {
  let weights: Int8Array | undefined;
  return () => {
    weights ??= new Int8Array(inflateSync(readFileSync(file)));
    return weights;
  };
}
