import { parseLine } from "../shared/command-line.js";
import type { Snapshot } from "../shared/protocol.js";
import { Composer } from "./composer.js";
import { byId } from "./dom.js";
import { Log } from "./log.js";
import { isModerating, Session, vocabularyOf } from "./session.js";
import { showSidebar, titleOf } from "./sidebar.js";
import { refreshRelativeTimes } from "./timestamps.js";

const session = new Session();
const log = new Log(session);
const composer = new Composer(session);
session.compose = (line) => composer.fill(line);
const play = byId("play", HTMLButtonElement);
const newThread = byId("new-thread", HTMLButtonElement);
const deleteThread = byId("delete-thread", HTMLButtonElement);
const examples = document.querySelectorAll<HTMLButtonElement>(".example");
const menu = byId("menu", HTMLButtonElement);

function show(snapshot: Snapshot): void {
  const place = snapshot.places.find(({ id }) => id === snapshot.channelId);
  const member = snapshot.people.find(({ id }) => id === snapshot.memberId);
  byId("title", HTMLElement).textContent = place ? titleOf(place) : "";
  byId("status", HTMLElement).textContent = snapshot.isBotReady ? "" : "Waiting for the bot…";
  byId("line", HTMLInputElement).placeholder = `${member?.name}, type / for commands`;
  play.disabled = !snapshot.isBotReady;
  // A bot of the user's own may lack Gato's commands, or give them a prefix.
  const isLacking = (line: string): boolean =>
    snapshot.isBotReady && line !== "/" && !parseLine(line, vocabularyOf(snapshot));
  play.hidden = isLacking(`/${play.value}`);
  for (const example of examples) example.hidden = isLacking(example.value);
  newThread.hidden = place?.kind === "private";
  deleteThread.hidden = place?.kind !== "thread" || !isModerating(snapshot);
  showSidebar(snapshot, session);
  void log.show(snapshot);
}

play.onclick = () => session.act({ kind: "command", name: play.value, values: {} });
for (const [button, kind] of [
  [newThread, "thread"],
  [deleteThread, "delete-thread"],
] as const) {
  button.onclick = async () => {
    const { channelId } = await session.act({ kind });
    if (channelId) session.look({ channelId });
  };
}
// On a phone the sidebar is a drawer, which closes on a choice of member or place, or a tap outside it.
document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element) || (target.closest("aside") && !target.closest("button"))) return;
  menu.ariaExpanded = `${target === menu && menu.ariaExpanded !== "true"}`;
});
for (const example of examples) {
  example.onclick = () => composer.fill(example.value);
}
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  composer.fill("/");
});
setInterval(refreshRelativeTimes, 1000);
session.connect(show);
