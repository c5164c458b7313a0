import { StorageFailure, WriteConflict } from "../hall/journal.js";

export function causeOf(error: unknown): string {
  // Node reports a host with several addresses as an AggregateError with no message.
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  const message = error instanceof Error ? error.message : String(error);
  return message.replace(/\s+/g, " ").replace(/\.$/, "");
}

function rethrow(error: unknown): never {
  if (error instanceof StorageFailure || error instanceof WriteConflict) throw error;
  throw new StorageFailure(causeOf(error), { cause: error });
}

/** Whatever goes wrong in an asynchronous method of `part`, a `StorageFailure` or a `WriteConflict` comes out. */
export function withStorageFailures<Part extends object>(part: Part): Part {
  for (const name of Object.getOwnPropertyNames(Object.getPrototypeOf(part))) {
    if (name === "constructor") continue;
    const method: (...given: unknown[]) => unknown = Reflect.get(part as object, name);
    Reflect.set(part, name, (...given: unknown[]) => {
      const result = method.apply(part, given);
      return result instanceof Promise ? result.catch(rethrow) : result;
    });
  }
  return part;
}
