import type { Message } from "../../shared/messages.js";
import type { Interactions } from "../interactions.js";
import { messagePayload } from "../payloads.js";
import type { Channel } from "../places.js";
import { editMessage, removeMessage } from "../posting.js";
import type { World } from "../world.js";
import { type ApiRequest, draftOf, type Route, route } from "./route.js";

export function interactionRoutes(world: World, interactions: Interactions): Route[] {
  const webhook = "/webhooks/{webhook_id}/{webhook_token}";
  const reply = `${webhook}/messages/{message_id}`;
  const target = ({ ids: [applicationId, token, id] }: ApiRequest): [Channel, Message] => {
    const interaction = interactions.webhook(applicationId, token);
    return [interaction.channel, interactions.messageOf(interaction, id)];
  };
  return [
    route("callback", "POST /interactions/{interaction_id}/{interaction_token}/callback", (request) => {
      const response = interactions.answer(request.ids[0], request.ids[1], request.body, request.uploads);
      return request.query.get("with_response") === "true" ? response() : undefined;
    }),
    route("follow-up", `POST ${webhook}`, (request) =>
      messagePayload(
        interactions.followUp(interactions.webhook(request.ids[0], request.ids[1]), draftOf(request)),
      ),
    ),
    route("get-reply", `GET ${reply}`, (request) => messagePayload(target(request)[1])),
    route("edit-reply", `PATCH ${reply}`, (request) =>
      messagePayload(editMessage(world, ...target(request), draftOf(request))),
    ),
    route("delete-reply", `DELETE ${reply}`, (request) => removeMessage(world, ...target(request))),
  ];
}
