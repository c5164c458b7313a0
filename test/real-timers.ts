import { afterAll, vi } from "vitest";

// Files share a process, so a fake clock must not outlive its file.
afterAll(() => void vi.useRealTimers());
