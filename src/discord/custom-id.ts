import type { Table } from "../tables/table.js";

/** Buttons outlive the process and the release, so these names and their fields must keep their meaning. */
export type Action =
  | "move"
  | "select"
  | "filler"
  | "refresh"
  | "repost"
  | "hint"
  | "undo"
  | "resign"
  | "finish"
  | "claim"
  | "draw"
  | "draw-yes"
  | "draw-no"
  | "restart-yes"
  | "restart-no"
  | "accept"
  | "decline"
  | "withdraw"
  | "again"
  | "thread"
  | "replace"
  | "review"
  | "page"
  | "gif"
  | "daily"
  | "rules"
  | "ranks"
  | "erase"
  | "keep";

/** Only the last field may hold a colon. */
export function customId(action: Action, ...fields: readonly (string | number)[]): string {
  return [action, ...fields].join(":");
}

export function readCustomId(id: string): { action: string; fields: string[] } {
  const [action = "", ...fields] = id.split(":");
  return { action, fields };
}

/** What a button says of the table that it was made for. */
export interface TableRef {
  readonly isDaily: boolean;
  readonly id: string;
  readonly step: number;
  readonly argument: string;
}

export function tableButtonId(action: Action, table: Table, argument: string | number = ""): string {
  const [scope, step] = table.kind === "match" ? [table.daily ? "d" : "c", table.step] : ["c", 0];
  return customId(action, scope, table.id, step, argument);
}

export function readTableRef([scope, id = "", step, ...argument]: readonly string[]): TableRef {
  return { isDaily: scope === "d", id, step: Number(step), argument: argument.join(":") };
}
