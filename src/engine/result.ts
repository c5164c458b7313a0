/** Why some input was refused: a code, plus whatever facts a sentence about it needs. Never the user's text. */
export interface Fault {
  readonly reason: string;
}

export type Result<Value, Why extends Fault = Fault> =
  { readonly ok: true; readonly value: Value } | ({ readonly ok: false } & Why);

export function accept<Value>(value: Value): { readonly ok: true; readonly value: Value } {
  return { ok: true, value };
}

export function refuse<const Why extends Fault>(fault: Why): { readonly ok: false } & Why {
  return { ok: false, ...fault };
}

/** For a value that the caller knows to be there, such as the first move of an unfinished game. */
export function present<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`Expected ${what}, found none.`);
  return value;
}
