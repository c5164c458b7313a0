/** Walks and plain searches that use a game's public rules alone, to check its bot against. */

export function positionOf(rules, text, options) {
  const read = rules.parsePosition(text, options);
  if (!read.ok) throw new Error(`"${text}" was refused: ${read.reason}`);
  return read.value;
}

export function playAll(rules, position, moves) {
  return moves.split(" ").reduce((current, move) => rules.play(current, move), position);
}

/** The number of move sequences of exactly this length. */
export function perft(rules, position, depth) {
  if (depth === 1) return rules.moves(position).length;
  return rules
    .moves(position)
    .reduce((sum, move) => sum + perft(rules, rules.play(position, move), depth - 1), 0);
}

/** By position text, every position that play can reach, each with the texts that its moves lead to. */
export function reachableFrom(rules, start) {
  const graph = new Map([[rules.formatPosition(start), { position: start, children: new Map() }]]);
  for (const { position, children } of graph.values()) {
    for (const move of rules.moves(position)) {
      const text = rules.formatPosition(rules.play(position, move));
      children.set(move, text);
      if (!graph.has(text)) graph.set(text, { position: positionOf(rules, text), children: new Map() });
    }
  }
  return graph;
}

/** By position text, the winner and the plies to the end with best play, found one ply a round. Draws are absent. */
export function bruteForce(rules, graph) {
  const results = new Map();
  for (const [text, { position }] of graph) {
    const winner = rules.outcome(position)?.winner;
    if (winner) results.set(text, { winner, plies: 0 });
  }
  for (let plies = 1; ; plies++) {
    const found = [];
    for (const [text, { position, children }] of graph) {
      if (results.has(text) || children.size === 0) continue;
      const winners = [...children.values()].map((child) => results.get(child)?.winner);
      if (winners.includes(position.turn)) found.push([text, position.turn]);
      else if (winners.every(Boolean)) found.push([text, winners[0]]);
    }
    if (found.length === 0) return results;
    for (const [text, winner] of found) results.set(text, { winner, plies });
  }
}

/** The winner by minimax over whole histories. It is practical only near the move limit. */
export function minimax(rules, position) {
  const outcome = rules.outcome(position);
  if (outcome) return outcome.winner;
  const winners = new Set();
  for (const move of rules.moves(position)) {
    winners.add(minimax(rules, rules.play(position, move)));
    if (winners.has(position.turn)) return position.turn;
  }
  return winners.has(null) ? null : [...winners][0];
}

export function withPliesPlayed(position, plies) {
  return { ...position, history: { ...position.history, plies } };
}

/** As though each of `others` had already come up twice. */
export function withSeenTwice(position, others) {
  const twice = others.flatMap(({ history }) => [history.seen.at(-1), history.seen.at(-1)]);
  return { ...position, history: { ...position.history, seen: [...twice, ...position.history.seen] } };
}
