// Loaded into a measured process ahead of its own code. Plain JavaScript, since the built program runs without tsx.
process.on("message", (collect) => {
  if (collect) globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  process.send({
    cpuMilliseconds: (user + system) / 1000,
    residentBytes: rss,
    heldBytes: heapUsed + external,
  });
});
process.on("disconnect", () => process.exit(1));
