import { replace } from "../../tables/starting.js";
import { playDaily } from "../flows/daily.js";
import { readInvitation } from "../flows/invitation.js";
import { startAgain, startHere, startInThread } from "../flows/start.js";
import { type ButtonHandler, recordButton } from "./press.js";

const thread: ButtonHandler = async (request, fields) => {
  const { interaction, reply, services } = request;
  const invitation = readInvitation(fields, interaction.message?.content ?? "");
  if (!invitation.ok) return invitation;
  // No channel's queue guards a thread that does not exist yet, so a double tap is caught by its message.
  const offer = `thread:${interaction.message?.id}`;
  if (!services.admission.isNew(offer)) return { reason: "thread-under-way" };
  reply.plan("update");
  const refusal = await startInThread(request, invitation.value);
  if (refusal) services.admission.forget(offer);
  return refusal;
};

const replaceIdle: ButtonHandler = async (request, fields) => {
  const invitation = readInvitation(fields, request.interaction.message?.content ?? "");
  return invitation.ok ? startHere(request, invitation.value, replace) : invitation;
};

export const startingButtons = {
  thread,
  replace: replaceIdle,
  again: recordButton(startAgain),
  daily: playDaily,
};
