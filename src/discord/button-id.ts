import type { TableVersion } from "../tables/action.js";
import { isPrivate, stepOf, type Table } from "../tables/table.js";

/** Tells Gato's components from those of a bot that it runs in. */
const MARK = "gato:";

/**
 * Buttons outlive the process and the release, so a name and its fields must keep their meaning.
 * Only the last field may hold a colon.
 */
export function buttonId(name: string, ...fields: readonly (string | number)[]): string {
  return MARK + [name, ...fields].join(":");
}

/** Nothing for an id that is not Gato's. */
export function readButtonId(id: string): { name: string; fields: string[] } | undefined {
  const [name = "", ...fields] = id.slice(MARK.length).split(":");
  return id.startsWith(MARK) ? { name, fields } : undefined;
}

/** What a button says of the table that it was made for. */
export interface TableRef extends TableVersion {
  readonly isPrivate: boolean;
  readonly step: number;
  readonly argument: string;
}

export function tableButtonId(name: string, table: Table, argument: string | number = ""): string {
  return buttonId(name, isPrivate(table) ? "d" : "c", table.id, stepOf(table), argument);
}

export function readTableRef([scope, id = "", step, ...argument]: readonly string[]): TableRef {
  return { isPrivate: scope === "d", id, step: Number(step), argument: argument.join(":") };
}
