/** Does what the position says. With a `gate`, it first waits until the test opens that. */
function obey({ order, gate }) {
  if (gate) {
    Atomics.store(gate, 1, 1);
    Atomics.wait(gate, 0, 0);
  }
  if (order === "throw") throw new Error("The game broke.");
  if (order === "exit") process.exit(3);
  while (order === "hang");
  return "a1";
}

const scripted = (id) => ({
  id,
  outcome: () => undefined,
  bot: {
    levels: ["easy", "master"],
    choose: obey,
    solve: (position) => ({ solved: true, winner: null, move: obey(position), nodes: 1 }),
    guess: () => ({ move: "a1", advantage: 0 }),
  },
});

export const games = { one: scripted("one"), two: scripted("two") };
