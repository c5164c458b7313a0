import type { Position } from "../engine/game.js";

/** All but what is the same throughout a match, or is about its past. */
function textOfExtras(position: Position): string {
  let text = "";
  for (const name in position) {
    if (name === "rows" || name === "turn" || name === "history" || name === "options") continue;
    text += JSON.stringify(position[name as keyof Position]) ?? "";
    text += ",";
  }
  return text;
}

/** A hash of 53 bits. Among a million positions, two share one in about one game in 18,000. */
export function keyOf(position: Position): number {
  const { rows } = position;
  let low = 0x811c9dc5;
  let high = 0x2545f491;
  for (let part = 0; part <= rows.length; part++) {
    const text = rows[part] ?? position.turn + textOfExtras(position);
    for (let index = 0; index <= text.length; index++) {
      const code = index < text.length ? text.charCodeAt(index) : 0;
      low = Math.imul(low ^ code, 0x9e3779b1);
      low ^= low >>> 15;
      high = Math.imul(high + low, 0x85ebca6b);
      high ^= high >>> 13;
    }
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
