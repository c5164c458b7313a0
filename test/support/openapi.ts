import { Ajv2020 } from "ajv/dist/2020.js";
import { hasSharedData, readSharedData } from "./shared-data.js";

let spec = null;
const ajv = new Ajv2020({ strict: false, validateFormats: false, inlineRefs: false });
const validators = new Map();

function validatorFor(route) {
  if (!spec) {
    spec = JSON.parse(readSharedData("discord-openapi-subset.json"));
    // The schema says integer, but Discord documents and takes a string.
    spec.components.schemas.ApplicationCommandUpdateRequest.properties.default_member_permissions = {
      type: ["string", "null"],
    };
    ajv.addSchema({ components: spec.components }, "discord");
  }
  if (!validators.has(route) && spec.requests[route]) {
    const schema = JSON.stringify(spec.requests[route]).replaceAll('"#/', '"discord#/');
    validators.set(route, ajv.compile(JSON.parse(schema)));
  }
  return validators.get(route);
}

function validate(route, body) {
  const validator = validatorFor(route);
  if (!validator || validator(body)) return undefined;
  const deepest = validator.errors.toSorted((a, b) => b.instancePath.length - a.instancePath.length);
  return `Discord's schema: ${ajv.errorsText(deepest.slice(0, 3))}`;
}

/** The stand-in's `validateBody`, from Discord's own request schemas; undefined where they are absent. */
export const validateBody = hasSharedData ? validate : undefined;

// Compiled at import, so that no interaction spends its three seconds on it.
if (hasSharedData) validate("POST /interactions/{interaction_id}/{interaction_token}/callback", { type: 5 });
