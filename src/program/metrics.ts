import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

export interface Gauges {
  liveMatches(): number;
  queueDepth(): number;
}

/** Each `kind` becomes a time series, so it comes from a small fixed set and never from a member's text. */
export interface Metrics {
  answered(kind: string, seconds: number): void;
  pictureDrawn(seconds: number): void;
  failed(kind: string): void;
  /** The gauges are read at each scrape, and stand at 0 until they are given. */
  watch(gauges: Gauges): void;
}

export interface PrometheusMetrics extends Metrics {
  readonly registry: Registry;
  /** Adds the process's own memory, CPU and event-loop lag. */
  watchProcess(): void;
}

/** 0.5 s is the target for the 99th percentile, and 3 s is Discord's deadline. */
const ANSWER_BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3];
const PICTURE_BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1];

export function createMetrics(): PrometheusMetrics {
  const registry = new Registry();
  const registers = [registry];
  let watched: Gauges | undefined;

  const answers = new Histogram({
    name: "gato_answer_seconds",
    help: "Time taken to answer an interaction.",
    labelNames: ["kind"],
    buckets: ANSWER_BUCKETS,
    registers,
  });
  const pictures = new Histogram({
    name: "gato_picture_seconds",
    help: "Time taken to draw and encode a picture.",
    buckets: PICTURE_BUCKETS,
    registers,
  });
  const errors = new Counter({
    name: "gato_errors_total",
    help: "Failures, by kind.",
    labelNames: ["kind"],
    registers,
  });
  const addGauge = (name: string, help: string, gauge: keyof Gauges) =>
    new Gauge({
      name,
      help,
      registers,
      collect() {
        this.set(watched?.[gauge]() ?? 0);
      },
    });
  addGauge("gato_live_matches", "Matches held in memory by this process.", "liveMatches");
  addGauge("gato_queue_depth", "Work that is waiting or under way.", "queueDepth");

  return {
    registry,
    watchProcess: () => collectDefaultMetrics({ register: registry }),
    answered: (kind, seconds) => answers.observe({ kind }, seconds),
    pictureDrawn: (seconds) => pictures.observe(seconds),
    failed: (kind) => errors.inc({ kind }),
    watch(gauges) {
      watched = gauges;
    },
  };
}
