import { expect, it, vi } from "vitest";
import { StartupError } from "../../src/base/startup-error.js";
import { whenReachable } from "../../src/program/late-storage.js";
import { logOutput } from "../../src/program/log-output.js";
import { loadNative } from "../../src/program/natives.js";

const failure = (code) => Object.assign(new Error(code), { code });

it("drops what a full disk will not take, and says so on a line of its own once there is room", () => {
  let [written, room] = ["", 6];
  const output = logOutput(
    (lines, cause) => `lost ${lines} ${cause}\n`,
    (bytes) => {
      if (room === 0) throw failure("ENOSPC");
      const taken = Math.min(room, bytes.length);
      written += bytes.subarray(0, taken);
      room -= taken;
      return taken;
    },
  );
  for (const line of ["one\n", "two\n", "three\n"]) output.write(line);
  room = 100;
  output.write("four\n");
  expect(written).toBe("one\ntw\nlost 2 ENOSPC\nfour\n");
});

it("waits for a log's reader that is only slow", () => {
  const write = vi.fn((bytes) => bytes.length);
  write.mockImplementationOnce(() => {
    throw failure("EAGAIN");
  });
  logOutput(String, write).write("one\n");
  expect(write.mock.calls.map(String)).toEqual(["one\n", "one\n"]);
});

it("waits for a database that is not up yet, and for no other failure", async () => {
  const logger = { warn: vi.fn() };
  const down = new StartupError("Down.", { cause: new AggregateError([failure("ECONNREFUSED")]) });
  expect(await whenReachable(vi.fn().mockRejectedValueOnce(down).mockResolvedValue("store"), logger)).toBe(
    "store",
  );
  const refused = new StartupError("Wrong password.", { cause: failure("28P01") });
  await expect(whenReachable(() => Promise.reject(refused), logger)).rejects.toBe(refused);
  expect(logger.warn.mock.calls).toEqual([[expect.stringMatching(/^Down\. Trying again/)]]);
});

it("tells a platform with no binary from an install that lacks it", () => {
  const missing = () => {
    throw new Error("Cannot find module '@libsql/x'\nRequire stack:");
  };
  expect(() => loadNative("libsql", "win32-arm64", missing)).toThrow(/no binary for win32-arm64.*PostgreSQL/);
  expect(() => loadNative("libsql", "linux-x64", missing)).toThrow(/'@libsql\/x'\): install Gato again/);
});
