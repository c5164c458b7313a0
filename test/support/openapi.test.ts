import { expect, test } from "vitest";
import { validateBody } from "./openapi.js";
import { hasSharedData } from "./shared-data.js";

// Where this is skipped, no other test checks its request bodies against the schemas either.
test.skipIf(!hasSharedData)("request bodies are checked against Discord's OpenAPI schemas", () => {
  const route = "POST /interactions/{interaction_id}/{interaction_token}/callback";
  expect(validateBody(route, { type: 5 })).toBeUndefined();
  expect(validateBody(route, { type: 4, data: { content: "x".repeat(5000) } })).toMatch(/Discord's schema/);
});
