import { expect, it, onTestFinished } from "vitest";
import { createMetrics } from "../../src/program/metrics.js";
import { startStatusServer } from "../../src/program/status-server.js";

async function serve({ isHealthy = () => true, ...overrides } = {}) {
  const metrics = createMetrics();
  const pages = {
    "/metrics": async () => ({ status: 200, body: await metrics.registry.metrics() }),
    "/health": () => ({ status: isHealthy() ? 200 : 503, body: "" }),
  };
  const address = { setting: "METRICS_PORT", host: "127.0.0.1", port: 0 };
  const server = await startStatusServer({ ...address, pages, onError() {}, ...overrides });
  onTestFinished(server.close);
  return { metrics, url: server.url };
}

it("serves what was measured, and reads the gauges at each scrape", async () => {
  const { metrics, url } = await serve();
  const scrape = async () => (await (await fetch(`${url}/metrics`)).text()).split("\n");
  expect(await scrape()).toContain("gato_live_matches 0");

  metrics.watchProcess();
  metrics.answered("button", 0.2);
  metrics.answered("button", 0.7);
  metrics.pictureDrawn(0.004);
  metrics.failed("store");
  metrics.watch({ liveMatches: () => 7, queueDepth: () => 2 });
  expect(await scrape()).toEqual(
    expect.arrayContaining([
      'gato_answer_seconds_bucket{le="0.5",kind="button"} 1',
      'gato_answer_seconds_count{kind="button"} 2',
      "gato_picture_seconds_sum 0.004",
      'gato_errors_total{kind="store"} 1',
      "gato_live_matches 7",
      "gato_queue_depth 2",
      expect.stringMatching(/^process_resident_memory_bytes \d+/),
    ]),
  );
});

it("answers /health by the bot's state, and nothing else", async () => {
  let healthy = false;
  const { url } = await serve({ isHealthy: () => healthy });
  const status = async (path, method = "GET") => (await fetch(url + path, { method })).status;
  expect(await status("/health")).toBe(503);
  healthy = true;
  expect([await status("/health?from=probe"), await status("/"), await status("/health", "POST")]).toEqual([
    200, 404, 405,
  ]);
});

it("reports a gauge that throws, and goes on serving", async () => {
  const errors = [];
  const { metrics, url } = await serve({ onError: (error) => errors.push(error) });
  metrics.watch({ liveMatches: () => JSON.parse(""), queueDepth: () => 0 });
  expect((await fetch(`${url}/metrics`)).status).toBe(500);
  expect((await fetch(`${url}/health`)).status).toBe(200);
  expect(errors).toEqual([expect.any(SyntaxError)]);
});

it("names a busy port", async () => {
  const port = Number(new URL((await serve()).url).port);
  await expect(serve({ port })).rejects.toThrow(`METRICS_PORT ${port} is in use`);
});
